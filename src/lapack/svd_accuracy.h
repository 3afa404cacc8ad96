// Whether the GPU's singular values can be as accurate as the CPU library's. Their error is a
// rounding error of the largest. A CPU routine can do far better on a graded matrix, and no
// residual would show the difference.
#ifndef SRC_LAPACK_SVD_ACCURACY_H_
#define SRC_LAPACK_SVD_ACCURACY_H_

#include "src/lapack/compose.h"

// Appends steps that judge the tall `t` for a solver and then scale it, with negligible elements
// set to 0. `adjoint` is a copy of its adjoint. Returns the numbers that STEP_SCALE used.
struct view svd_prepare(struct steps *out, struct view t, struct view adjoint,
                        enum primitive solver, bool perturbs);

#endif  // SRC_LAPACK_SVD_ACCURACY_H_
