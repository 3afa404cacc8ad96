// Where each exported symbol forwards to. The generated entry points define the tables.
#ifndef SRC_API_FORWARD_H_
#define SRC_API_FORWARD_H_

#include "src/cpu/cpu.h"

#define EXPORTED __attribute__((visibility("default")))
#define HIDDEN __attribute__((visibility("hidden")))

struct symbol {
  const char *name;
  bool is_error_handler;  // The program's own, in any of its libraries, comes first.
};

extern HIDDEN const struct symbol forward_symbols[];
extern HIDDEN const int forward_symbol_count;

// Each starts as a stub that calls forward_resolve and then the target. Entry points read these
// with plain loads, for the reason that process.h gives.
extern HIDDEN any_function *volatile forward_targets[];

// For the stubs. A tail call after another call would store the stack arguments again.
#if defined(__clang__)
#define NO_TAIL_CALLS __attribute__((disable_tail_calls))
#else
#define NO_TAIL_CALLS __attribute__((optimize("no-optimize-sibling-calls")))
#endif

// Finds this symbol's target, and the first time all that the CPU library has. Where no library
// has the symbol, it says so and ends the program, as the loader would have.
any_function *forward_resolve(int symbol);

// Our own version of a symbol that only the reference BLAS has, or NULL.
any_function *reference_extra(const char *name);

#endif  // SRC_API_FORWARD_H_
