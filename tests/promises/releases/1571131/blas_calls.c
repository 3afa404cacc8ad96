// Makes the kinds of call that `switchblas bench` does not: empty, row-major and batched ones.
void cblas_dgemm(int layout, int transa, int transb, int m, int n, int k, double alpha,
                 const double *a, int lda, const double *b, int ldb, double beta, double *c,
                 int ldc);
void cblas_dgemm_batch_strided(int layout, int transa, int transb, int m, int n, int k,
                               double alpha, const double *a, int lda, int stridea, const double *b,
                               int ldb, int strideb, double beta, double *c, int ldc, int stridec,
                               int count);

int main(void) {
  enum { ROW_MAJOR = 101, COLUMN_MAJOR = 102, PLAIN = 111, TRANSPOSED = 112 };
  const double a[4] = {1, 2, 3, 4};
  double c[8] = {0};
  cblas_dgemm(COLUMN_MAJOR, PLAIN, PLAIN, 0, 2, 2, 1, a, 2, a, 2, 0, c, 2);
  cblas_dgemm(ROW_MAJOR, PLAIN, TRANSPOSED, 2, 2, 2, 1, a, 2, a, 2, 0, c, 2);
  cblas_dgemm_batch_strided(COLUMN_MAJOR, PLAIN, PLAIN, 2, 2, 2, 1, a, 2, 0, a, 2, 0, 1, c, 2, 4,
                            2);
  return c[0] == 12 && c[4] == 7 ? 0 : 1;
}
