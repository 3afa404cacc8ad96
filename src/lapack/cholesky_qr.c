#include "src/lapack/cholesky_qr.h"

#include "src/lapack/compose.h"

// The second pass mends only columns that the first left about orthonormal.
static const double most_correction = 0.1;

// Returns the triangle R of T^H T = R^H R, and divides T by it.
static struct view orthogonalise(struct steps *out, struct view t) {
  struct view r = steps_allocate(out, AREA_SCRATCH, t.precision, t.columns, t.columns);
  r.part = PART_UPPER;
  compose_gram(out, 1, t, 0, r);
  COMPOSE(out, STEP_POTRF, r)->is_attempt = true;
  compose_triangular(out, OPERATION_TRSM, SIDE_RIGHT, r, t);
  return r;
}

static enum step_verdict judge_correction(const struct call *call, const struct step *step) {
  (void)call;
  const struct view *diagonal = &step->views[0];
  for (int64_t j = 0; j < diagonal->columns; j++) {
    if (!(__builtin_fabs(view_load(diagonal, 0, j).real - 1) <= most_correction))
      return VERDICT_FAILED;
  }
  return VERDICT_PASSED;
}

struct view cholesky_qr(struct steps *out, struct view t) {
  const struct view first = orthogonalise(out, t);
  const struct view second = orthogonalise(out, t);
  const struct view diagonal = compose_diagonal(out, second);
  COMPOSE_HOST(out, judge_correction, 0, diagonal);
  const struct view r = steps_allocate(out, AREA_SCRATCH, t.precision, t.columns, t.columns);
  COMPOSE(out, STEP_COPY, first, r);
  compose_triangular(out, OPERATION_TRMM, SIDE_LEFT, second, r);
  return r;
}
