// A module for an interpreter to open with local scope.

void dgemm_(const char *transa, const char *transb, const int *m, const int *n, const int *k,
            const double *alpha, const double *a, const int *lda, const double *b, const int *ldb,
            const double *beta, double *c, const int *ldc);

// Argument 8, lda, is too small.
void invalid_call(void) {
  const int order = 2;
  const int lda = 1;
  const double ones[4] = {1, 1, 1, 1};
  double c[4] = {0};
  dgemm_("N", "N", &order, &order, &order, ones, ones, &lda, ones, &order, ones, c, &order);
}
