// What LU's methods share.
#ifndef SRC_LAPACK_LU_H_
#define SRC_LAPACK_LU_H_

#include "src/base/arithmetic.h"
#include "src/call/step.h"

enum { LU_PIVOTS };  // The small array's slot.

static inline struct view lu_factor_l(struct view a) {
  return view_as(view_columns(a, 0, min64(a.rows, a.columns)), PART_LOWER, FORM_UNIT_DIAGONAL);
}

static inline struct view lu_factor_u(struct view a) {
  return view_as(view_rows(a, 0, min64(a.rows, a.columns)), PART_UPPER, FORM_PLAIN);
}

// For a step on the host: whether they could be the pivots of a matrix with so many rows.
bool lu_pivots_are_possible(const struct view *pivots, int64_t rows);

// Appends the check of P (A x) = L (U x), and of a part of U's diagonal against the norms of its
// columns in A. All are shared arrays.
void lu_check_factors(struct steps *out, struct view ax, struct view pivots, struct view lux,
                      struct view diagonal, struct view norms);

// Appends the checked solution for `b`, with factors that are whole on the device.
void lu_solve(struct steps *out, enum transpose transpose, struct view b);

// Serves getrf, getrs and gesv.
bool lu_by_panels(struct steps *out, const struct call *call);

#endif  // SRC_LAPACK_LU_H_
