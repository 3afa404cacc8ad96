// LU with partial pivoting: getrf, getrs, gesv and getri.
#include "src/lapack/lu.h"

#include "src/call/interchange.h"
#include "src/lapack/check.h"
#include "src/lapack/shapes.h"
#include "src/lapack/singular.h"
#include "src/lapack/triangular.h"

static struct small_array pivots_of(const struct call *call, enum access access) {
  return (struct small_array){SMALL_INTEGERS, min64(call->m, call->n), access};
}

static void describe_getrf(const struct call *call, struct family_shape *shape) {
  shape->operands[OPERAND_A] = shape_of_matrix(call, ACCESS_UPDATED);
  shape->small[LU_PIVOTS] = pivots_of(call, ACCESS_WRITTEN);
  shape->flop_share = shape_rectangular_share(call);
}

static void describe_getrs(const struct call *call, struct family_shape *shape) {
  shape->operands[OPERAND_A] = shape_of_matrix(call, ACCESS_READ);
  shape->operands[OPERAND_B] = shape_of_right_sides(call);
  shape->small[LU_PIVOTS] = pivots_of(call, ACCESS_READ);
}

static void describe_gesv(const struct call *call, struct family_shape *shape) {
  double n = (double)call->n;
  shape->operands[OPERAND_A] = shape_of_matrix(call, ACCESS_UPDATED);
  shape->operands[OPERAND_B] = shape_of_right_sides(call);
  shape->small[LU_PIVOTS] = pivots_of(call, ACCESS_WRITTEN);
  shape->volume = n * n * (n + 3 * (double)call->k);
}

static void describe_getri(const struct call *call, struct family_shape *shape) {
  shape->operands[OPERAND_A] = shape_of_matrix(call, ACCESS_UPDATED);
  shape->small[LU_PIVOTS] = pivots_of(call, ACCESS_READ);
  shape->least_work[0] = max64(call->n, 1);
}

bool lu_pivots_are_possible(const struct view *pivots, int64_t rows) {
  for (int64_t i = 0; i < pivots->rows; i++) {
    if (view_integers(pivots)[i] <= i || view_integers(pivots)[i] > rows) return false;
  }
  return true;
}

static enum step_verdict permute(const struct call *call, const struct step *step) {
  if (!lu_pivots_are_possible(&step->views[1], call->m)) return VERDICT_FAILED;
  interchange_rows(&step->views[0], &step->views[1], false);
  return VERDICT_PASSED;
}

static enum step_verdict judge_given_pivots(const struct call *call, const struct step *step) {
  return lu_pivots_are_possible(&step->views[0], call->m) ? VERDICT_PASSED : VERDICT_UNSUITED;
}

// Whether a pivot is exactly 0, and so `info` too, depends on the library's order of operations.
static enum step_verdict judge_pivot_sizes(const struct call *call, const struct step *step) {
  const struct view *diagonal = &step->views[0];
  for (int64_t j = 0; j < diagonal->columns; j++) {
    const struct scalar pivot = view_load(diagonal, 0, j);
    double size = __builtin_fabs(pivot.real) + __builtin_fabs(pivot.imaginary);
    if (check_pivot_is_doubtful(call->precision, min64(call->m, call->n),
                                size / view_load(&step->views[1], j, NORM_LARGEST).real)) {
      return VERDICT_UNSUITED;
    }
  }
  return VERDICT_PASSED;
}

// The elements grow with the order, so the error is in proportion to it, as in LAPACK's own test.
static double factor_tolerance(const struct call *call) {
  double order = (double)min64(call->m, call->n);
  return (32 + order / (precision_is_complex(call->precision) ? 2 : 4)) *
         check_epsilon(call->precision);
}

void lu_check_factors(struct steps *out, struct view ax, struct view pivots, struct view lux,
                      struct view diagonal, struct view norms) {
  COMPOSE_HOST(out, permute, 0, ax, pivots);
  check_close(out, ax, lux, factor_tolerance(out->call));
  COMPOSE_HOST(out, judge_pivot_sizes, 0, diagonal, norms);
}

static bool factor(struct steps *out, const struct call *call) {
  const struct view a = compose_operand(out, OPERAND_A);
  const struct view pivots = out->small[LU_PIVOTS];
  const struct view norms = compose_norms(out, a);
  const struct view unit = check_unit_probes(out, a.precision, call->n);
  const struct view x = check_column_probes(out, a.precision, norms);
  const struct view ax = check_multiply(out, a, x, AREA_SHARED);
  if (call->m == call->n) singular_refuse_plain_cases(out, a, unit, ax);
  COMPOSE(out, STEP_GETRF, a, pivots);
  const struct view ux = check_multiply(out, lu_factor_u(a), x, AREA_SCRATCH);
  const struct view lux = check_multiply(out, lu_factor_l(a), ux, AREA_SHARED);
  lu_check_factors(out, ax, pivots, lux, compose_diagonal(out, a), norms);
  return true;
}

// L (U (X s)) = P B s, or U' (L' (P X s)) = B s
void lu_solve(struct steps *out, enum transpose transpose, struct view b) {
  const struct view a = compose_operand(out, OPERAND_A);
  const struct view pivots = out->small[LU_PIVOTS];
  const struct view s = check_column_probes(out, b.precision, compose_norms(out, b));
  const struct view bs = check_multiply(out, b, s, AREA_SHARED);
  COMPOSE(out, STEP_GETRS, view_transposed(a, transpose), pivots, b);
  struct view product = check_multiply(out, b, s, transpose ? AREA_SHARED : AREA_SCRATCH);
  if (transpose) COMPOSE_HOST(out, permute, 1, product, pivots);
  const struct view first = view_transposed(transpose ? lu_factor_l(a) : lu_factor_u(a), transpose);
  const struct view second =
      view_transposed(transpose ? lu_factor_u(a) : lu_factor_l(a), transpose);
  product = check_multiply(out, first, product, AREA_SCRATCH);
  product = check_multiply(out, second, product, AREA_SHARED);
  if (!transpose) COMPOSE_HOST(out, permute, 0, bs, pivots);
  check_close(out, product, bs, check_tolerance(a.precision, a.rows));
}

