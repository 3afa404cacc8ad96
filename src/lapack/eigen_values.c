#include "src/lapack/eigen_values.h"

#include "src/lapack/check.h"
#include "src/lapack/eigen_arguments.h"

static double value_at(const struct view *values, int64_t index) {
  return view_load(values, index, 0).real;
}

static enum step_verdict multiply_by_values(const struct call *call, const struct step *step) {
  const struct view *product = &step->views[0];
  for (int64_t i = 0; i < call->n; i++) {
    double value = value_at(&step->views[1], i);
    for (int column = 0; column < PROBE_COLUMNS; column++) {
      const struct scalar element = view_load(&step->views[2], i, column);
      view_store(product, i, column, value * element.real, value * element.imaginary);
    }
  }
  return VERDICT_PASSED;
}

struct view eigen_multiply_by_values(struct steps *out, struct view values, struct view probes) {
  const struct view product =
      steps_allocate(out, AREA_SHARED, probes.precision, probes.rows, PROBE_COLUMNS);
  COMPOSE_HOST(out, multiply_by_values, 1, product, values, probes);
  return product;
}

static double largest_size(const struct view *values) {
  double largest = 0;
  for (int64_t i = 0; i < values->rows; i++) {
    double size = __builtin_fabs(value_at(values, i));
    if (size > largest) largest = size;
  }
  return largest;
}

static enum step_verdict judge_residual(const struct call *call, const struct step *step) {
  (void)call;
  double norm = largest_size(&step->views[0]);
  return check_within(check_distance(&step->views[2], &step->views[3], NULL),
                      step->tolerance * norm * check_magnitude(&step->views[1], NULL));
}

void eigen_check_residual(struct steps *out, struct view values, struct view x, struct view wanted,
                          struct view found) {
  COMPOSE_HOST(out, judge_residual, 0, values, x, wanted, found)->tolerance =
      check_tolerance(values.precision, values.rows);
}

// The sums are wider than the values, so that their own rounding does not count.
static enum step_verdict judge_invariants(const struct call *call, const struct step *step) {
  long double trace_error = 0;
  long double value_squares = 0;
  long double element_squares = 0;
  for (int64_t i = 0; i < call->n; i++) {
    long double value = value_at(&step->views[0], i);
    long double length = view_load(&step->views[2], i, NORM_EUCLIDEAN).real;
    trace_error += value - view_load(&step->views[1], 0, i).real;
    value_squares += value * value;
    element_squares += length * length;
  }
  double norm = __builtin_sqrt((double)element_squares);
  double norm_error = __builtin_sqrt((double)value_squares) - norm;
  return check_within(__builtin_fabs((double)trace_error) + __builtin_fabs(norm_error),
                      step->tolerance * norm);
}

void eigen_check_invariants(struct steps *out, struct view values, struct view diagonal,
                            struct view norms) {
  COMPOSE_HOST(out, judge_invariants, 0, values, diagonal, norms)->tolerance =
      check_tolerance(values.precision, values.rows);
}

// cuSOLVER leaves the values of a cluster out of order at times. Few are, so insertion is quick.
static void sort_columns(const struct view *values, int64_t *columns) {
  for (int64_t i = 0; i < values->rows; i++) {
    int64_t at = i;
    for (; at > 0 && value_at(values, columns[at - 1]) > value_at(values, i); at--)
      columns[at] = columns[at - 1];
    columns[at] = i;
  }
}

static bool is_in_range(const struct call *call, int64_t index, double value) {
  const int64_t *integers = call->lapack.integers;
  if (eigen_range(call) == RANGE_VALUES)
    return value > call->alpha.real && value <= call->beta.real;
  return eigen_range(call) == RANGE_ALL ||
         (index >= integers[EIGEN_IL] - 1 && index < integers[EIGEN_IU]);
}

// An error in B grows in the values by B's condition, which shows in how much its pivots cancel.
static double error_growth(const struct view *of_b, const struct view *of_factor) {
  double growth = 1;
  for (int64_t j = 0; j < of_b->columns; j++) {
    double root = view_load(of_factor, 0, j).real;
    double cancellation = view_load(of_b, 0, j).real / (root * root);
    if (cancellation > growth) growth = cancellation;
  }
  return growth;
}

static enum step_verdict judge_bounds(const struct call *call, const struct step *step) {
  const struct view *values = &step->views[0];
  double factor = value_at(&step->views[1], SCALE_FACTOR);
  double doubt = step->tolerance * error_growth(&step->views[2], &step->views[3]) *
                 (largest_size(values) / factor);
  for (int64_t i = 0; i < call->n; i++) {
    double value = value_at(values, i) / factor;
    if (__builtin_fabs(value - call->alpha.real) <= doubt ||
        __builtin_fabs(value - call->beta.real) <= doubt) {
      return VERDICT_UNSUITED;
    }
  }
  return VERDICT_PASSED;
}

void eigen_refuse_values_at_bounds(struct steps *out, struct view values, struct view scale) {
  const struct view b = compose_operand(out, OPERAND_B);
  const struct view of_factor = b.rows ? compose_diagonal(out, b) : b;
  COMPOSE_HOST(out, judge_bounds, 0, values, scale, view_diagonal(b), of_factor)->tolerance =
      check_tolerance(out->call->precision, values.rows);
}

static enum step_verdict write_support(const struct call *call, const struct step *step) {
  for (int64_t i = 0; i < 2 * call->n; i++) view_integers(&step->views[0])[i] = i % 2 ? call->n : 1;
  return VERDICT_PASSED;
}

void eigen_write_support(struct steps *out) {
  COMPOSE_HOST(out, write_support, 1, out->small[EIGEN_SUPPORT]);
}

enum { COLUMNS, SELECTED, FOUND, VALUES, SCALE };  // The views of `select_values`.

static enum step_verdict select_values(const struct call *call, const struct step *step) {
  const struct view *values = &step->views[VALUES];
  int64_t *columns = view_integers(&step->views[COLUMNS]);
  double factor = value_at(&step->views[SCALE], SCALE_FACTOR);
  int64_t found = 0;
  sort_columns(values, columns);
  for (int64_t i = 0; i < call->n; i++) {
    double value = value_at(values, columns[i]) / factor;
    if (!precision_is_double(call->precision)) value = (float)value;
    if (!__builtin_isfinite(value)) return VERDICT_UNSUITED;
    if (!is_in_range(call, i, value)) continue;
    view_store(&step->views[SELECTED], found, 0, value, 0);
    columns[found++] = columns[i];
  }
  if (step->views[FOUND].rows) *view_integers(&step->views[FOUND]) = found;
  return VERDICT_PASSED;
}

struct view eigen_select(struct steps *out, struct view values, struct view scale) {
  const struct view columns = steps_allocate(out, AREA_SHARED, PRECISION_D, values.rows, 1);
  COMPOSE_HOST(out, select_values, 1 << COLUMNS | 1 << SELECTED | 1 << FOUND, columns,
               out->small[EIGEN_VALUES], out->small[EIGEN_FOUND], values, scale);
  return columns;
}
