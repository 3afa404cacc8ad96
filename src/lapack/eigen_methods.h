// The methods for all symmetric eigenproblems. cuSOLVER's reduction to tridiagonal form goes wrong
// when squares of elements underflow, which they can begin to do on the way, and it then reports
// success. Each method keeps further from that than the one before.
#ifndef SRC_LAPACK_EIGEN_METHODS_H_
#define SRC_LAPACK_EIGEN_METHODS_H_

#include "src/call/step.h"

bool eigen_solve_natively(struct steps *out, const struct call *call);
bool eigen_solve_in_double(struct steps *out, const struct call *call);  // For single precision.

// Changes the diagonal by a rounding error, so that a matrix of exactly low rank no longer is one.
bool eigen_solve_perturbed(struct steps *out, const struct call *call);

// Only turns a generalised problem into a standard one, given B's Cholesky factor.
bool eigen_reduce(struct steps *out, const struct call *call);

#endif  // SRC_LAPACK_EIGEN_METHODS_H_
