// The host's steps on the computed singular values, which lie in the shared `values`.
#ifndef SRC_LAPACK_SVD_VALUES_H_
#define SRC_LAPACK_SVD_VALUES_H_

#include "src/lapack/compose.h"

// Puts them in falling order, and returns the columns in which their vectors lie. Fails the method
// if one is negative or not finite.
struct view svd_sort(struct steps *out, struct view values);

// Two libraries' values differ by less than so many rounding errors of the largest.
static inline double svd_doubtful_roundings(int64_t order) {
  return 4 * __builtin_sqrt((double)order);
}

// Fails it unless V^H T^H y = S U^H y to a rounding error of the largest value, and unless each
// value above `null_roundings` of those stands clear of its own residual. The probes y are of
// size 1.
void svd_check_residual(struct steps *out, struct view values, struct view vty, struct view uy,
                        double tolerance, double null_roundings);

// Writes them to the call's small array, with the matrix's `scale` undone.
void svd_deliver_values(struct steps *out, struct view values, struct view scale);

#endif  // SRC_LAPACK_SVD_VALUES_H_
