// What is particular to calls of LAPACK.
#ifndef SRC_CALL_LAPACK_H_
#define SRC_CALL_LAPACK_H_

#include "src/call/call.h"

static inline bool lapack_is_eigenproblem(const struct call *call) {
  return call_takes(call, ARGUMENT_JOBZ);
}

static inline bool lapack_has_right_sides(const struct call *call) {
  return call_storage(call, OPERAND_B) && !lapack_is_eigenproblem(call);
}

// Whether the pivots and the values are inputs.
static inline bool lapack_reads_factors(const struct call *call) {
  return call->operation == OPERATION_GETRS || call->operation == OPERATION_ORGQR;
}

// The lengths of those two arrays; 0 for one that the routine does not take.
int64_t lapack_pivot_count(const struct call *call);
int64_t lapack_value_count(const struct call *call);
enum precision lapack_value_precision(const struct call *call);

// An entry of one of the call's arrays of integers.
int64_t lapack_integer(const struct call *call, const void *array, int64_t index);
void lapack_set_integer(const struct call *call, void *array, int64_t index, int64_t value);

// The least length that LAPACK accepts for a kind of workspace, and its elements' size.
int64_t lapack_least_work(const struct call *call, int kind);
int64_t lapack_work_element_bytes(const struct call *call, int kind);

// These serve the functions of call.h and arguments.h with the same names.
struct block lapack_block(const struct call *call, enum operand operand);
bool lapack_writes(const struct call *call, enum operand operand);
double lapack_volume(const struct call *call);
double lapack_flops(const struct call *call);
bool lapack_argument_is_valid(const struct call *call, enum argument argument);

// False for a bound that the range leaves unused, whose address may be anything.
bool lapack_argument_is_used(const struct call *call, enum argument argument);

#endif  // SRC_CALL_LAPACK_H_
