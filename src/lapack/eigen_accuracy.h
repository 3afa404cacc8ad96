// Whether the GPU's eigensolver can be as accurate on a matrix as the CPU library's. Its error is a
// rounding error of the largest eigenvalue. A CPU routine can do far better on a graded matrix, or
// where `abstol` asks it to, and no residual would show the difference.
#ifndef SRC_LAPACK_EIGEN_ACCURACY_H_
#define SRC_LAPACK_EIGEN_ACCURACY_H_

#include "src/lapack/compose.h"

// Appends steps that judge the Hermitian `c` and then scale it, with negligible elements set to 0.
// Returns the numbers that STEP_SCALE used.
struct view eigen_prepare(struct steps *out, struct view c, bool perturbs);

// Appends a step for the CPU that finds, from the diagonals alone, an `abstol` that is too small.
void eigen_screen_tolerance(struct steps *out);

#endif  // SRC_LAPACK_EIGEN_ACCURACY_H_
