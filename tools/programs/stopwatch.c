// Preloaded ahead of any BLAS, this adds up the time in the routines that the benchmark's programs
// call. At exit it appends the seconds in all of them, and in the large ones, to $STOPWATCH_FILE.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include "src/base/clock.h"
#include "src/call/arguments.h"

#define EXPORTED __attribute__((visibility("default")))

static const double large_flops = 1e9;

static _Thread_local bool is_timing;
static _Atomic int64_t all_nanoseconds, large_nanoseconds;

// Keeps switchblas from taking this library for the program's own LAPACK.
EXPORTED const char *switchblas_version(void) { return "stopwatch"; }

// The next library that has the routine; else the one that the calling module brought along.
static void *find(const char *name, const void *caller) {
  void *next = dlsym(RTLD_NEXT, name);
  Dl_info module;
  if (next || !dladdr(caller, &module)) return next;
  return dlsym(dlopen(module.dli_fname, RTLD_LAZY | RTLD_NOLOAD), name);
}

// Passes on two real arguments and more words than any routine takes.
static word run(void *routine, double first, double second, const word *words, double flops) {
  bool is_outermost = !is_timing;
  is_timing = true;
  double began = clock_seconds();
  word result =
      ((word(*)(double, double, WORD_PARAMETERS))routine)(first, second, ALL_WORDS(words));
  int64_t nanoseconds = is_outermost ? (int64_t)(1e9 * (clock_seconds() - began)) : 0;
  is_timing = !is_outermost;
  all_nanoseconds += nanoseconds;
  if (flops >= large_flops) large_nanoseconds += nanoseconds;
  return result;
}

// A size, by value or by address.
#define VALUE(argument) ((double)(int)(argument))
#define AT(argument) ((double)*(const int *)(argument))  // NOLINT(performance-no-int-to-ptr)

#define TIME(name, flops)                                                                         \
  EXPORTED word name(double first, double second, word a, word b, word c, word d, word e, word f, \
                     word g, word h, word i, word j, word k, word l, word m, word n, word o) {    \
    static void *routine;                                                                         \
    if (!routine) routine = find(#name, __builtin_return_address(0));                             \
    return run(routine, first, second,                                                            \
               (const word[MOST_WORDS]){a, b, c, d, e, f, g, h, i, j, k, l, m, n, o}, flops);     \
  }

// Also under the names that NumPy's wheels use.
#define TIME_ALL(name, flops) \
  TIME(name, flops) TIME(name##64_, flops) TIME(scipy_##name##64_, flops)

// clang-format off
TIME(dgemm_, 2 * AT(c) * AT(d) * AT(e))
TIME(dsyrk_, AT(c) * AT(c) * AT(d))
TIME(dtrsm_, AT(e) * AT(f) * ((*(const char *)a | 32) == 'l' ? AT(e) : AT(f)))  // NOLINT(performance-no-int-to-ptr)
TIME(cblas_dtrsm, VALUE(f) * VALUE(g) * (VALUE(b) == 141 ? VALUE(f) : VALUE(g)))
TIME_ALL(cblas_dgemm, 2 * VALUE(d) * VALUE(e) * VALUE(f))
TIME_ALL(cblas_dsyrk, VALUE(d) * VALUE(d) * VALUE(e))
TIME_ALL(dpotrf_, AT(b) * AT(b) * AT(b) / 3)
TIME_ALL(dgesv_, 2 * AT(a) * AT(a) * (AT(a) / 3 + AT(b)))
TIME_ALL(dsyevd_, 4 * AT(c) * AT(c) * AT(c))
TIME_ALL(cblas_dgemv, 0)
TIME_ALL(dcopy_, 0)
TIME(daxpy_, 0)
TIME(dscal_, 0)
TIME(dswap_, 0)
TIME(idamax_, 0)
TIME(dgemv_, 0)
TIME(dtrsv_, 0)
TIME(cblas_dger, 0)
TIME(cblas_dtrsv, 0)
TIME(cblas_daxpy, 0)
TIME(cblas_dcopy, 0)
TIME(cblas_dscal, 0)
TIME(cblas_dswap, 0)
TIME(cblas_idamax, 0)
// clang-format on

__attribute__((destructor)) static void report(void) {
  const char *path = getenv("STOPWATCH_FILE");
  FILE *file = path && all_nanoseconds ? fopen(path, "a") : NULL;
  if (!file) return;
  fprintf(file, "%.3f %.3f\n", 1e-9 * (double)all_nanoseconds, 1e-9 * (double)large_nanoseconds);
  fclose(file);
}
