// Checks a result in O(n^2): a few seeded random vectors, the probes, go through both sides of the
// equation that the result must satisfy, and the host compares the two products.
#ifndef SRC_LAPACK_CHECK_H_
#define SRC_LAPACK_CHECK_H_

#include <float.h>
#include <stddef.h>

#include "src/lapack/compose.h"

static inline double check_epsilon(enum precision precision) {
  return precision_is_double(precision) ? DBL_EPSILON : FLT_EPSILON;
}

// The relative error that sums of `terms` products may have. Their rounding errors add up like a
// random walk.
double check_tolerance(enum precision precision, int64_t terms);

// Whether a pivot of this size, relative to its scale, may be nothing but rounding error.
bool check_pivot_is_doubtful(enum precision precision, int64_t order, double relative_size);

// Whether a sum of squares of such numbers neither overflows nor vanishes.
bool check_is_ordinary(enum precision precision, double magnitude);

// Leaves a matrix to the CPU library unless its largest element is ordinary, as NaN is not.
void check_norms_of_input(struct steps *out, struct view norms);

static inline void check_input(struct steps *out, struct view matrix) {
  check_norms_of_input(out, compose_norms(out, matrix));
}

// These return shared probes. The first are of size 1.
struct view check_unit_probes(struct steps *out, enum precision precision, int64_t rows);

// The second give all columns of a matrix the same weight, by its `norms`. The matrix is for the
// CPU library unless each column is ordinary.
struct view check_column_probes(struct steps *out, enum precision precision, struct view norms);

// The same into an existing array.
void check_draw_column_probes(struct steps *out, struct view probes, struct view norms);

// Returns `matrix` times `probes`, in a new array.
struct view check_multiply(struct steps *out, struct view matrix, struct view probes,
                           enum area area);

// The same as one term of a sum. It adds no step for an absent matrix.
void check_add_product(struct steps *out, struct view matrix, struct view probes, struct view sum,
                       bool is_first_term);

// Fails the method unless two shared products differ by at most `tolerance` times the first one's
// magnitude.
void check_close(struct steps *out, struct view measure, struct view other, double tolerance);

// The rest is for steps on the host. This draws one row of probes, of that size.
void check_draw_row(const struct view *probes, int64_t row, double size);

// Root-mean-square lengths, over the probes. Each row counts by the magnitude of that row of
// `weights`, unless that is NULL. A `b` of NULL is zero.
double check_distance(const struct view *a, const struct view *b, const struct view *weights);
double check_magnitude(const struct view *probes, const struct view *weights);

// NaN and an infinite bound fail.
enum step_verdict check_within(double error, double bound);

#endif  // SRC_LAPACK_CHECK_H_
