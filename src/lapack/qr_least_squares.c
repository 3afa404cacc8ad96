// Least squares and shortest solutions for a matrix of full rank: gels.
//
// T is A or its adjoint, whichever is tall, and T = Q R. LAPACK's LQ factors of a wide A are the
// adjoint of those.
#include "src/base/arithmetic.h"
#include "src/lapack/check.h"
#include "src/lapack/qr.h"
#include "src/lapack/shapes.h"
#include "src/lapack/triangular.h"

static void describe(const struct call *call, struct family_shape *shape) {
  int64_t rows = max64(call->m, call->n);
  int64_t order = clamp64(min64(call->m, call->n), 0, 1 << 30);  // No larger matrix could exist.
  shape->operands[OPERAND_A] = shape_of_matrix(call, ACCESS_UPDATED);
  shape->operands[OPERAND_B] = (struct operand_shape){rows, call->k, PART_FULL, ACCESS_UPDATED};
  shape->least_work[0] = max64(order + clamp64(call->k, order, INT64_MAX - order), 1);
  shape->volume = (double)call->m * (double)call->n * ((double)order + 2 * (double)call->k);
  if (rows > 0) shape->flop_share = 1.5 - 0.5 * (double)order / (double)rows;
}

// Whether R has an exact zero, and so `info` too, depends on the library's order of operations.
static enum step_verdict judge_rank(const struct call *call, const struct step *step) {
  const struct view *diagonal = &step->views[0];
  for (int64_t j = 0; j < diagonal->columns; j++) {
    double size = __builtin_fabs(view_load(diagonal, 0, j).real);
    if (check_pivot_is_doubtful(call->precision, max64(call->m, call->n),
                                size / view_load(&step->views[1], j, NORM_EUCLIDEAN).real)) {
      return VERDICT_UNSUITED;
    }
  }
  return VERDICT_PASSED;
}

static enum step_verdict write_zero_scale(const struct call *call, const struct step *step) {
  (void)call;
  for (int i = 0; i < SCALE_COUNT; i++) view_store(&step->views[0], i, 0, 0, 0);
  return VERDICT_PASSED;
}

// Scaling alone would keep NaN.
static void set_to_zero(struct steps *out, struct view matrix) {
  const struct view scale = steps_allocate(out, AREA_SHARED, PRECISION_D, SCALE_COUNT, 1);
  COMPOSE_HOST(out, write_zero_scale, 1, scale);
  COMPOSE(out, STEP_IDENTITY, matrix);
  COMPOSE(out, STEP_SCALE, matrix, scale);
}

static bool solve(struct steps *out, const struct call *call) {
  const struct view a = compose_operand(out, OPERAND_A);
  const struct view b = compose_operand(out, OPERAND_B);
  bool is_wide = call->m < call->n;
  // 1. The factors.
  const struct view t = is_wide ? compose_adjoint(out, a) : a;
  const struct view tau = steps_allocate(out, AREA_SHARED, t.precision, t.columns, 1);
  const struct view norms = qr_factor(out, t, tau);
  const struct view diagonal = compose_diagonal(out, t);
  COMPOSE_HOST(out, judge_rank, 0, diagonal, norms);
  if (is_wide) COMPOSE(out, STEP_COPY, view_adjoint(t), a);
  // 2. The closest solution of T X = B, above its residual; or the shortest of T^H X = B.
  const struct view r = view_as(view_rows(t, 0, t.columns), PART_UPPER, FORM_PLAIN);
  const struct view top = view_rows(b, 0, t.columns);
  if (is_wide == call->lapack.flags[QR_ADJOINT]) {
    qr_multiply(out, t, tau, true, b);
    triangular_solve(out, r, top);
  } else {
    triangular_solve(out, view_adjoint(r), top);
    if (t.rows > t.columns) set_to_zero(out, view_rows(b, t.columns, t.rows));
    qr_multiply(out, t, tau, false, b);
  }
  return true;
}

const struct family family_gels = {
    describe, 4.0 / 3, .methods = {solve},
    .tuning = {PROBLEM_NEAR_IDENTITY, 19, OPERATION_GESV, .is_newer_than_profiles = true}};
