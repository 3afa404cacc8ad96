// Steps about how the library is loaded and called.
#include <complex.h>
#include <dlfcn.h>
#include <locale.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/auxv.h>

#include "tests/blas_program/blas_program.h"

// Opens $OPENED_LIBRARY, calls it and closes it.
static void open_and_close(int n) {
  const char *path = getenv("OPENED_LIBRARY");
  void *library = path ? dlopen(path, RTLD_NOW) : NULL;
  if (!library) abort();
  dgemm_function *own = dlsym(library, "dgemm_");
  gemm_with(own ? own : dgemm_, n);
  require(dlclose(library) == 0, "dlclose");
}

static void gemm_with_64_bit_integers(int unused) {
  (void)unused;
  typedef const int64_t *size;
  const int64_t two = 2;
  const int64_t far = ((int64_t)1 << 32) + 2;
  const int64_t one = 1;
  const double alpha = 1;
  const double a[] = {1, 2};
  double c[] = {10, 20};
  ((void (*)(const char *, const char *, size, size, size, const double *, const double *, size,
             const double *, size, const double *, double *, size))dlsym(RTLD_DEFAULT, "dgemm_"))(
      "N", "N", &two, &one, &one, &alpha, a, &far, a + 1, &one, &alpha, c, &two);
  require(c[0] == 12 && c[1] == 24, "dgemm with 64-bit integers");
}

static void dot_through_a_hidden_argument(int n) {
  const int unit = 1;
  const double complex x[] = {1 + 2 * I, -5 + I};
  double complex product = 0;
  ((void (*)(void *, const int *, const void *, const int *, const void *, const int *))dlsym(
      RTLD_DEFAULT, "zdotc_"))(&product, &n, x, &unit, x, &unit);
  require(product == 31, "zdotc");
}

static void show_process(int unused) {
  (void)unused;
  printf("point=%s secure=%lu\n", localeconv()->decimal_point, getauxval(AT_SECURE));
}

const struct step abi_steps[] = {{"dlclose", open_and_close},
                                 {"wide", gemm_with_64_bit_integers},
                                 {"hidden", dot_through_a_hidden_argument},
                                 {"process", show_process},
                                 {NULL}};
