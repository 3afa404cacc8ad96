// Turns an entry point's arguments into a call. A scalar comes by address under every interface.
#ifndef SRC_API_READING_H_
#define SRC_API_READING_H_

#include "src/api/symbol.h"
#include "src/call/arguments.h"

enum { CBLAS_ROW_MAJOR = 101, CBLAS_COLUMN_MAJOR = 102, CBLAS_LEFT = 141 };

static inline void *word_address(word value) {
  return (void *)value;  // NOLINT(performance-no-int-to-ptr)
}

// An integer argument, and an entry of an array of them.
int64_t reading_integer(const struct symbol *symbol, word value);
int64_t reading_integer_at(const struct symbol *symbol, word array, int64_t index);

// Returns 0, or the position of the first invalid argument, from 1.
int reading_call(const struct symbol *symbol, const word *words, struct call *call);

#endif  // SRC_API_READING_H_
