#include "src/cuda/cuda.h"

// Each family has one signature once its element pointers are untyped.
typedef const void *in;
typedef cublasStatus_t gemm_function(cublasHandle_t, int, int, int, int, int, in, in, int, in, int,
                                     in, void *, int);
typedef cublasStatus_t two_input_function(cublasHandle_t, int, int, int, int, in, in, int, in, int,
                                          in, void *, int);
typedef cublasStatus_t one_input_function(cublasHandle_t, int, int, int, int, in, in, int, in,
                                          void *, int);
typedef cublasStatus_t trmm_function(cublasHandle_t, int, int, int, int, int, int, in, in, int, in,
                                     int, void *, int);
typedef cublasStatus_t trsm_function(cublasHandle_t, int, int, int, int, int, int, in, in, int,
                                     void *, int);

static void *const routines[OPERATION_COUNT][PRECISION_COUNT] = {
    [OPERATION_GEMM] = {cublasSgemm, cublasDgemm, cublasCgemm, cublasZgemm},
    [OPERATION_SYMM] = {cublasSsymm, cublasDsymm, cublasCsymm, cublasZsymm},
    [OPERATION_HEMM] = {NULL, NULL, cublasChemm, cublasZhemm},
    [OPERATION_SYRK] = {cublasSsyrk, cublasDsyrk, cublasCsyrk, cublasZsyrk},
    [OPERATION_HERK] = {NULL, NULL, cublasCherk, cublasZherk},
    [OPERATION_SYR2K] = {cublasSsyr2k, cublasDsyr2k, cublasCsyr2k, cublasZsyr2k},
    [OPERATION_HER2K] = {NULL, NULL, cublasCher2k, cublasZher2k},
    [OPERATION_TRMM] = {cublasStrmm, cublasDtrmm, cublasCtrmm, cublasZtrmm},
    [OPERATION_TRSM] = {cublasStrsm, cublasDtrsm, cublasCtrsm, cublasZtrsm},
};

static cublasStatus_t run_cublas(cublasHandle_t handle, const struct call *call) {
  static const int transposes[] = {CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C};
  void *routine = routines[call->operation][call->precision];
  const int side = call->side == SIDE_LEFT ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT;
  const int uplo = call->uplo == PART_LOWER ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER;
  const int diag = call->unit_diagonal ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT;
  const int transa = transposes[call->transa];
  const int m = (int)call->m;
  const int n = (int)call->n;
  const int k = (int)call->k;
  const struct matrix a = call->operands[OPERAND_A];
  const struct matrix b = call->operands[OPERAND_B];
  const struct matrix c = call->operands[OPERAND_C];
  // cuBLAS loads complex scalars as aligned vectors.
  _Alignas(16) union element alpha;
  _Alignas(16) union element beta;
  scalar_store(call->precision, call->alpha, &alpha);
  scalar_store(call->precision, call->beta, &beta);

  switch (call->operation) {
    case OPERATION_GEMM:
      return ((gemm_function *)routine)(handle, transa, transposes[call->transb], m, n, k, &alpha,
                                        a.data, (int)a.ld, b.data, (int)b.ld, &beta, c.data,
                                        (int)c.ld);
    case OPERATION_SYMM:
    case OPERATION_HEMM:
      return ((two_input_function *)routine)(handle, side, uplo, m, n, &alpha, a.data, (int)a.ld,
                                             b.data, (int)b.ld, &beta, c.data, (int)c.ld);
    case OPERATION_SYR2K:
    case OPERATION_HER2K:
      return ((two_input_function *)routine)(handle, uplo, transa, n, k, &alpha, a.data, (int)a.ld,
                                             b.data, (int)b.ld, &beta, c.data, (int)c.ld);
    case OPERATION_TRMM:
      return ((trmm_function *)routine)(handle, side, uplo, transa, diag, m, n, &alpha, a.data,
                                        (int)a.ld, b.data, (int)b.ld, c.data, (int)c.ld);
    case OPERATION_TRSM:
      return ((trsm_function *)routine)(handle, side, uplo, transa, diag, m, n, &alpha, a.data,
                                        (int)a.ld, c.data, (int)c.ld);
    default:
      return ((one_input_function *)routine)(handle, uplo, transa, n, k, &alpha, a.data, (int)a.ld,
                                             &beta, c.data, (int)c.ld);
  }
}

bool cuda_is_fast(int kernel) { return variant_is_fast(&variants[kernel]); }

bool cuda_can_run(const struct device *device, int kernel, const struct call *call) {
  return (!device || device->has_kernel_lanes) &&
         kernel_can_run(device ? &device->gpu : NULL, kernel, call);
}

double cuda_estimate(const struct device *device, int kernel, const struct call *call) {
  return kernel_estimate(device ? &device->gpu : NULL, kernel, call);
}

enum device_status cuda_compute(struct device *device, int stream, const struct call *call,
                                int kernel) {
  struct lane *lane = &device->lanes[stream - DEVICE_FIRST_COMPUTE_STREAM];
  if (kernel != DEVICE_CUBLAS) {
    return cuda_check(kernel_run(&lane->kernels, kernel, call), variants[kernel].name);
  }
  // On a tile, cuBLAS's symm and hemm take up to three times as long as its gemm.
  struct call submitted = *call;
  if (device->has_kernel_lanes && call_has_side(call) && !call_is_triangular(call)) {
    kernel_expand_symmetric(&lane->kernels, &submitted);
  }
  return cuda_check_cublas(run_cublas(lane->handle, &submitted), routine_name(call_routine(call)));
}
