#include "src/lapack/eigen_accuracy.h"

#include <stdlib.h>
#include <string.h>

#include "src/lapack/check.h"
#include "src/lapack/eigen_arguments.h"

// Indexed by precision_is_double. The largest element is scaled to about the first, far above
// underflow and safely below overflow. One beyond the second, or its inverse, is for the CPU.
static const double scaled_sizes[] = {0x1p30, 0x1p300};
static const double largest_sizes[] = {0x1p100, 0x1p700};

// A row whose scale is this far below the largest makes a matrix graded. Single precision has few
// digits to lose, unless it is solved in double.
static const double least_scales[] = {1e-2, 1e-5};
static const double least_scale_when_widened = 1e-7;

static const double perturbation_roundings = 4;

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

static double power_of_two_below(double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  bits &= 0x7ff0000000000000U;
  memcpy(&value, &bits, sizeof bits);
  return value;
}

// The step's tolerance is the perturbation, in rounding errors.
static enum step_verdict prepare(const struct call *call, const struct step *step) {
  enum precision precision = step->views[DIAGONAL].precision;
  bool is_double = precision_is_double(precision);
  double largest = 0;
  for (int64_t j = 0; j < call->n; j++) {
    double of_column = view_load(&step->views[NORMS], j, NORM_LARGEST).real;
    if (of_column > largest) largest = of_column;
  }
  double most = largest_sizes[precision_is_double(call->precision)];
  if (largest > most || (largest > 0 && largest * most < 1)) return VERDICT_UNSUITED;
  double least_scale =
      precision == call->precision ? least_scales[is_double] : least_scale_when_widened;
  if (is_too_small(&step->views[ABSTOL], precision, largest) ||
      is_graded(step, largest, least_scale)) {
    return is_double ? VERDICT_UNSUITED : VERDICT_FAILED;
  }
  double epsilon = check_epsilon(precision);
  double *scale = step->views[SCALE].data;
  scale[SCALE_FACTOR] = largest > 0 ? scaled_sizes[is_double] / power_of_two_below(largest) : 1;
  scale[SCALE_NEGLIGIBLE] = epsilon * epsilon * largest;
  scale[SCALE_PERTURBATION] = step->tolerance * epsilon * largest;
  return VERDICT_PASSED;
}

struct view eigen_prepare(struct steps *out, struct view c, bool perturbs) {
  const struct view scale = steps_allocate(out, AREA_SHARED, PRECISION_D, SCALE_COUNT, 1);
  const struct view norms = compose_norms(out, c);
  const struct view diagonal = compose_diagonal(out, c);
  COMPOSE_HOST(out, prepare, 1 << SCALE, scale, norms, diagonal, out->small[EIGEN_ABSTOL])
      ->tolerance = perturbs ? perturbation_roundings : 0;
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
