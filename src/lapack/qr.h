// QR by Householder reflectors, for the families that build on it.
#ifndef SRC_LAPACK_QR_H_
#define SRC_LAPACK_QR_H_

#include "src/call/step.h"

// The slot of the flag that asks for an adjoint. Unlike the BLAS's, it has one letter for that.
enum { QR_ADJOINT = 2 };

// Appends the checked factorisation of `a`, in place; `tau` is shared. Returns the norms that the
// columns had.
struct view qr_factor(struct steps *out, struct view a, struct view tau);

// Appends the checked product of Q, or of its adjoint, and `c`, in place.
void qr_multiply(struct steps *out, struct view a, struct view tau, bool by_adjoint, struct view c);

#endif  // SRC_LAPACK_QR_H_
