// A row-major matrix is its transpose in column-major order, so transpose the whole formula.
#include "src/call/call.h"

static void exchange(const struct call *call, enum operand first, enum operand second,
                     struct call *other) {
  other->operands[first] = call->operands[second];
  other->operands[second] = call->operands[first];
  other->residences[first] = call->residences[second];
  other->residences[second] = call->residences[first];
}

static void transpose_level_3(const struct call *call, struct call *other) {
  if (call_is_product(call)) {
    other->transa = call->transb;
    other->transb = call->transa;
    exchange(call, OPERAND_A, OPERAND_B, other);
  } else if (call_has_side(call)) {
    other->side = call->side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
  } else {
    // The transpose that the routine refuses stays, so that the call stays invalid.
    enum transpose taken = call_is_hermitian(call) ? TRANSPOSE_CONJUGATE : TRANSPOSE_PLAIN;
    if (call->transa == TRANSPOSE_NONE) other->transa = taken;
    if (call->transa == taken) other->transa = TRANSPOSE_NONE;
    if (call->operation == OPERATION_HER2K) other->alpha.imaginary = -call->alpha.imaginary;
  }
}

// Where the formula would need the conjugate of the stored matrix, conjugate all else instead.
static void transpose_level_2(const struct call *call, struct call *other) {
  bool conjugates = call_is_hermitian(call) || call->operation == OPERATION_GERC;
  other->kl = call->ku;
  other->ku = call->kl;
  if (call_takes(call, ARGUMENT_TRANSA)) {
    conjugates = call->transa == TRANSPOSE_CONJUGATE || call->conjugates_vectors;
    other->transa = call->transa == TRANSPOSE_NONE ? TRANSPOSE_PLAIN : TRANSPOSE_NONE;
    if (call->conjugates_vectors) other->transa = TRANSPOSE_CONJUGATE;
  }
  if (call->operation == OPERATION_GER || call->operation == OPERATION_GERC) {
    exchange(call, OPERAND_B, OPERAND_C, other);
  }
  if (!conjugates) return;
  other->conjugates_vectors = !call->conjugates_vectors;
  if (call->operation != OPERATION_GERC) other->alpha.imaginary = -call->alpha.imaginary;
  other->beta.imaginary = -call->beta.imaginary;
}

struct call call_other_layout(const struct call *call) {
  struct call other = *call;
  if (call_level(call) == LEVEL_1 || call_family(call)) return other;
  other.was_row_major = !call->was_row_major;
  other.m = call->n;
  other.n = call->m;
  if (call->uplo) other.uplo = call->uplo == PART_LOWER ? PART_UPPER : PART_LOWER;
  (call_level(call) == LEVEL_3 ? transpose_level_3 : transpose_level_2)(call, &other);
  return other;
}
