#include "src/lapack/svd_accuracy.h"

#include "src/lapack/scaling.h"
#include "src/lapack/svd_arguments.h"

// Columns of data in unlike units differ by several decades, and are not graded.
static const double least_scale_in_double = 1e-7;
// Unless they fall in order, for the CPU library then keeps each value's own accuracy.
static const double least_scale_in_order = 3e-3;
static const double least_fall_between_quarters = 10;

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

// Compares the first quarter of the lines that decide the values with all from the last quarter on.
static bool falls_in_order(const struct call *call, const struct view *norms) {
  int64_t quarter = (svd_order(call) + 3) / 4;
  struct view first = *norms;
  first.rows = quarter;
  struct view last = *norms;
  last.data = view_address(norms, svd_order(call) - quarter, 0);
  last.rows -= svd_order(call) - quarter;
  double largest_of_last = scaling_largest(&last);
  return largest_of_last > 0 &&
         count_above(&first, least_fall_between_quarters * largest_of_last) == quarter;
}

// The CPU library first reduces so many lines to a triangle, whose scales then fall in order.
static bool are_reduced_by_qr(const struct call *call, const struct view *norms) {
  return norms->rows >= svd_order(call) * 8 / 5;
}

static bool cpu_does_better(const struct call *call, enum precision precision,
                            const struct view *norms, double largest) {
  bool is_in_order = are_reduced_by_qr(call, norms) || falls_in_order(call, norms);
  double in_double = is_in_order ? least_scale_in_order : least_scale_in_double;
  return is_graded(call, norms, largest * scaling_least_scale(call, precision, in_double));
}

// The step's tolerance is not 0 if it is to perturb.
static enum step_verdict prepare(const struct call *call, const struct step *step) {
  enum precision precision = step->views[METHOD].precision;
  double largest = scaling_largest(&step->views[COLUMN_NORMS]);
  if (!scaling_is_possible(call, largest)) return VERDICT_UNSUITED;
  if (cpu_does_better(call, precision, &step->views[COLUMN_NORMS], largest) ||
      cpu_does_better(call, precision, &step->views[ROW_NORMS], largest)) {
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
