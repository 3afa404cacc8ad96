// The host's steps on a standard problem's computed eigenvalues, which lie in the shared `values`.
#ifndef SRC_LAPACK_EIGEN_VALUES_H_
#define SRC_LAPACK_EIGEN_VALUES_H_

#include "src/lapack/compose.h"

// Returns `probes` with each row multiplied by its value.
struct view eigen_multiply_by_values(struct steps *out, struct view values, struct view probes);

// Fails the method unless two products with `x` agree to a rounding error of the largest value.
void eigen_check_residual(struct steps *out, struct view values, struct view x, struct view wanted,
                          struct view found);

// Fails it unless the values agree with the diagonal and the column norms of their matrix.
void eigen_check_invariants(struct steps *out, struct view values, struct view diagonal,
                            struct view norms);

// Leaves the call to the CPU library if rounding decides whether a value lies in its interval.
// B, if there is one, has been factored on the device.
void eigen_refuse_values_at_bounds(struct steps *out, struct view values, struct view scale);

// Writes isuppz: any row of any vector may be other than 0.
void eigen_write_support(struct steps *out);

// Writes the values that the call asks for to its small arrays, in rising order and with the
// matrix's `scale` undone. Returns the columns in which their vectors lie.
struct view eigen_select(struct steps *out, struct view values, struct view scale);

#endif  // SRC_LAPACK_EIGEN_VALUES_H_
