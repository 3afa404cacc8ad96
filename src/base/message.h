// How failures are shown.
#ifndef SRC_BASE_MESSAGE_H_
#define SRC_BASE_MESSAGE_H_

#include "src/base/error.h"

// One whole line on standard error, after "switchblas: ". Leaves errno and stdio alone.
void message_warn(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif  // SRC_BASE_MESSAGE_H_
