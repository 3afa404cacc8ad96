// The symmetric eigenproblems' slots, as their rows of routines.table give them.
#ifndef SRC_LAPACK_EIGEN_ARGUMENTS_H_
#define SRC_LAPACK_EIGEN_ARGUMENTS_H_

#include "src/call/call.h"

enum { EIGEN_JOBZ, EIGEN_RANGE };                               // Flags.
enum { EIGEN_TYPE, EIGEN_IL, EIGEN_IU };                        // Integers.
enum { EIGEN_VALUES, EIGEN_ABSTOL, EIGEN_FOUND, EIGEN_IFAIL };  // Small arrays.
enum { EIGEN_SUPPORT = EIGEN_IFAIL };                           // syevr has isuppz in its place.

enum eigen_range { RANGE_ALL, RANGE_VALUES, RANGE_INDICES };

static inline bool eigen_computes_vectors(const struct call *call) {
  return call->lapack.flags[EIGEN_JOBZ];
}

static inline enum eigen_range eigen_range(const struct call *call) {
  return (enum eigen_range)call->lapack.flags[EIGEN_RANGE];
}

// 1 for A z = w B z, 2 for A B z = w z, and 3 for B A z = w z.
static inline int64_t eigen_type(const struct call *call) {
  return call->lapack.integers[EIGEN_TYPE];
}

static inline bool eigen_is_generalised(const struct call *call) {
  return call_takes(call, ARGUMENT_B);
}

// LAPACK writes isuppz only for all the vectors, and callers pass no room for it otherwise.
static inline bool eigen_reports_support(const struct call *call) {
  const int64_t *integers = call->lapack.integers;
  bool has_all_indices = integers[EIGEN_IL] == 1 && integers[EIGEN_IU] == call->n;
  return call->operation == OPERATION_SYEVR && eigen_computes_vectors(call) &&
         (eigen_range(call) == RANGE_ALL ||
          (eigen_range(call) == RANGE_INDICES && has_all_indices));
}

// Z, or else A.
static inline enum operand eigen_vectors_operand(const struct call *call) {
  return call_takes(call, ARGUMENT_C) ? OPERAND_C : OPERAND_A;
}

#endif  // SRC_LAPACK_EIGEN_ARGUMENTS_H_
