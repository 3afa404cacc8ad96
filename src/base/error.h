// The cause of a failure, as it travels to whoever shows it.
#ifndef SRC_BASE_ERROR_H_
#define SRC_BASE_ERROR_H_

#include <stdbool.h>

// The cause of a failure, in words, filled by the function that failed.
struct error {
  char text[768];
};

// Always false, so that `return error_set(...)` reports a failure.
bool error_set(struct error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Puts "<prefix>: " in front of the cause. Always false.
bool error_prefix(struct error *error, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif  // SRC_BASE_ERROR_H_
