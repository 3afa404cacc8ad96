// Turns an entry point's arguments into a call.
#ifndef SRC_API_DOOR_H_
#define SRC_API_DOOR_H_

#include "src/call/call_text.h"
#include "src/dispatch/dispatch.h"

enum { CBLAS_ROW_MAJOR = 101, CBLAS_COLUMN_MAJOR = 102, CBLAS_LEFT = 141 };

// `dispatch->call` holds the routine, sizes, scalars and operands as the caller passed them, and
// `flags` the rest. An invalid call is forwarded, so that the CPU library reports it.
enum dispatch_result door_fortran(struct dispatch *dispatch, const int flags[FLAG_COUNT]);
enum dispatch_result door_cblas(struct dispatch *dispatch, const int flags[FLAG_COUNT], int layout);

#endif  // SRC_API_DOOR_H_
