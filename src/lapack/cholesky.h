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

// The rest is shared by its own methods. Some columns of such a G have a square on the diagonal,
// and rows below that.
struct cholesky_columns {
  struct view square, below;
};

static inline struct cholesky_columns cholesky_split(struct view columns, enum part part) {
  int64_t width = view_width(columns);
  return (struct cholesky_columns){
      view_as(view_within(columns, 0, 0, width, width), part, FORM_PLAIN),
      view_within(columns, width, 0, view_height(columns) - width, width)};
}

// Appends the drawing of shared probes `x`, which give each row and column the same weight.
void cholesky_draw_probes(struct steps *out, struct view a, struct view x);

// Appends the check of A x = G (G^H x), in some rows of those probes, and of the part of G's
// diagonal that begins there. All are shared arrays.
void cholesky_check_factor(struct steps *out, struct view x, struct view ax, struct view ggx,
                           struct view diagonal);

// Appends the checked solution for the operand B, with a factor that is whole on the device.
void cholesky_solve(struct steps *out);

// Serves potrf, potrs and posv.
bool cholesky_by_panels(struct steps *out, const struct call *call);

// Finishes them.
void cholesky_resume(struct steps *out, const struct arrival *done);

#endif  // SRC_LAPACK_CHOLESKY_H_
