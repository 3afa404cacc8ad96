// Conjugate gradients on device memory, through plain CBLAS calls.
//
//   nvcc conjugate_gradients.c $(pkg-config --cflags --libs switchblas) && ./a.out
#include <cblas.h>
#include <cuda_runtime_api.h>
#include <stdio.h>
#include <stdlib.h>
#include <switchblas.h>

enum { N = 4096, MOST_STEPS = 200 };

// Solves A x = b for a symmetric positive definite A, from x = 0 and r = b. Returns the steps
// taken.
static int solve(int n, const double *a, double *x, double *r, double *p, double *q) {
  double squares = cblas_ddot(n, r, 1, r, 1);
  const double enough = 1e-24 * squares;
  int step = 0;
  for (cblas_dcopy(n, r, 1, p, 1); squares > enough && step < MOST_STEPS; step++) {
    cblas_dsymv(CblasColMajor, CblasLower, n, 1, a, n, p, 1, 0, q, 1);
    const double length = squares / cblas_ddot(n, p, 1, q, 1);
    const double before = squares;
    cblas_daxpy(n, length, p, 1, x, 1);
    cblas_daxpy(n, -length, q, 1, r, 1);
    squares = cblas_ddot(n, r, 1, r, 1);
    cblas_dscal(n, squares / before, p, 1);
    cblas_daxpy(n, 1, r, 1, p, 1);
  }
  return step;
}

static double *zeros_on_device(size_t count) {
  void *memory = NULL;
  if (cudaMalloc(&memory, count * sizeof(double)) ||
      cudaMemset(memory, 0, count * sizeof(double))) {
    fprintf(stderr, "cannot allocate GPU memory\n");
    exit(1);
  }
  return memory;
}

int main(void) {
  switchblas_set_pointers(SWITCHBLAS_POINTERS_ANY);
  double *a = zeros_on_device((size_t)N * N);
  double *x = zeros_on_device(N);
  double *r = zeros_on_device(N);

  // A is tridiagonal, and the solution all ones. One call may mix host and device memory.
  static double ones[N];
  for (int i = 0; i < N; i++) ones[i] = 1;
  cblas_daxpy(N, 3, ones, 1, a, N + 1);
  cblas_daxpy(N - 1, -1, ones, 1, a + 1, N + 1);
  cblas_dsymv(CblasColMajor, CblasLower, N, 1, a, N, ones, 1, 0, r, 1);

  const int steps = solve(N, a, x, r, zeros_on_device(N), zeros_on_device(N));
  cblas_daxpy(N, -1, ones, 1, x, 1);
  const double error = cblas_dnrm2(N, x, 1);
  printf("%d steps, error %.1e\n", steps, error);
  return error < 1e-8 ? 0 : 1;
}
