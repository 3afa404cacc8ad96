// Any call of the BLAS on cuBLAS.
#include <stdlib.h>

#include "src/base/arithmetic.h"
#include "src/call/arguments.h"
#include "src/call/triangle.h"
#include "src/cuda/cublas_library.h"

static word flag_value(const struct call *call, enum argument flag) {
  static const word transposes[] = {CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C};
  switch (flag) {
    case ARGUMENT_SIDE:
      return call->side == SIDE_LEFT ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT;
    case ARGUMENT_UPLO:
      return call->uplo == PART_LOWER ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER;
    case ARGUMENT_DIAG:
      return call->unit_diagonal ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT;
    default:
      return transposes[flag == ARGUMENT_TRANSA ? call->transa : call->transb];
  }
}

// Below level 3, cuBLAS's 32-bit forms also keep offsets in 32 bits.
static bool needs_wide_integers(const struct call *call) {
  int64_t largest = max64(call->m, max64(call->n, call->k));
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    largest = max64(largest, llabs(call->operands[operand].ld));
    if (call_level(call) == LEVEL_3) continue;
    largest = max64(largest, call_span_bytes(call, operand) / precision_bytes(call->precision));
  }
  return largest > INT32_MAX;
}

static cublasStatus_t run(cublasHandle_t handle, const struct call *call) {
  cublas_routine *routine = cublas_routine_for(call_routine(call), needs_wide_integers(call));
  if (!routine) return CUBLAS_STATUS_NOT_SUPPORTED;
  struct argument_list list;
  struct call listed = *call;
  if (call->operation == OPERATION_TRSM) listed.operands[OPERAND_B] = call->operands[OPERAND_C];
  call_list_by_value(&listed, flag_value, &list);
  _Alignas(16) union element result = {.doubles = {0, 0}};
  if (call->operation == OPERATION_TRMM) {
    list.words[list.count] = (word)call->operands[OPERAND_C].data;
    list.words[list.count + 1] = call->operands[OPERAND_C].ld;
  } else {
    list.words[list.count] = (word)&result;
  }
  cublasStatus_t status = routine(handle, ALL_WORDS(list.words));
  if (call_description(call)->result != RESULT_VOID) *call->result = result;
  return status;
}

struct pieces {
  cublasHandle_t handle;
  cublasStatus_t status;
};

static bool run_piece(void *context, const struct call *piece) {
  struct pieces *pieces = context;
  struct call gemm = *piece;
  gemm.operation = OPERATION_GEMM;
  pieces->status = run(pieces->handle, &gemm);
  return pieces->status == CUBLAS_STATUS_SUCCESS;
}

// With an increment of 0, every step of the routine changes the same element.
static bool updates_one_element(const struct call *call) {
  return call_level(call) == LEVEL_1 &&
         ((call_writes(call, OPERAND_B) && call->operands[OPERAND_B].ld == 0) ||
          (call_writes(call, OPERAND_C) && call->operands[OPERAND_C].ld == 0));
}

static cublasStatus_t run_by_element(cublasHandle_t handle, const struct call *call) {
  cublasStatus_t status = CUBLAS_STATUS_SUCCESS;
  struct call one = *call;
  one.n = 1;
  for (int64_t i = 0; status == CUBLAS_STATUS_SUCCESS && i < call->n; i++) {
    one.operands[OPERAND_B] = (struct matrix){call_address(call, OPERAND_B, i, 0), 1};
    one.operands[OPERAND_C] = (struct matrix){call_address(call, OPERAND_C, i, 0), 1};
    status = run(handle, &one);
  }
  return status;
}

// cuBLAS's out-of-place dtrmm fails to launch with 2.2 million right-hand sides. A grid has at most
// 65535 rows of blocks, so a strip of this width fits even a kernel that gives a block only 8.
enum { WIDEST_STRIP = 4095 * 128 };

// Of a routine with a side. The strips do not depend on each other.
static cublasStatus_t run_by_strip(cublasHandle_t handle, const struct call *call) {
  cublasStatus_t status = CUBLAS_STATUS_SUCCESS;
  bool left = call->side == SIDE_LEFT;
  int64_t width = left ? call->n : call->m;
  struct call strip = *call;
  for (int64_t at = 0; status == CUBLAS_STATUS_SUCCESS && at < width; at += WIDEST_STRIP) {
    *(left ? &strip.n : &strip.m) = min64(WIDEST_STRIP, width - at);
    for (enum operand operand = OPERAND_B; operand <= OPERAND_C; operand++) {
      strip.operands[operand].data = call_address(call, operand, left ? 0 : at, left ? at : 0);
    }
    status = run(handle, &strip);
  }
  return status;
}

cublasStatus_t cuda_run_cublas(cublasHandle_t handle, const struct call *call) {
  if (updates_one_element(call)) return run_by_element(handle, call);
  if (call_has_side(call)) return run_by_strip(handle, call);
  if (call->operation != OPERATION_GEMMT) return run(handle, call);
  struct pieces pieces = {handle};
  triangle_visit(call, 1, run_piece, &pieces);
  return pieces.status;
}
