#include "src/lapack/svd_accuracy.h"

#include "src/lapack/scaling.h"
#include "src/lapack/svd_arguments.h"

// Columns of data in unlike units differ by several decades, and are not graded.
static const double least_scale_in_double = 1e-7;

// The views of the steps here. The last is absent, and gives only the precision of the method.
enum { SCALE, COLUMN_NORMS, ROW_NORMS, METHOD };

// The rows or columns with an element above `size`.
static int64_t count_above(const struct view *norms, double size) {
  int64_t count = 0;
  for (int64_t i = 0; i < norms->rows; i++) count += view_load(norms, i, NORM_LARGEST).real > size;
  return count;
}

// Small rows make no small singular value where there is a large row for each value.
static bool is_graded(const struct call *call, const struct view *norms, double least_size) {
  int64_t large = count_above(norms, least_size);
  return large < svd_order(call) && large < count_above(norms, 0);
}

// The step's tolerance is not 0 if it is to perturb.
static enum step_verdict prepare(const struct call *call, const struct step *step) {
  enum precision precision = step->views[METHOD].precision;
  double largest = scaling_largest(&step->views[COLUMN_NORMS]);
  if (!scaling_is_possible(call, largest)) return VERDICT_UNSUITED;
  double least_size = largest * scaling_least_scale(call, precision, least_scale_in_double);
  if (is_graded(call, &step->views[COLUMN_NORMS], least_size) ||
      is_graded(call, &step->views[ROW_NORMS], least_size)) {
    return scaling_verdict_on_graded(precision);
  }
  scaling_choose(&step->views[SCALE], precision, largest, step->tolerance != 0);
  return VERDICT_PASSED;
}

// Spares the polar solver a matrix whose rank is plainly deficient.
static enum step_verdict refuse_zero_lines(const struct call *call, const struct step *step) {
  bool has_enough = count_above(&step->views[COLUMN_NORMS], 0) >= svd_order(call) &&
                    count_above(&step->views[ROW_NORMS], 0) >= svd_order(call);
  return has_enough ? VERDICT_PASSED : VERDICT_FAILED;
}

struct view svd_prepare(struct steps *out, struct view t, struct view adjoint,
                        enum primitive solver, bool perturbs) {
  const struct view scale = steps_allocate(out, AREA_SHARED, PRECISION_D, SCALE_COUNT, 1);
  const struct view columns = compose_norms(out, t);
  const struct view rows = compose_norms(out, adjoint);
  const struct view precision_only = {t.precision};
  COMPOSE_HOST(out, prepare, 1 << SCALE, scale, columns, rows, precision_only)->tolerance =
      perturbs;
  if (solver == STEP_GESVDP) COMPOSE_HOST(out, refuse_zero_lines, 0, scale, columns, rows);
  COMPOSE(out, STEP_SCALE, t, scale);
  return scale;
}
