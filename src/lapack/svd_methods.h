// The methods for the singular value decomposition. Each computes the vectors of both sides for any
// job, since nothing else can show that a small value is right.
#ifndef SRC_LAPACK_SVD_METHODS_H_
#define SRC_LAPACK_SVD_METHODS_H_

#include "src/call/step.h"

// The fastest. It is inexact on a matrix of deficient rank, and then fails its check.
bool svd_solve_by_polar(struct steps *out, const struct call *call);

// The same in double for a call in single precision, and else by bidiagonalisation.
bool svd_solve_more_exactly(struct steps *out, const struct call *call);

// By bidiagonalisation in double, with the diagonal changed by a rounding error, so that a matrix
// of exactly low rank no longer is one.
bool svd_solve_perturbed(struct steps *out, const struct call *call);

#endif  // SRC_LAPACK_SVD_METHODS_H_
