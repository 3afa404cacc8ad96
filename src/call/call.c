#include "src/call/call.h"

#include <stddef.h>
#include <string.h>

#include "src/base/arithmetic.h"
#include "src/base/text.h"

static const char *const routine_names[OPERATION_COUNT][PRECISION_COUNT] = {
    [OPERATION_GEMM] = {"sgemm", "dgemm", "cgemm", "zgemm"},
    [OPERATION_SYMM] = {"ssymm", "dsymm", "csymm", "zsymm"},
    [OPERATION_HEMM] = {NULL, NULL, "chemm", "zhemm"},
    [OPERATION_SYRK] = {"ssyrk", "dsyrk", "csyrk", "zsyrk"},
    [OPERATION_HERK] = {NULL, NULL, "cherk", "zherk"},
    [OPERATION_SYR2K] = {"ssyr2k", "dsyr2k", "csyr2k", "zsyr2k"},
    [OPERATION_HER2K] = {NULL, NULL, "cher2k", "zher2k"},
    [OPERATION_TRMM] = {"strmm", "dtrmm", "ctrmm", "ztrmm"},
    [OPERATION_TRSM] = {"strsm", "dtrsm", "ctrsm", "ztrsm"},
};

const char *routine_name(int routine) {
  return routine_names[routine / PRECISION_COUNT][routine % PRECISION_COUNT];
}

int routine_find(const char *name) {
  for (int routine = 0; routine < ROUTINE_COUNT; routine++) {
    if (routine_name(routine) && text_equal(name, routine_name(routine))) return routine;
  }
  return -1;
}

struct scalar scalar_load(enum precision precision, const void *element) {
  union element value = {.doubles = {0, 0}};
  memcpy(&value, element, (size_t)precision_bytes(precision));
  if (precision_is_double(precision)) return (struct scalar){value.doubles[0], value.doubles[1]};
  return (struct scalar){value.singles[0], value.singles[1]};
}

void scalar_store(enum precision precision, struct scalar scalar, void *element) {
  union element value = {.doubles = {scalar.real, scalar.imaginary}};
  if (!precision_is_double(precision)) {
    value = (union element){.singles = {(float)scalar.real, (float)scalar.imaginary}};
  }
  memcpy(element, &value, (size_t)precision_bytes(precision));
}

struct call call_of_routine(int routine) {
  struct call call = {.operation = (enum operation)(routine / PRECISION_COUNT),
                      .precision = (enum precision)(routine % PRECISION_COUNT),
                      .alpha = {1, 0}};
  if (call.operation != OPERATION_GEMM) call.uplo = PART_LOWER;
  return call;
}

void call_complete_sizes(struct call *call) {
  if (call_has_side(call)) call->k = call->side == SIDE_LEFT ? call->m : call->n;
  if (call_is_rank_update(call)) call->m = call->n;
}

static struct block stored(enum operand operand, int64_t rows, int64_t columns,
                           enum transpose transpose) {
  if (transpose == TRANSPOSE_NONE) return (struct block){operand, PART_FULL, 0, 0, rows, columns};
  return (struct block){operand, PART_FULL, 0, 0, columns, rows};
}

struct block call_block(const struct call *call, enum operand operand) {
  if (operand == OPERAND_C) {
    enum part part = call_is_rank_update(call) ? call->uplo : PART_FULL;
    return (struct block){operand, part, 0, 0, call->m, call->n};
  }
  if (call_has_side(call)) {
    if (operand == OPERAND_A) return (struct block){operand, call->uplo, 0, 0, call->k, call->k};
    return stored(operand, call->m, call->n, TRANSPOSE_NONE);
  }
  if (operand == OPERAND_A || call_is_rank_2k(call)) {
    return stored(operand, call->m, call->k, call->transa);
  }
  if (call_is_rank_update(call)) return stored(operand, 0, 0, TRANSPOSE_NONE);
  return stored(operand, call->k, call->n, call->transb);
}

char *call_address(const struct call *call, enum operand operand, int64_t row, int64_t column) {
  const struct matrix *matrix = &call->operands[operand];
  return (char *)matrix->data + (row + column * matrix->ld) * precision_bytes(call->precision);
}

bool call_is_valid(const struct call *call) {
  if (call->m < 0 || call->n < 0 || call->k < 0) return false;
  if (call_is_rank_update(call)) {
    enum transpose refused = call_is_hermitian(call) ? TRANSPOSE_PLAIN : TRANSPOSE_CONJUGATE;
    if (call->transa == refused) return false;
  }
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    if (operand == OPERAND_B && call_is_rank_update(call) && !call_is_rank_2k(call)) continue;
    if (call->operands[operand].ld < max64(1, call_block(call, operand).rows)) return false;
  }
  return true;
}

bool call_is_trivial(const struct call *call) {
  return call->m == 0 || call->n == 0 || call->k == 0 || scalar_is(call->alpha, 0);
}

int routine_flop_weight(int routine) {
  struct call call = call_of_routine(routine);
  bool halved =
      call_is_triangular(&call) || (call_is_rank_update(&call) && !call_is_rank_2k(&call));
  return (halved ? 1 : 2) * (precision_is_complex(call.precision) ? 4 : 1);
}

double call_flops(const struct call *call) {
  return routine_flop_weight(call_routine(call)) * (double)call->m * (double)call->n *
         (double)call->k;
}

double call_bytes(const struct call *call, enum operand operand) {
  struct block block = call_block(call, operand);
  double columns = block.part == PART_FULL ? (double)block.columns : (double)(block.rows + 1) / 2;
  return (double)block.rows * columns * (double)precision_bytes(call->precision);
}

// A row-major matrix is its transpose in column-major order, so transpose the whole formula.
struct call call_other_layout(const struct call *call) {
  struct call other = *call;
  other.was_row_major = !call->was_row_major;
  other.m = call->n;
  other.n = call->m;
  if (call->operation == OPERATION_GEMM) {
    other.transa = call->transb;
    other.transb = call->transa;
    other.operands[OPERAND_A] = call->operands[OPERAND_B];
    other.operands[OPERAND_B] = call->operands[OPERAND_A];
    return other;
  }
  other.uplo = call->uplo == PART_LOWER ? PART_UPPER : PART_LOWER;
  if (call_has_side(call)) {
    other.side = call->side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
    return other;
  }
  // The transpose that the routine refuses stays, so that the call stays invalid.
  enum transpose taken = call_is_hermitian(call) ? TRANSPOSE_CONJUGATE : TRANSPOSE_PLAIN;
  if (call->transa == TRANSPOSE_NONE) other.transa = taken;
  if (call->transa == taken) other.transa = TRANSPOSE_NONE;
  if (call->operation == OPERATION_HER2K) other.alpha.imaginary = -call->alpha.imaginary;
  return other;
}
