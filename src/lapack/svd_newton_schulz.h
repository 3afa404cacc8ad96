// The SVD of a square matrix A from its polar decomposition A = X H. The Newton-Schulz iteration
// finds the unitary X with matrix products alone, and H's eigenpairs are the values and V.
#ifndef SRC_LAPACK_SVD_NEWTON_SCHULZ_H_
#define SRC_LAPACK_SVD_NEWTON_SCHULZ_H_

#include "src/call/step.h"

// Whether the iteration is likely to beat cuSOLVER's on the call's matrix.
bool newton_schulz_pays(const struct call *call);

// Fails the method unless the iteration will converge on a matrix with the singular values of `t`,
// which is not wide and not zero. `spare` is a square of its width.
void newton_schulz_require_convergence(struct steps *out, struct view t, struct view spare);

// Takes the views of STEP_GESVDP. The caller must check the result.
void newton_schulz_svd(struct steps *out, struct view a, struct view values, struct view u,
                       struct view v);

#endif  // SRC_LAPACK_SVD_NEWTON_SCHULZ_H_
