// What the program may notice of its thread, and must find as it left it.
#ifndef SRC_DISPATCH_CALLER_H_
#define SRC_DISPATCH_CALLER_H_

#include <errno.h>

#include "src/base/processor.h"

struct caller_state {
  int error_number;
  uint64_t float_mode;
};

static inline struct caller_state leave_caller(void) {
  struct caller_state caller = {errno, float_mode_get()};
  float_mode_set(FLOAT_MODE_DEFAULT);
  return caller;
}

static inline void return_to_caller(struct caller_state caller) {
  float_mode_set(caller.float_mode);
  errno = caller.error_number;
}

#endif  // SRC_DISPATCH_CALLER_H_
