#include "src/lapack/svd_values.h"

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
  for (int64_t i = 0; i < svd_order(call); i++) {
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

enum { VALUES, VTY, UY };  // The views of the two judges.

struct squares {
  double residual, size;
};

// Those of T v - s u and of s u for one value, as the probes see them.
static struct squares squares_at(const struct step *step, int64_t index) {
  double value = value_at(&step->views[VALUES], index);
  struct squares sums = {0, 0};
  for (int probe = 0; probe < PROBE_COUNT; probe++) {
    const struct scalar wanted = view_load(&step->views[VTY], index, probe);
    const struct scalar u = view_load(&step->views[UY], index, probe);
    sums.residual +=
        square_of(wanted.real - value * u.real, wanted.imaginary - value * u.imaginary);
    sums.size += square_of(value * u.real, value * u.imaginary);
  }
  return sums;
}

static enum step_verdict judge_residual(const struct call *call, const struct step *step) {
  double sum = 0;
  for (int64_t i = 0; i < svd_order(call); i++) sum += squares_at(step, i).residual;
  return check_within(__builtin_sqrt(sum / PROBE_COUNT / (double)svd_order(call)),
                      step->tolerance * value_at(&step->views[VALUES], 0));
}

// The sum over all values is too coarse to show that one null value has been raised.
static enum step_verdict judge_each_value(const struct call *call, const struct step *step) {
  const struct view *values = &step->views[VALUES];
  double null_bound = step->tolerance * check_epsilon(call->precision) * value_at(values, 0);
  for (int64_t i = 0; i < values->rows && value_at(values, i) > null_bound; i++) {
    const struct squares squares = squares_at(step, i);
    if (squares.residual > most_residual_share * most_residual_share * squares.size)
      return VERDICT_FAILED;
  }
  return VERDICT_PASSED;
}

void svd_check_residual(struct steps *out, struct view values, struct view vty, struct view uy,
                        double tolerance, double null_roundings) {
  COMPOSE_HOST(out, judge_residual, 0, values, vty, uy)->tolerance = tolerance;
  COMPOSE_HOST(out, judge_each_value, 0, values, vty, uy)->tolerance = null_roundings;
}

static enum step_verdict unscale(const struct call *call, const struct step *step) {
  double factor = value_at(&step->views[2], SCALE_FACTOR);
  for (int64_t i = 0; i < svd_order(call); i++)
    view_store(&step->views[0], i, 0, value_at(&step->views[1], i) / factor, 0);
  return VERDICT_PASSED;
}

void svd_deliver_values(struct steps *out, struct view values, struct view scale) {
  COMPOSE_HOST(out, unscale, 1, out->small[SVD_VALUES], values, scale);
}
