// What the generated entry points call.
#ifndef SRC_API_ENTRY_H_
#define SRC_API_ENTRY_H_

#include <string.h>

#include "src/api/reading.h"
#include "src/dispatch/dispatch.h"
#include "src/dispatch/gate.h"

// Chooses without a branch. With one, GCC saves and restores all of an entry point's arguments.
static inline intptr_t entry_select(bool first, intptr_t a, intptr_t b) {
  return b ^ ((a ^ b) & -(intptr_t)first);
}

// Compares bits, so that no floating-point exception is raised.
static inline bool entry_is_nonzero(enum precision precision, const void *scalar) {
  uint64_t words[2] = {0, 0};
  memcpy(words, scalar, (size_t)precision_bytes(precision));
  return (words[0] | words[1]) & (precision_is_double(precision) ? INT64_MAX : 0x7fffffff7fffffff);
}

// `words` are the entry point's arguments. An invalid call is forwarded, so that the CPU library
// reports it. After DISPATCH_DONE, `dispatch->result` is as the symbol returns it.
enum dispatch_result entry_dispatch(struct dispatch *dispatch, const struct symbol *symbol,
                                    const word *words);

// The same for a routine of LAPACK, whose own version is `target`.
enum dispatch_result entry_dispatch_lapack(struct dispatch *dispatch, const struct symbol *symbol,
                                           const word *words, any_function *target);

// Stands in for an extension that the CPU library lacks.
void entry_run_on_cpu(const struct symbol *symbol, const word *words);

#endif  // SRC_API_ENTRY_H_
