// Turns an entry point's arguments into a call.
#ifndef SRC_API_DOOR_H_
#define SRC_API_DOOR_H_

#include <string.h>

#include "src/call/call_text.h"
#include "src/dispatch/dispatch.h"
#include "src/dispatch/process.h"

enum { CBLAS_ROW_MAJOR = 101, CBLAS_COLUMN_MAJOR = 102, CBLAS_LEFT = 141 };

// Chooses without a branch. With one, GCC saves and restores all of an entry point's arguments.
static inline intptr_t door_select(bool first, intptr_t a, intptr_t b) {
  return b ^ ((a ^ b) & -(intptr_t)first);
}

// Compares bits, so that no floating-point exception is raised.
static inline bool door_is_nonzero(enum precision precision, const void *scalar) {
  uint64_t words[2] = {0, 0};
  memcpy(words, scalar, (size_t)precision_bytes(precision));
  return (words[0] | words[1]) & (precision_is_double(precision) ? INT64_MAX : 0x7fffffff7fffffff);
}

// `dispatch->call` holds the routine, sizes, scalars and operands as the caller passed them, and
// `flags` the rest. An invalid call is forwarded, so that the CPU library reports it.
enum dispatch_result door_fortran(struct dispatch *dispatch, const int flags[FLAG_COUNT]);
enum dispatch_result door_cblas(struct dispatch *dispatch, const int flags[FLAG_COUNT], int layout);

#endif  // SRC_API_DOOR_H_
