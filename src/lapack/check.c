#include "src/lapack/check.h"

// Sums of squares must neither overflow nor vanish.
static const double largest_single = 0x1p50;
static const double largest_double = 0x1p400;

// A pivot is in doubt below this many rounding errors, times the root of the order, of its scale.
static const double doubtful_roundings = 16;

double check_tolerance(enum precision precision, int64_t terms) {
  return (32 + 2 * __builtin_sqrt((double)terms)) * check_epsilon(precision);
}

bool check_pivot_is_doubtful(enum precision precision, int64_t order, double relative_size) {
  return !(relative_size >
           doubtful_roundings * __builtin_sqrt((double)order) * check_epsilon(precision));
}

bool check_is_ordinary(enum precision precision, double magnitude) {
  double most = precision_is_double(precision) ? largest_double : largest_single;
  return magnitude == 0 || (magnitude <= most && magnitude * most >= 1);
}

static enum step_verdict judge_input(const struct call *call, const struct step *step) {
  const struct view *norms = &step->views[0];
  double largest = 0;
  for (int64_t j = 0; j < norms->rows; j++) {
    double of_column = view_load(norms, j, NORM_LARGEST).real;
    if (of_column > largest) largest = of_column;
  }
  return check_is_ordinary(call->precision, largest) ? VERDICT_PASSED : VERDICT_UNSUITED;
}

void check_norms_of_input(struct steps *out, struct view norms) {
  COMPOSE_HOST(out, judge_input, 0, norms);
}

// No element is near 0, so that every column of a matrix counts. The same row gets the same
// numbers in every call.
void check_draw_row(const struct view *probes, int64_t row, double size) {
  enum { BITS = 64 / PROBE_COUNT };
  uint64_t random = ((uint64_t)row + 1) * 0x9e3779b97f4a7c15U;
  for (int round = 0; round < 2; round++) random = (random ^ random >> 31) * 0xd6e8feb86659fd93U;
  random ^= random >> 32;
  for (int probe = 0; probe < PROBE_COUNT; probe++, random >>= BITS) {
    double value = (double)(random % (1 << BITS)) / (1 << (BITS - 1)) - 1;
    view_store(probes, row, probe, size * (value + __builtin_copysign(0.5, value)), 0);
  }
  view_store(probes, row, PROBE_MAGNITUDE, size, 0);
}

static enum step_verdict draw_unit_probes(const struct call *call, const struct step *step) {
  (void)call;
  const struct view *probes = &step->views[0];
  for (int64_t i = 0; i < probes->rows; i++) check_draw_row(probes, i, 1);
  return VERDICT_PASSED;
}

struct view check_unit_probes(struct steps *out, enum precision precision, int64_t rows) {
  const struct view probes = steps_allocate(out, AREA_SHARED, precision, rows, PROBE_COLUMNS);
  COMPOSE_HOST(out, draw_unit_probes, 1, probes);
  return probes;
}

static enum step_verdict draw_column_probes(const struct call *call, const struct step *step) {
  const struct view *probes = &step->views[0];
  const struct view *norms = &step->views[1];
  for (int64_t j = 0; j < probes->rows; j++) {
    if (!check_is_ordinary(call->precision, view_load(norms, j, NORM_LARGEST).real))
      return VERDICT_UNSUITED;
    double norm = view_load(norms, j, NORM_EUCLIDEAN).real;
    check_draw_row(probes, j, norm > 0 ? 1 / norm : 1);
  }
  return VERDICT_PASSED;
}

void check_draw_column_probes(struct steps *out, struct view probes, struct view norms) {
  COMPOSE_HOST(out, draw_column_probes, 1, probes, norms);
}

struct view check_column_probes(struct steps *out, enum precision precision, struct view norms) {
  const struct view probes = steps_allocate(out, AREA_SHARED, precision, norms.rows, PROBE_COLUMNS);
  check_draw_column_probes(out, probes, norms);
  return probes;
}

struct view check_multiply(struct steps *out, struct view matrix, struct view probes,
                           enum area area) {
  const struct view product = steps_allocate(
      out, area, probes.precision, matrix.transpose ? matrix.columns : matrix.rows, PROBE_COLUMNS);
  COMPOSE(out, STEP_PROBE, matrix, probes, product);
  return product;
}

void check_add_product(struct steps *out, struct view matrix, struct view probes, struct view sum,
                       bool is_first_term) {
  if (matrix.rows)
    COMPOSE(out, STEP_PROBE, matrix, probes, sum, is_first_term ? (struct view){0} : sum);
}

static double weight_of(const struct view *weights, int64_t row) {
  return weights ? view_load(weights, row, PROBE_MAGNITUDE).real : 1;
}

double check_distance(const struct view *a, const struct view *b, const struct view *weights) {
  double sum = 0;
  for (int64_t i = 0; i < a->rows; i++) {
    double weight = weight_of(weights, i);
    for (int probe = 0; probe < PROBE_COUNT; probe++) {
      const struct scalar x = view_load(a, i, probe);
      const struct scalar y = b ? view_load(b, i, probe) : (struct scalar){0};
      double real = weight * (x.real - y.real);
      double imaginary = weight * (x.imaginary - y.imaginary);
      sum += real * real + imaginary * imaginary;
    }
  }
  return __builtin_sqrt(sum / PROBE_COUNT);
}

double check_magnitude(const struct view *probes, const struct view *weights) {
  double sum = 0;
  for (int64_t i = 0; i < probes->rows; i++) {
    double size = weight_of(weights, i) * view_load(probes, i, PROBE_MAGNITUDE).real;
    sum += size * size;
  }
  return __builtin_sqrt(sum);
}

enum step_verdict check_within(double error, double bound) {
  return error <= bound && bound <= DBL_MAX ? VERDICT_PASSED : VERDICT_FAILED;
}

static enum step_verdict judge_close(const struct call *call, const struct step *step) {
  (void)call;
  const struct view *measure = &step->views[0];
  return check_within(check_distance(measure, &step->views[1], NULL),
                      step->tolerance * check_magnitude(measure, NULL));
}

void check_close(struct steps *out, struct view measure, struct view other, double tolerance) {
  COMPOSE_HOST(out, judge_close, 0, measure, other)->tolerance = tolerance;
}
