// The least of a BLAS that returns complex results through a hidden first argument, as f2c does.
#include <complex.h>
#include <stdlib.h>

__attribute__((visibility("default"))) void zdotc_(double complex *result, const int *n,
                                                   const double complex *x, const int *incx,
                                                   const double complex *y, const int *incy) {
  *result = 0;
  for (long i = 0; i < *n; i++) *result += conj(x[i * *incx]) * y[i * *incy];
}

// What marks a library as a BLAS.
__attribute__((visibility("default"))) void dgemm_(void) { abort(); }
