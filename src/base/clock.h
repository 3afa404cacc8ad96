#ifndef SRC_BASE_CLOCK_H_
#define SRC_BASE_CLOCK_H_

#include <time.h>

// Monotonic time, in seconds from an arbitrary origin.
static inline double clock_seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

#endif  // SRC_BASE_CLOCK_H_
