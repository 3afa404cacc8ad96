// A library whose constructor calls the BLAS, while it holds the loader's lock.
#include <stdlib.h>

#include "tests/blas_program/blas_program.h"

__attribute__((constructor)) static void call_early(void) {
  enum { ORDER = 200 };
  static double a[ORDER * ORDER];
  static double c[ORDER * ORDER];
  const int n = ORDER;
  const double one = 1;
  for (int i = 0; i < n * n; i++) a[i] = 2;
  dgemm_("N", "N", &n, &n, &n, &one, a, &n, a, &n, &one, c, &n);
  if (c[0] != 4 * n || c[n * n - 1] != 4 * n) abort();
}
