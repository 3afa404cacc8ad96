// The arrays of a call of LAPACK whose elements' width is the caller's choice.
#ifndef SRC_CALL_LAPACK_H_
#define SRC_CALL_LAPACK_H_

#include "src/call/call.h"

// An entry of one of the call's arrays of integers.
int64_t lapack_integer(const struct call *call, const void *array, int64_t index);
void lapack_set_integer(const struct call *call, void *array, int64_t index, int64_t value);

int64_t lapack_work_element_bytes(const struct call *call, int kind);

#endif  // SRC_CALL_LAPACK_H_
