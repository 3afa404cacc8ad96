// Where each exported symbol forwards to. The generated entry points define the tables.
#ifndef SRC_API_FORWARD_H_
#define SRC_API_FORWARD_H_

#include "src/api/symbol.h"
#include "src/cpu/cpu.h"

#define EXPORTED __attribute__((visibility("default")))

// The symbols of one spelling.
struct symbol_set {
  const struct symbol *symbols;
  // Each starts as a stub that calls forward_resolve and then the target. Entry points read these
  // with plain loads, for the reason that gate.h gives.
  any_function *volatile *targets;
  int count;
  _Atomic bool was_resolved;
};

// For the stubs. A tail call after another call would store the stack arguments again.
#if defined(__clang__)
#define NO_TAIL_CALLS __attribute__((disable_tail_calls))
#else
#define NO_TAIL_CALLS __attribute__((optimize("no-optimize-sibling-calls")))
#endif

// Finds a symbol's target, and the first time all of the set that the CPU library has. `own` serves
// where that lacks it. Where nothing does, it says so and ends the program, as the loader would
// have.
any_function *forward_resolve(struct symbol_set *set, int index, any_function *own);

// Our own version of a symbol that only the reference BLAS has, or NULL.
any_function *reference_extra(const char *name);

#endif  // SRC_API_FORWARD_H_
