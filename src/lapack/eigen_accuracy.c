#include "src/lapack/eigen_accuracy.h"

#include <stdlib.h>

#include "src/lapack/check.h"
#include "src/lapack/eigen_arguments.h"
#include "src/lapack/scaling.h"

// A row whose scale is this far below the largest makes a matrix graded.
static const double least_scale_in_double = 1e-5;

enum { SCALE, NORMS, DIAGONAL, ABSTOL };  // The views of `prepare`.

static int by_value(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// In A = D H D with H well scaled, row i has the scale d_i^2, which its diagonal element shows, or
// else the square of its largest element over the matrix's. A matrix of rank one has a few small
// rows by chance: a share f of them lie below about f^2 of the largest. So a small row counts
// only if its diagonal element is its largest, or if there are far more of them than that.
// Overwrites the Euclidean norms.
static bool is_graded(const struct step *step, double largest, double least_scale) {
  const struct view *norms = &step->views[NORMS];
  double *scales = view_address(norms, 0, NORM_EUCLIDEAN);
  int64_t count = 0;
  for (int64_t i = 0; i < norms->rows; i++) {
    if (view_load(norms, i, NORM_LARGEST).real == 0) continue;
    double row = view_load(norms, i, NORM_LARGEST).real / largest;
    double diagonal = __builtin_fabs(view_load(&step->views[DIAGONAL], 0, i).real) / largest;
    double scale = diagonal > row * row ? diagonal : row * row;
    if (scale >= least_scale) continue;
    if (diagonal == row) return true;
    scales[count++] = scale;
  }
  qsort(scales, (size_t)count, sizeof *scales, by_value);
  for (int64_t i = 0; i < count; i++) {
    double share = (double)(i + 1) / (double)norms->rows;
    if (scales[i] < least_scale * share * share) return true;
  }
  return false;
}

static bool is_too_small(const struct view *abstol, enum precision precision, double norm) {
  double asked = abstol->rows ? view_load(abstol, 0, 0).real : 0;
  return asked > 0 && asked < check_epsilon(precision) * norm;
}

// The step's tolerance is not 0 if it is to perturb.
static enum step_verdict prepare(const struct call *call, const struct step *step) {
  enum precision precision = step->views[DIAGONAL].precision;
  double largest = scaling_largest(&step->views[NORMS]);
  if (!scaling_is_possible(call, largest)) return VERDICT_UNSUITED;
  double least_scale = scaling_least_scale(call, precision, least_scale_in_double);
  if (is_too_small(&step->views[ABSTOL], precision, largest) ||
      is_graded(step, largest, least_scale)) {
    return scaling_verdict_on_graded(precision);
  }
  scaling_choose(&step->views[SCALE], precision, largest, step->tolerance != 0);
  return VERDICT_PASSED;
}

struct view eigen_prepare(struct steps *out, struct view c, bool perturbs) {
  const struct view scale = steps_allocate(out, AREA_SHARED, PRECISION_D, SCALE_COUNT, 1);
  const struct view norms = compose_norms(out, c);
  const struct view diagonal = compose_diagonal(out, c);
  COMPOSE_HOST(out, prepare, 1 << SCALE, scale, norms, diagonal, out->small[EIGEN_ABSTOL])
      ->tolerance = perturbs;
  COMPOSE(out, STEP_SCALE, view_as(c, c.part, FORM_PLAIN), scale);
  return scale;
}

// For type 1 each quotient lies among the eigenvalues; for the others a product stands in.
static enum step_verdict judge_tolerance(const struct call *call, const struct step *step) {
  for (int64_t j = 0; j < call->n; j++) {
    double a = __builtin_fabs(view_load(&step->views[1], 0, j).real);
    double b = eigen_is_generalised(call) ? view_load(&step->views[2], 0, j).real : 1;
    if (is_too_small(&step->views[0], PRECISION_D, eigen_type(call) == 1 ? a / b : a * b))
      return VERDICT_UNSUITED;
  }
  return VERDICT_PASSED;
}

void eigen_screen_tolerance(struct steps *out) {
  COMPOSE_HOST(out, judge_tolerance, 0, out->small[EIGEN_ABSTOL],
               view_diagonal(compose_operand(out, OPERAND_A)),
               view_diagonal(compose_operand(out, OPERAND_B)));
}
