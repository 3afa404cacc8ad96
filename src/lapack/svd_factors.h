// The checked decomposition T = U S V^H of a tall matrix T, which is A, or its adjoint if A is
// wide. It has the vectors of both sides for any job, since nothing else shows that a small value
// is right.
#ifndef SRC_LAPACK_SVD_FACTORS_H_
#define SRC_LAPACK_SVD_FACTORS_H_

#include "src/call/step.h"

// By their positions among a family's methods.
enum svd_method {
  // The fastest, for a matrix whose singular values span less than half of the digits. It finds
  // that out early. A tall matrix is reduced as by the next method.
  SVD_BY_NEWTON_SCHULZ,
  // For a tall matrix, the next one with Q and R from Cholesky factors, which is several times
  // faster than by reflectors. It fails its check unless the columns are well apart.
  SVD_BY_CHOLESKY_AND_POLAR,
  // cuSOLVER's fastest solver. It is inexact on a matrix of deficient rank, and then fails its
  // check.
  SVD_BY_POLAR,
  // The same in double for a call in single precision, and else by bidiagonalisation.
  SVD_MORE_EXACTLY,
  // By bidiagonalisation in double, with the diagonal changed by a rounding error, so that a matrix
  // of exactly low rank no longer is one.
  SVD_PERTURBED,
};

static inline enum precision svd_precision(const struct steps *out) {
  enum precision own = out->call->precision;
  return out->method <= SVD_BY_POLAR ? own : precision_in_double(own);
}

// In the method's precision.
struct svd_factors {
  struct view u, v;
  struct view values, scale;    // Shared. The values are in order, and of T as STEP_SCALE left it.
  struct view reflectors, tau;  // Of T = Q R; absent if T is square, or Q has no reflectors.
};

// Appends the steps, which also give the call its values. U is square if `is_full`. False if the
// method does not apply, or the matrix is too large for the solvers.
bool svd_factor(struct steps *out, bool is_full, struct svd_factors *factors);

#endif  // SRC_LAPACK_SVD_FACTORS_H_
