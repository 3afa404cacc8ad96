#include "src/lapack/svd_values.h"

#include "src/base/arithmetic.h"
#include "src/lapack/check.h"
#include "src/lapack/svd_arguments.h"

// A value that is really 0 has a residual as large as itself.
static const double most_residual_share = 0.25;

static double value_at(const struct view *values, int64_t index) {
  return view_load(values, index, 0).real;
}

// Only the values of a cluster can be out of order, so insertion is quick.
static enum step_verdict sort(const struct call *call, const struct step *step) {
  const struct view *values = &step->views[0];
  int64_t *columns = view_integers(&step->views[1]);
  for (int64_t i = 0; i < call->k; i++) {
    double value = value_at(values, i);
    if (!__builtin_isfinite(value) || value < 0) return VERDICT_FAILED;
    int64_t at = i;
    for (; at > 0 && value_at(values, at - 1) < value; at--) {
      view_store(values, at, 0, value_at(values, at - 1), 0);
      columns[at] = columns[at - 1];
    }
    view_store(values, at, 0, __builtin_fabs(value), 0);  // Never -0.
    columns[at] = i;
  }
  return VERDICT_PASSED;
}

struct view svd_sort(struct steps *out, struct view values) {
  const struct view columns = steps_allocate(out, AREA_SHARED, PRECISION_D, values.rows, 1);
  COMPOSE_HOST(out, sort, 1 << 0 | 1 << 1, values, columns);
  return columns;
}

static double square_of(double real, double imaginary) {
  return real * real + imaginary * imaginary;
}

// Row i of the difference is the probes' view of T v - s u for value i alone. Programs count the
// values above max(m, n) rounding errors of the largest as the rank, which is a finer bound than
// the sum of all rows could hold one value to.
static enum step_verdict judge_residual(const struct call *call, const struct step *step) {
  const struct view *values = &step->views[0];
  double largest = value_at(values, 0);
  double null_bound = (double)max64(call->m, call->n) * check_epsilon(call->precision) * largest;
  double sum = 0;
  for (int64_t i = 0; i < call->k; i++) {
    double value = value_at(values, i);
    double residual = 0;
    double size = 0;
    for (int probe = 0; probe < PROBE_COUNT; probe++) {
      const struct scalar wanted = view_load(&step->views[1], i, probe);
      const struct scalar u = view_load(&step->views[2], i, probe);
      residual += square_of(wanted.real - value * u.real, wanted.imaginary - value * u.imaginary);
      size += square_of(value * u.real, value * u.imaginary);
    }
    if (value > null_bound && residual > most_residual_share * most_residual_share * size)
      return VERDICT_FAILED;
    sum += residual;
  }
  return check_within(__builtin_sqrt(sum / PROBE_COUNT / (double)call->k),
                      step->tolerance * largest);
}

void svd_check_residual(struct steps *out, struct view values, struct view vty, struct view uy,
                        double tolerance) {
  COMPOSE_HOST(out, judge_residual, 0, values, vty, uy)->tolerance = tolerance;
}

static enum step_verdict unscale(const struct call *call, const struct step *step) {
  double factor = value_at(&step->views[2], SCALE_FACTOR);
  for (int64_t i = 0; i < call->k; i++)
    view_store(&step->views[0], i, 0, value_at(&step->views[1], i) / factor, 0);
  return VERDICT_PASSED;
}

void svd_deliver_values(struct steps *out, struct view values, struct view scale) {
  COMPOSE_HOST(out, unscale, 1, out->small[SVD_VALUES], values, scale);
}
