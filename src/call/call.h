// A level-3 call as a value. Precision is data, and matrices are always column-major.
#ifndef SRC_CALL_CALL_H_
#define SRC_CALL_CALL_H_

#include <stdbool.h>
#include <stdint.h>

enum precision { PRECISION_S, PRECISION_D, PRECISION_C, PRECISION_Z, PRECISION_COUNT };

enum operation {
  OPERATION_GEMM,   // C = alpha op(A) op(B) + beta C
  OPERATION_SYMM,   // C = alpha A B + beta C, or B A on the right; A symmetric
  OPERATION_HEMM,   // the same with A Hermitian
  OPERATION_SYRK,   // C = alpha op(A) op(A)^T + beta C, on one triangle
  OPERATION_HERK,   // the same with ^H; alpha and beta real
  OPERATION_SYR2K,  // C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, on one triangle
  OPERATION_HER2K,  // the same with ^H and the second alpha conjugated; beta real
  OPERATION_TRMM,   // C = alpha op(A) B, or B op(A) on the right; A triangular; C may be B
  OPERATION_TRSM,   // solves op(A) C = alpha B, or C op(A) on the right; C is B
  OPERATION_COUNT
};

enum side { SIDE_LEFT, SIDE_RIGHT };
enum part { PART_FULL, PART_LOWER, PART_UPPER };
enum transpose { TRANSPOSE_NONE, TRANSPOSE_PLAIN, TRANSPOSE_CONJUGATE };
enum operand { OPERAND_A, OPERAND_B, OPERAND_C, OPERAND_COUNT };

// Holds a value of any precision exactly.
struct scalar {
  double real, imaginary;
};

struct matrix {
  void *data;
  int64_t ld;
};

// Flags that an operation does not take are zero.
struct call {
  enum operation operation;
  enum precision precision;
  enum side side;
  enum part uplo;
  enum transpose transa, transb;
  bool unit_diagonal;
  bool was_row_major;  // The caller wrote the transposed call; only reports need to know.
  int64_t m, n;        // The output's size.
  int64_t k;           // The inner dimension: the order of A where the operation has a side.
  struct scalar alpha, beta;
  struct matrix operands[OPERAND_COUNT];
};

// A rectangle of an operand. Of a triangular part, only the elements on that side of the
// operand's own diagonal, and on it, are referenced.
struct block {
  enum operand operand;
  enum part part;
  int64_t row, column, rows, columns;
};

// A routine is an operation in a precision. Six numbers, the real Hermitian ones, are unused.
enum { ROUTINE_COUNT = (int)OPERATION_COUNT * (int)PRECISION_COUNT };
#define ROUTINE(operation, precision) ((int)(operation)*PRECISION_COUNT + (int)(precision))

const char *routine_name(int routine);  // NULL for an unused number.
int routine_find(const char *name);     // In any letter case; -1 if unknown.

static inline int call_routine(const struct call *call) {
  return ROUTINE(call->operation, call->precision);
}

static inline bool precision_is_complex(enum precision precision) {
  return precision == PRECISION_C || precision == PRECISION_Z;
}

static inline bool precision_is_double(enum precision precision) {
  return precision == PRECISION_D || precision == PRECISION_Z;
}

static inline int64_t precision_bytes(enum precision precision) {
  return (int64_t)(precision_is_double(precision) ? 8 : 4) << precision_is_complex(precision);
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
  return call->operation == OPERATION_HEMM || call->operation == OPERATION_HERK ||
         call->operation == OPERATION_HER2K;
}

static inline bool scalar_is(struct scalar scalar, double value) {
  return scalar.real == value && scalar.imaginary == 0;
}

// Room for one element of any precision, in the layout that BLAS interfaces take.
union element {
  float singles[2];
  double doubles[2];
};

struct scalar scalar_load(enum precision precision, const void *element);
void scalar_store(enum precision precision, struct scalar scalar, void *element);

// A call of `routine` with no sizes or operands, alpha = 1 and the first value of each flag.
struct call call_of_routine(int routine);

// Derives the sizes that the routine's interface leaves out: k from the side, or m from n.
void call_complete_sizes(struct call *call);

// The whole of an operand as it is stored. Empty if the operation does not take it.
struct block call_block(const struct call *call, enum operand operand);

// The address of an operand's element.
char *call_address(const struct call *call, enum operand operand, int64_t row, int64_t column);

// Whether the reference BLAS would accept the sizes, leading dimensions and transposes.
bool call_is_valid(const struct call *call);

// Whether there is no product to form, so that the result is beta C.
bool call_is_trivial(const struct call *call);

// Real floating-point operations: in all, and for each unit of m n k.
double call_flops(const struct call *call);
int routine_flop_weight(int routine);

// The bytes of an operand that the call references.
double call_bytes(const struct call *call, enum operand operand);

// The same computation on the same memory in the other layout. Its own inverse.
struct call call_other_layout(const struct call *call);

#endif  // SRC_CALL_CALL_H_
