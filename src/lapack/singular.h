#ifndef SRC_LAPACK_SINGULAR_H_
#define SRC_LAPACK_SINGULAR_H_

#include "src/lapack/compose.h"

// Most square matrices that are exactly singular have a row or column that is zero or repeated.
// Finding that spares a factorisation whose pivots would send the call to the CPU anyway.
// `ax` is the shared product of `a` and any probes, and `unit` are probes of size 1.
void singular_refuse_plain_cases(struct steps *out, struct view a, struct view unit,
                                 struct view ax);

// The same for the rows alone, as a symmetric matrix needs.
void singular_refuse_dependent_rows(struct steps *out, struct view ax);

// The same for the rows of a first panel, which prove nothing. It only fails the method.
void singular_fail_on_dependent_rows(struct steps *out, struct view ax);

#endif  // SRC_LAPACK_SINGULAR_H_
