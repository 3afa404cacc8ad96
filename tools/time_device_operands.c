// Times calls on device memory through switchblas, and as a direct cuBLAS call plus a synchronise.
#include <cblas.h>
#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <stdio.h>
#include <stdlib.h>

#include "src/api/switchblas.h"
#include "src/base/arithmetic.h"
#include "src/base/clock.h"

enum { LARGEST_ORDER = 16384, MOST_ROUNDS = 2001, FEWEST_ROUNDS = 11 };
enum routine { AXPY, DOT, GEMV, GEMM };

static const double seconds_a_call = 0.4;

static cublasHandle_t handle;
static double *a, *b, *c;

static void through_switchblas(enum routine routine, int n) {
  if (routine == AXPY) cblas_daxpy(n, 1, a, 1, c, 1);
  if (routine == DOT) cblas_ddot(n, a, 1, b, 1);
  if (routine == GEMV) cblas_dgemv(CblasColMajor, CblasNoTrans, n, n, 1, a, n, b, 1, 1, c, 1);
  if (routine == GEMM)
    cblas_dgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, n, n, n, 1, a, n, b, n, 1, c, n);
}

static void directly(enum routine routine, int n) {
  const double one = 1;
  double result;
  if (routine == AXPY) cublasDaxpy(handle, n, &one, a, 1, c, 1);
  if (routine == DOT) cublasDdot(handle, n, a, 1, b, 1, &result);
  if (routine == GEMV) cublasDgemv(handle, CUBLAS_OP_N, n, n, &one, a, n, b, 1, &one, c, 1);
  if (routine == GEMM)
    cublasDgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, a, n, b, n, &one, c, n);
  if (cudaStreamSynchronize(NULL) != cudaSuccess) exit(1);
}

static int by_value(const void *first, const void *second) {
  return (*(const double *)first > *(const double *)second) -
         (*(const double *)first < *(const double *)second);
}

static void compare(enum routine routine, int n) {
  static const char *const names[] = {"daxpy", "ddot", "dgemv", "dgemm"};
  static double seconds[2][MOST_ROUNDS];
  directly(routine, n);
  through_switchblas(routine, n);
  int rounds = 0;
  for (double end = clock_seconds() + seconds_a_call;
       rounds < FEWEST_ROUNDS || (rounds < MOST_ROUNDS && clock_seconds() < end); rounds++) {
    for (int turn = 0; turn < 2; turn++) {
      int ours = (turn + rounds) % 2;
      double began = clock_seconds();
      (ours ? through_switchblas : directly)(routine, n);
      seconds[ours][rounds] = clock_seconds() - began;
    }
  }
  for (int ours = 0; ours < 2; ours++)
    qsort(seconds[ours], (size_t)rounds, sizeof(double), by_value);
  double direct = 1e6 * seconds[0][rounds / 2];
  double routed = 1e6 * seconds[1][rounds / 2];
  printf("%-6s %10d %12.1f %12.1f %10.1f %8.3f\n", names[routine], n, direct, routed,
         routed - direct, direct / routed);
}

int main(void) {
  const size_t count = (size_t)LARGEST_ORDER * LARGEST_ORDER;
  void *memory = NULL;
  if (cublasCreate(&handle) || cudaMalloc(&memory, 3 * count * sizeof *a)) {
    fprintf(stderr, "This needs a GPU with 6 GiB of free memory.\n");
    return 1;
  }
  a = memory;
  b = a + count;
  c = b + count;
  static double noise[1 << 20];
  for (int i = 0; i < COUNT_OF(noise); i++) noise[i] = drand48() - 0.5;
  for (size_t at = 0; at < 3 * count; at += COUNT_OF(noise))
    cudaMemcpy(a + at, noise, sizeof noise, cudaMemcpyDefault);
  switchblas_set_pointers(SWITCHBLAS_POINTERS_ANY);
  printf("Median microseconds.\n%-6s %10s %12s %12s %10s %8s\n", "", "n", "cuBLAS", "switchblas",
         "extra", "speed");
  const int sizes[][3] = {{256, 1 << 24, 1 << 28},
                          {256, 1 << 24, 1 << 28},
                          {16, 8192, LARGEST_ORDER},
                          {16, 4096, 8192}};
  for (enum routine routine = AXPY; routine <= GEMM; routine++) {
    for (int i = 0; i < COUNT_OF(*sizes); i++) compare(routine, sizes[routine][i]);
  }
}
