// Pieces of the families' shapes.
#ifndef SRC_LAPACK_SHAPES_H_
#define SRC_LAPACK_SHAPES_H_

#include "src/call/family.h"

static inline struct operand_shape shape_of_matrix(const struct call *call, enum access access) {
  return (struct operand_shape){call->m, call->n, call->uplo, access};
}

static inline struct operand_shape shape_of_right_sides(const struct call *call) {
  return (struct operand_shape){call->n, call->k, PART_FULL, ACCESS_UPDATED};
}

// The work of k eliminations or reflections on an m by n matrix, against a square one's.
static inline double shape_rectangular_share(const struct call *call) {
  double m = (double)call->m;
  double n = (double)call->n;
  double k = (double)call->k;
  return k > 0 ? 3 - 1.5 * (m + n) * k / (m * n) + k * k / (m * n) : 1;
}

#endif  // SRC_LAPACK_SHAPES_H_
