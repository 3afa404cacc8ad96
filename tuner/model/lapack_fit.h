// The CPU's costs for a routine of LAPACK, from too few samples for a fit by least squares.
#ifndef TUNER_MODEL_LAPACK_FIT_H_
#define TUNER_MODEL_LAPACK_FIT_H_

#include "src/profile/cost.h"
#include "tuner/model/sample.h"

enum { LAPACK_KINDS = 2 };  // Of problem: the heavier and the lighter.

struct lapack_samples {
  struct sample short_runs[LAPACK_KINDS], long_runs[LAPACK_KINDS];
  int short_count, long_count;  // The second may be 0.
};

// The costs exceed none of the short runs, which are near the crossover, and come near the long
// ones. `best_pace` is the fewest microseconds that a Gflop is expected to take at any order.
struct cost lapack_fit_cpu_cost(const struct lapack_samples *samples, double best_pace);

#endif  // TUNER_MODEL_LAPACK_FIT_H_
