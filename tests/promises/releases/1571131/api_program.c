// Uses the whole C API as this release's header describes it. Needs the simulated device.
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <switchblas.h>

#define REQUIRE(condition) require(condition, #condition)
#define HAS_TYPE(value, ...) _Generic(value, __VA_ARGS__ : 1, default : 0)

static void require(int holds, const char *condition) {
  if (holds) return;
  fprintf(stderr, "not true: %s\n", condition);
  exit(1);
}

void cblas_dgemm(int layout, int transa, int transb, int m, int n, int k, double alpha,
                 const double *a, int lda, const double *b, int ldb, double beta, double *c,
                 int ldc);

enum { N = 130 };  // Just large enough to be counted on the CPU.

static void multiply(void) {
  enum { COLUMN_MAJOR = 102, PLAIN = 111 };
  static double a[N * N] = {3};
  static double c[N * N];
  c[0] = 0;
  cblas_dgemm(COLUMN_MAJOR, PLAIN, PLAIN, N, N, N, 1, a, N, a, N, 0, c, N);
  REQUIRE(c[0] == 9);
}

static void check_constants_and_layout(void) {
  REQUIRE(SWITCHBLAS_BACKEND_DEFAULT == 0);
  REQUIRE(SWITCHBLAS_BACKEND_AUTO == 1);
  REQUIRE(SWITCHBLAS_BACKEND_CPU == 2);
  REQUIRE(SWITCHBLAS_BACKEND_GPU == 3);
  REQUIRE(SWITCHBLAS_BACKEND_CUBLAS == 4);
  REQUIRE(SWITCHBLAS_BACKEND_KERNEL == 5);
  REQUIRE(SWITCHBLAS_BACKEND_CUSOLVER == 6);
  REQUIRE(SWITCHBLAS_POINTERS_HOST == 0);
  REQUIRE(SWITCHBLAS_POINTERS_ANY == 1);
  REQUIRE(sizeof(switchblas_backend) == 4);
  REQUIRE(sizeof(switchblas_pointers) == 4);
  REQUIRE(sizeof(switchblas_counters) == 24);
  REQUIRE(offsetof(switchblas_counters, calls) == 0);
  REQUIRE(offsetof(switchblas_counters, seconds) == 8);
  REQUIRE(offsetof(switchblas_counters, flops) == 16);
  REQUIRE(HAS_TYPE((switchblas_counters){0}.calls, uint64_t));
  REQUIRE(HAS_TYPE((switchblas_counters){0}.seconds, double));
  REQUIRE(HAS_TYPE((switchblas_counters){0}.flops, double));
}

// The library must write no further than the struct that this program knows.
static switchblas_counters counted(const char *routine, switchblas_backend backend) {
  struct {
    switchblas_counters counters;
    uint64_t after;
  } read = {.after = 12345};
  REQUIRE(switchblas_read_counters(routine, backend, &read.counters) == 0);
  REQUIRE(read.after == 12345);
  return read.counters;
}

static void check_backends_and_counters(void) {
  int previous = SWITCHBLAS_BACKEND_DEFAULT;
  for (int backend = SWITCHBLAS_BACKEND_CUSOLVER; backend >= 0; previous = backend--) {
    REQUIRE(switchblas_set_thread_backend((switchblas_backend)backend) == previous);
    if (backend >= SWITCHBLAS_BACKEND_CPU) multiply();
  }
  REQUIRE(switchblas_set_thread_backend((switchblas_backend)1000) == -1);
  REQUIRE(counted("dgemm", SWITCHBLAS_BACKEND_CPU).calls == 1);
  REQUIRE(counted("dgemm", SWITCHBLAS_BACKEND_GPU).calls == 4);
  REQUIRE(counted("dgemm", SWITCHBLAS_BACKEND_CUBLAS).calls >= 1);
  REQUIRE(counted("dgemm", SWITCHBLAS_BACKEND_KERNEL).calls >= 1);
  REQUIRE(counted("dgemm", SWITCHBLAS_BACKEND_CUSOLVER).calls == 0);
  REQUIRE(counted("level-3", SWITCHBLAS_BACKEND_AUTO).calls == 5);
  REQUIRE(counted(NULL, SWITCHBLAS_BACKEND_DEFAULT).calls == 5);
  REQUIRE(counted("level-1", SWITCHBLAS_BACKEND_DEFAULT).calls == 0);
  REQUIRE(counted("level-2", SWITCHBLAS_BACKEND_DEFAULT).calls == 0);
  REQUIRE(counted("LAPACK", SWITCHBLAS_BACKEND_DEFAULT).calls == 0);
  switchblas_counters all = counted("all", SWITCHBLAS_BACKEND_DEFAULT);
  REQUIRE(all.calls == 5 && all.flops == 5 * 2.0 * N * N * N);
  REQUIRE(switchblas_read_counters("no such routine", SWITCHBLAS_BACKEND_CPU, &all) == -1);
  REQUIRE(switchblas_read_counters("dgemm", (switchblas_backend)1000, &all) == -1);
}

static void on_error(const char *symbol, const char *cause) {
  fprintf(stderr, "%s: %s\n", symbol, cause);
  exit(1);
}

static void check_controls(void) {
  REQUIRE(switchblas_set_pointers(SWITCHBLAS_POINTERS_ANY) == SWITCHBLAS_POINTERS_HOST);
  REQUIRE(switchblas_set_pointers((switchblas_pointers)1000) == -1);
  REQUIRE(switchblas_set_pointers(SWITCHBLAS_POINTERS_HOST) == SWITCHBLAS_POINTERS_ANY);
  switchblas_error_handler *handler = on_error;
  REQUIRE(switchblas_set_error_handler(handler) != handler);
  REQUIRE(switchblas_set_error_handler(NULL) == handler);
  REQUIRE(switchblas_start_gpu() == 0);
  switchblas_release_gpu_memory();
  switchblas_set_thread_backend(SWITCHBLAS_BACKEND_GPU);
  multiply();
  REQUIRE(counted("dgemm", SWITCHBLAS_BACKEND_GPU).calls == 5);
}

int main(void) {
  const char *versions[] = {SWITCHBLAS_VERSION, switchblas_version()};
  for (int i = 0; i < 2; i++) REQUIRE(versions[i][0] >= '0' && versions[i][0] <= '9');
  check_constants_and_layout();
  check_backends_and_counters();
  check_controls();
  puts("passed");
  return 0;
}
