// Repeats one call of the system's BLAS or LAPACK, and checks the results. shared_gpu.py runs it.
//
// For each interval it prints the monotonic time at its end, the number of calls, the seconds in
// them, and the seconds of the longest. Given a number of processes, so many in one folder wait for
// each other after each call, as the ranks of an MPI program do.
#include <dlfcn.h>
#include <fcntl.h>
#include <math.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "src/base/clock.h"

static const double interval_seconds = 0.1;

void dgemm_(const char *, const char *, const int *, const int *, const int *, const double *,
            const double *, const int *, const double *, const int *, const double *, double *,
            const int *);

struct operands {
  int n;
  double *a, *b, *c;
  int *pivots;
};

static _Noreturn void fail(const char *cause) {
  fprintf(stderr, "repeat-call: %s\n", cause);
  exit(1);
}

// A's diagonal dominates, so that LU exchanges no rows.
static struct operands make_operands(int n) {
  size_t count = (size_t)n * (size_t)n;
  double *a = malloc((3 * count + (size_t)n) * sizeof *a);
  if (!a) fail("out of memory");
  for (size_t i = 0; i < 3 * count; i++) a[i] = (double)(i * 2654435761U % 65521) / 65521 - 0.5;
  for (size_t i = 0; i < count; i += (size_t)n + 1) a[i] = n;
  return (struct operands){n, a, a + count, a + 2 * count, (int *)(a + 3 * count)};
}

static double *at(const struct operands *of, double *matrix, int row, int column) {
  return matrix + row + (size_t)column * (size_t)of->n;
}

static void require_close(double found, double wanted, int n) {
  if (!(fabs(found - wanted) < 1e-12 * n)) fail("a result is wrong");
}

// Each returns the call's seconds, and checks one element of the given row.
static double multiply(const struct operands *of, int row) {
  const int n = of->n;
  *at(of, of->c, row, n - 1) = NAN;
  double began = clock_seconds();
  dgemm_("N", "N", &n, &n, &n, &(double){1}, of->a, &n, of->b, &n, &(double){0}, of->c, &n);
  double seconds = clock_seconds() - began;
  double sum = 0;
  for (int k = 0; k < n; k++) sum += *at(of, of->a, row, k) * *at(of, of->b, k, n - 1);
  require_close(*at(of, of->c, row, n - 1), sum, n);
  return seconds;
}

static double factor(const struct operands *of, int row) {
  void (*dgetrf)(const int *, const int *, double *, const int *, int *, int *) =
      dlsym(RTLD_DEFAULT, "dgetrf_");
  if (!dgetrf) fail("the system's BLAS brings no LAPACK");
  const int n = of->n;
  int info = -1;
  memcpy(of->c, of->a, (size_t)n * (size_t)n * sizeof *of->c);
  double began = clock_seconds();
  dgetrf(&n, &n, of->c, &n, of->pivots, &info);
  double seconds = clock_seconds() - began;
  double sum = *at(of, of->c, row, n - 1);
  for (int k = 0; k < row; k++) sum += *at(of, of->c, row, k) * *at(of, of->c, k, n - 1);
  require_close(info ? NAN : sum, *at(of, of->a, row, n - 1), n);
  return seconds;
}

static void meet(long processes) {
  static atomic_long *arrivals;
  static long meetings;
  if (!arrivals) {
    int file = open("arrivals", O_RDWR | O_CREAT, 0600);
    if (file < 0 || ftruncate(file, sizeof *arrivals) != 0) fail("cannot write in this folder");
    arrivals = mmap(NULL, sizeof *arrivals, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (arrivals == MAP_FAILED) fail("cannot map a file");
  }
  ++*arrivals;
  meetings++;
  while (*arrivals < meetings * processes) sched_yield();
}

int main(int argc, char **argv) {
  bool is_lu = argc >= 5 && strcmp(argv[1], "dgetrf") == 0;
  int order = argc >= 5 ? (int)strtol(argv[2], NULL, 10) : 0;
  if (order < 1 || (!is_lu && strcmp(argv[1], "dgemm") != 0))
    fail("usage: repeat-call dgemm|dgetrf ORDER MOST_CALLS MOST_SECONDS [PROCESSES]");
  double calls_left = strtod(argv[3], NULL);
  long processes = argc > 5 ? strtol(argv[5], NULL, 10) : 1;
  const struct operands operands = make_operands(order);
  double end = clock_seconds() + strtod(argv[4], NULL);
  for (int row = 0; calls_left > 0 && clock_seconds() < end;) {
    double interval_end = fmin(clock_seconds() + interval_seconds, end);
    double sum = 0;
    double longest = 0;
    int calls = 0;
    do {
      row = (row + 37) % order;
      double seconds = (is_lu ? factor : multiply)(&operands, row);
      sum += seconds;
      longest = fmax(longest, seconds);
      calls++;
      if (processes > 1) meet(processes);
    } while (--calls_left > 0 && clock_seconds() < interval_end);
    printf("%.6f %d %.6f %.6f\n", clock_seconds(), calls, sum, longest);
  }
  free(operands.a);
  return 0;
}