static void check_given_factors(struct steps *out) {
  COMPOSE_HOST(out, judge_given_pivots, 0, out->small[LU_PIVOTS]);
  check_input(out, compose_operand(out, OPERAND_A));
}

static bool solve(struct steps *out, const struct call *call) {
  check_given_factors(out);
  lu_solve(out, call->transa, compose_operand(out, OPERAND_B));
  return true;
}

static bool factor_and_solve(struct steps *out, const struct call *call) {
  factor(out, call);
  lu_solve(out, TRANSPOSE_NONE, compose_operand(out, OPERAND_B));
  return true;
}

// Solves for the inverse's transpose, so that X A - I is small, as LAPACK has it.
static bool invert(struct steps *out, const struct call *call) {
  const struct view a = compose_operand(out, OPERAND_A);
  const struct view x = steps_allocate(out, AREA_SCRATCH, a.precision, call->n, call->n);
  triangular_refuse_singular(out, lu_factor_u(a));
  check_given_factors(out);
  COMPOSE(out, STEP_IDENTITY, x);
  lu_solve(out, TRANSPOSE_PLAIN, x);
  COMPOSE(out, STEP_COPY, view_transposed(x, TRANSPOSE_PLAIN), a);
  return true;
}

static enum step_verdict unpermute(const struct call *call, const struct step *step) {
  (void)call;
  interchange_rows(&step->views[0], &step->views[1], true);
  return VERDICT_PASSED;
}

// The pivots of a trailing block count from its own first row.
static enum step_verdict adopt_trailing_pivots(const struct call *call, const struct step *step) {
  (void)call;
  const struct view *pivots = &step->views[1];
  for (int64_t i = 0; i < pivots->rows; i++) view_integers(pivots)[i] += pivots->row;
  interchange_rows(&step->views[0], pivots, false);
  return VERDICT_PASSED;
}

// The columns that arrived are final but for the later row interchanges, which the CPU chooses
// anew. They have had those up to the end of their panel.
static void resume_factoring(struct steps *out, int64_t columns, int64_t panel_end) {
  const struct call *call = out->call;
  const struct view a = compose_operand(out, OPERAND_A);
  int64_t order = min64(call->m, call->n);
  int64_t done = min64(columns, order);
  const struct view arrived = view_columns(a, 0, done);
  const struct view rest = view_columns(a, columns, call->n);
  const struct view later_pivots = view_rows(out->small[LU_PIVOTS], done, order);
  COMPOSE_HOST(out, unpermute, 0, arrived,
               view_rows(out->small[LU_PIVOTS], done, min64(panel_end, order)));
  COMPOSE_HOST(out, permute, 0, rest, view_rows(out->small[LU_PIVOTS], 0, done));
  compose_triangular(out, OPERATION_TRSM, SIDE_LEFT, lu_factor_l(view_rows(arrived, 0, done)),
                     view_rows(rest, 0, done));
  if (done == order) return;
  compose_subtract(out, view_rows(arrived, done, call->m), view_rows(rest, 0, done),
                   view_rows(rest, done, call->m));
  COMPOSE(out, STEP_GETRF, view_rows(rest, done, call->m), later_pivots);
  COMPOSE_HOST(out, adopt_trailing_pivots, 0, arrived, later_pivots);
}

static void resume(struct steps *out, const struct arrival *done) {
  const struct call *call = out->call;
  const struct view a = compose_operand(out, OPERAND_A);
  const struct view b = compose_operand(out, OPERAND_B);
  if (call_writes(call, OPERAND_A) && done->columns[OPERAND_A] < call->n)
    resume_factoring(out, done->columns[OPERAND_A], done->panel_end);
  if (done->columns[OPERAND_B] < b.columns) {
    COMPOSE(out, STEP_GETRS, view_transposed(a, call->transa), out->small[LU_PIVOTS],
            view_columns(b, done->columns[OPERAND_B], b.columns));
  }
}

const struct family family_getrf = {
    describe_getrf,      2.0 / 3,
    .methods = {factor}, .by_panels = lu_by_panels,
    .resume = resume,    .tuning = {PROBLEM_NEAR_PERMUTATION, 1, OPERATION_GETRF}};

const struct family family_getrs = {describe_getrs,
                                    2,
                                    .methods = {solve},
                                    .by_panels = lu_by_panels,
                                    .resume = resume,
                                    .takes_factors = true,
                                    .tuning = {PROBLEM_FACTORS, 7, OPERATION_GETRS}};

const struct family family_gesv = {describe_gesv,
                                   2.0 / 3,
                                   .methods = {factor_and_solve},
                                   .by_panels = lu_by_panels,
                                   .resume = resume,
                                   .tuning = {PROBLEM_NEAR_PERMUTATION, 5, OPERATION_GETRF}};

const struct family family_getri = {
    describe_getri, 4.0 / 3, .methods = {invert}, .takes_factors = true,
    .tuning = {PROBLEM_FACTORS, 13, OPERATION_GETRF, .is_newer_than_profiles = true}};
