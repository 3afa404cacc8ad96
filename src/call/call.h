// The shapes of calls: what they read and write, and how much work they are.
#ifndef SRC_CALL_CALL_H_
#define SRC_CALL_CALL_H_

#include "src/call/family.h"

// A rectangle of an operand. Of a triangular part, only the elements on that side of the
// operand's own diagonal, and on it, are referenced. A vector or a packed matrix is one column.
struct block {
  enum operand operand;
  enum part part;
  int64_t row, column, rows, columns;
};

static inline enum storage call_storage(const struct call *call, enum operand operand) {
  return call_description(call)->operands[operand].storage;
}

static inline bool call_is_in_place(const struct call *call, enum operand operand) {
  return call->residences[operand] >= RESIDES_MANAGED;
}

static inline bool call_has_any_in_place(const struct call *call) {
  return call_is_in_place(call, OPERAND_A) || call_is_in_place(call, OPERAND_B) ||
         call_is_in_place(call, OPERAND_C);
}

// The next five are kinds of level-3 call.
static inline bool call_is_product(const struct call *call) {
  return call->operation == OPERATION_GEMM || call->operation == OPERATION_GEMMT;
}

static inline bool call_is_triangular(const struct call *call) {
  return call->operation == OPERATION_TRMM || call->operation == OPERATION_TRSM;
}

static inline bool call_has_side(const struct call *call) {
  return call->operation == OPERATION_SYMM || call->operation == OPERATION_HEMM ||
         call_is_triangular(call);
}

static inline bool call_is_rank_2k(const struct call *call) {
  return call->operation == OPERATION_SYR2K || call->operation == OPERATION_HER2K;
}

static inline bool call_is_rank_update(const struct call *call) {
  return call->operation == OPERATION_SYRK || call->operation == OPERATION_HERK ||
         call_is_rank_2k(call);
}

static inline bool call_is_hermitian(const struct call *call) {
  if (call_family(call))
    return precision_is_complex(call->precision) && family_shape_of(call).is_hermitian;
  if (call_level(call) == LEVEL_3) {
    return call->operation == OPERATION_HEMM || call->operation == OPERATION_HERK ||
           call->operation == OPERATION_HER2K;
  }
  return precision_is_complex(call->precision) && call->uplo && !call_takes(call, ARGUMENT_DIAG);
}

// A call of `routine` with no sizes or operands, alpha = 1 and the first value of each flag.
struct call call_of_routine(int routine);

// Derives the sizes that the routine's interface leaves out.
void call_complete_sizes(struct call *call);

// Whether the call needs an operand's old content, and whether it changes it.
bool call_reads(const struct call *call, enum operand operand);
bool call_writes(const struct call *call, enum operand operand);

// Whether a level-2 call's vector has an element for each row of the matrix, not for each column.
bool call_vector_follows_rows(const struct call *call, enum operand operand);

// A vector's elements, as the routine counts them.
int64_t call_vector_length(const struct call *call, enum operand operand);

// The whole of an operand as it is stored. Empty if the operation does not take it. A vector with
// an increment of 0 is one element.
struct block call_block(const struct call *call, enum operand operand);

// The part of an operand that the call overwrites, if it writes it.
struct block call_output_block(const struct call *call, enum operand operand);

// The address of an operand's element.
char *call_address(const struct call *call, enum operand operand, int64_t row, int64_t column);

// The bytes from an operand's lowest address to just after its highest.
int64_t call_span_bytes(const struct call *call, enum operand operand);

// Whether the routine has nothing to multiply or to visit: a size or alpha is 0, or the increment
// of its only vector is not positive.
bool call_is_trivial(const struct call *call);

// What a trivial call does, as a call that reads no input: gemm or a rank update with k = 0, or
// scal. False if it does nothing.
bool call_as_scaling(const struct call *call, struct call *scaling);

// m n k for level 3, and about the cube of the order for LAPACK; else the elements of the matrix,
// the band or the vector.
double call_volume(const struct call *call);

// Real floating-point operations for each unit of call_volume. A move counts as one.
// For LAPACK it is that of a square problem at its heaviest.
double routine_flop_weight(int routine);

// Real floating-point operations.
double call_flops(const struct call *call);

// The bytes of an operand that the call references.
double call_bytes(const struct call *call, enum operand operand);

// The bytes that a GPU must be given, and must give back. The host can add beta C itself.
double call_bytes_in(const struct call *call);
double call_bytes_out(const struct call *call);

// The same computation on the same memory in the other layout. Its own inverse.
struct call call_other_layout(const struct call *call);

#endif  // SRC_CALL_CALL_H_
