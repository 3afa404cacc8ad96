// Finds on the host, without changing A, the powers of two D with which gebal would balance it into
// B = D^-1 A D.
#ifndef SRC_LAPACK_BALANCE_H_
#define SRC_LAPACK_BALANCE_H_

#include "src/lapack/complex.h"
#include "src/lapack/compose.h"

// Columns of doubles: D, its inverse, and the squared lengths of B's rows and columns.
enum { BALANCE_SCALE, BALANCE_INVERSE, BALANCE_ROW, BALANCE_COLUMN, BALANCE_COLUMNS };

// Leaves a matrix to the CPU library if a row or column is zero beside the diagonal. gebal sets
// such an eigenvalue aside, exactly and at no cost, and may go on to find that all are.
void balance_refuse_isolated_values(struct steps *out);

// Returns a shared array of those columns. A matrix is for the CPU library if it is not finite or
// not of ordinary size, or if B is still graded. Gives geevx its ilo, ihi, scale and abnrm.
struct view balance_find(struct steps *out);

// For steps on the host: one column of that array, an element of B, and B's Frobenius norm.
static inline double *balance_column(const struct view *balance, int column) {
  return (double *)view_address(balance, 0, column);
}

static inline struct scalar balance_element(const struct view *a, const struct view *balance,
                                            int64_t i, int64_t j) {
  return complex_scaled(view_load(a, i, j), balance_column(balance, BALANCE_INVERSE)[i] *
                                                balance_column(balance, BALANCE_SCALE)[j]);
}

double balance_norm(const struct view *balance);

#endif  // SRC_LAPACK_BALANCE_H_
