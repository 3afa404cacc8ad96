// Prepares a matrix for cuSOLVER's reductions, which go wrong when squares of elements underflow.
// These are for steps on the host. `precision` is the method's, which may be wider than the call's.
#ifndef SRC_LAPACK_SCALING_H_
#define SRC_LAPACK_SCALING_H_

#include "src/call/step.h"

// The largest element of a matrix, from what STEP_NORMS wrote.
double scaling_largest(const struct view *norms);

// False for NaN, and for sizes so extreme that they are for the CPU library.
bool scaling_is_possible(const struct call *call, double largest);

// The share of the largest scale below which a row makes a matrix graded. `in_double` is the
// family's share for a call in double precision.
double scaling_least_scale(const struct call *call, enum precision precision, double in_double);

// A graded matrix may still do for a method in double precision.
static inline enum step_verdict scaling_verdict_on_graded(enum precision precision) {
  return precision_is_double(precision) ? VERDICT_UNSUITED : VERDICT_FAILED;
}

// Writes the numbers for STEP_SCALE. A perturbation is a few rounding errors of `largest`.
void scaling_choose(const struct view *numbers, enum precision precision, double largest,
                    bool perturbs);

#endif  // SRC_LAPACK_SCALING_H_
