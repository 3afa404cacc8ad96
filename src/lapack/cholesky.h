// The Cholesky factorisation, for the families that build on it.
#ifndef SRC_LAPACK_CHOLESKY_H_
#define SRC_LAPACK_CHOLESKY_H_

#include "src/call/step.h"

// Appends the checked factorisation of an operand's triangle, in place.
void cholesky_factor(struct steps *out, struct view a);

// Appends steps for the CPU that end soon if the triangle is found not to be positive definite.
void cholesky_screen(struct steps *out, struct view a, bool is_thorough);

// The factor G, with A = G G^H, that lies in either triangle.
static inline struct view cholesky_left_factor(struct view a) {
  return a.part == PART_LOWER ? a : view_adjoint(a);
}

#endif  // SRC_LAPACK_CHOLESKY_H_
