// A call's time on one engine, as a sum of terms that the tuner fits.
#ifndef SRC_PROFILE_COST_H_
#define SRC_PROFILE_COST_H_

#include "src/call/call.h"

enum cost_term {
  COST_CALL,   // once
  COST_GFLOP,  // for each 10^9 real operations
  COST_A,      // for each megabyte of A that is referenced
  COST_B,      // likewise; trmm and trsm count their B as C
  COST_C,      // likewise
  COST_K,      // for each 1000 of k, or of LAPACK's order: steps that cannot run in parallel
  COST_RAMP,   // for each unit of the root of all megabytes: filling and draining a pipeline
  COST_TERM_COUNT
};

extern const char *const cost_term_names[COST_TERM_COUNT];

struct cost {
  double microseconds[COST_TERM_COUNT];
};

// How many units of each term a call has.
struct cost_units {
  double of[COST_TERM_COUNT];
};

struct cost_units cost_units_of(const struct call *call);

// Adapts a call's units to the CPU's costs, which the tuner measures on square matrices alone.
struct cost_units cost_units_for_cpu(const struct call *call, struct cost_units units);

double cost_seconds(const struct cost *cost, const struct cost_units *units);

#endif  // SRC_PROFILE_COST_H_
