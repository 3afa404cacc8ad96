// What a call holds.
#ifndef SRC_CALL_CALL_VALUE_H_
#define SRC_CALL_CALL_VALUE_H_

#include "src/call/routine.h"

// The kind of memory that an operand lies in. A GPU uses the last two in place.
enum residence { RESIDES_PAGEABLE, RESIDES_PINNED, RESIDES_MANAGED, RESIDES_ON_DEVICE };

enum { WORK_KINDS = 3 };  // Elements, real numbers and integers.

// What only LAPACK's routines take, in the slots that their rows of routines.table give. The bounds
// vl and vu are the call's alpha and beta.
struct lapack_arguments {
  bool is_wide;                     // The integers behind the pointers have 64 bits.
  unsigned char flags[FLAG_SLOTS];  // Each is a position among the flag's letters.
  int64_t integers[INTEGER_SLOTS], work_lengths[WORK_KINDS];
  void *small[SMALL_SLOTS], *info, *work[WORK_KINDS];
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
  // The routine acts on the conjugates of its vectors. Only some row-major calls of level 2 do.
  bool conjugates_vectors;
  // Level 3: the output's size, and the inner dimension, which is A's order where there is a side.
  // Level 2: the matrix's size, and a band's diagonals beside the main one, else 1.
  // Level 1: 1, the length and 1.
  // LAPACK: A's size, and the right-hand sides, the reflectors or else the smaller size.
  int64_t m, n, k;
  int64_t kl, ku;             // Of gbmv.
  struct scalar alpha, beta;  // For rot, the cosine and the sine.
  struct matrix operands[OPERAND_COUNT];
  enum residence residences[OPERAND_COUNT];
  void *parameters;       // Of rotm, in host memory.
  union element *result;  // Of a function, in host memory. An index counts from 1.
  struct lapack_arguments lapack;
};

static inline int call_routine(const struct call *call) {
  return ROUTINE(call->operation, call->precision);
}

static inline const struct routine *call_description(const struct call *call) {
  return &routine_table[call_routine(call)];
}

static inline enum routine_level call_level(const struct call *call) {
  return routine_level(call_routine(call));
}

static inline bool call_takes(const struct call *call, enum argument argument) {
  return call_description(call)->takes & ARGUMENT_BIT(argument);
}

#endif  // SRC_CALL_CALL_VALUE_H_
