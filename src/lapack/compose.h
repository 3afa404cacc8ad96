// What the families' methods are written with. Each function appends steps.
#ifndef SRC_LAPACK_COMPOSE_H_
#define SRC_LAPACK_COMPOSE_H_

#include "src/call/step.h"

// The whole of an operand, with the part that the call reads.
struct view compose_operand(const struct steps *out, enum operand operand);

// A step with the views that follow, as step.h lists them for its primitive.
#define COMPOSE(out, primitive, ...) steps_add(out, (struct step){primitive, {__VA_ARGS__}})

// A step on the host. `written` has a bit for each of the views that it changes for the device.
#define COMPOSE_HOST(out, function, written, ...) \
  steps_add(out, (struct step){                   \
                     STEP_HOST, {__VA_ARGS__}, .host = (function), .written_views = (written)})

// Returns a new array with the elements of `from`. A plain triangle stays one.
struct view compose_copy(struct steps *out, struct view from, enum area area,
                         enum precision precision);

// Returns a new array in the scratch area, with the adjoint of a full matrix.
struct view compose_adjoint(struct steps *out, struct view matrix);

// Both return a shared array: a row with the diagonal, and what STEP_NORMS writes.
struct view compose_diagonal(struct steps *out, struct view matrix);
struct view compose_norms(struct steps *out, struct view matrix);

// c = alpha a b
void compose_multiply(struct steps *out, double alpha, struct view a, struct view b, struct view c);

// Returns a new array in the scratch area with a b. Only `a` may be transposed.
struct view compose_product(struct steps *out, struct view a, struct view b);

// c = alpha a^H a + beta c, where `c` is a triangle.
void compose_gram(struct steps *out, double alpha, struct view a, double beta, struct view c);

// trsm or trmm on `b`. Like the next, it adds nothing where there is nothing to do, and its output
// may be an adjoint view.
void compose_triangular(struct steps *out, enum operation operation, enum side side,
                        struct view triangle, struct view b);

// c -= a b. Where `c` is a triangle, `b` must be the adjoint of `a`.
void compose_subtract(struct steps *out, struct view a, struct view b, struct view c);

#endif  // SRC_LAPACK_COMPOSE_H_
