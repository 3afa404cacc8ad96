// Cholesky: potrf, potrs and posv.
//
// Programs call potrf to learn whether a matrix is positive definite, and a CPU library that meets
// a bad pivot early returns at once. So leading blocks are tried first, on copies: small ones on
// the CPU, and larger ones on the device while the rest of the matrix goes up.
#include "src/lapack/cholesky.h"

#include "src/base/arithmetic.h"
#include "src/lapack/check.h"
#include "src/lapack/shapes.h"

enum {
  QUICK_ORDER = 48,  // Takes microseconds, on one thread.
  // CPU libraries factor a first block of up to this order before they touch the rest. After that
  // they update the whole matrix, which takes longer than a wasted upload.
  FIRST_BLOCK = 512,
  SMALLEST_DEVICE_BLOCK = 320,
  // The factorisation of a block this many times smaller hides behind the upload of doubles.
  FIRST_FRACTION = 6,
  SECOND_FRACTION = 4,
  THOROUGH_FRACTION = 8,
};

#define BYTES_UP_IN_A_MILLISECOND (32 * MIB)
#define MOST_BYTES_OF_A_COPY (256 * MIB)

static void describe_potrf(const struct call *call, struct family_shape *shape) {
  shape->operands[OPERAND_A] = shape_of_matrix(call, ACCESS_UPDATED);
  shape->is_hermitian = true;
}

// The factor is a triangular matrix, whose diagonal may be complex.
static void describe_potrs(const struct call *call, struct family_shape *shape) {
  shape->operands[OPERAND_A] = shape_of_matrix(call, ACCESS_READ);
  shape->operands[OPERAND_B] = shape_of_right_sides(call);
}

static void describe_posv(const struct call *call, struct family_shape *shape) {
  double n = (double)call->n;
  describe_potrf(call, shape);
  shape->operands[OPERAND_B] = shape_of_right_sides(call);
  shape->volume = n * n * (n + 6 * (double)call->k);
}

static struct view diagonal_block(struct view a, int64_t first, int64_t end) {
  return view_as(view_block(a, first, first, end - first, end - first), a.part, FORM_PLAIN);
}

static void try_leading_block(struct steps *out, struct view a, int64_t order) {
  const struct view copy =
      compose_copy(out, diagonal_block(a, 0, order), AREA_SCRATCH, a.precision);
  COMPOSE(out, STEP_POTRF, copy);
  steps_add(out, (struct step){STEP_HOST});
}

// Also draws the probes, if there are any, so that each row and column has the same weight.
static enum step_verdict judge_diagonal(const struct call *call, const struct step *step) {
  const struct view *diagonal = &step->views[0];
  for (int64_t j = 0; j < diagonal->columns; j++) {
    double value = view_load(diagonal, 0, j).real;
    if (!(value > 0 && check_is_ordinary(call->precision, value))) return VERDICT_UNSUITED;
    if (step->views[1].rows) check_draw_row(&step->views[1], j, 1 / __builtin_sqrt(value));
  }
  return VERDICT_PASSED;
}

void cholesky_screen(struct steps *out, struct view a, bool is_thorough) {
  int64_t most = is_thorough ? max64(FIRST_BLOCK, a.rows / THOROUGH_FRACTION) : QUICK_ORDER;
  if (FIRST_BLOCK * a.rows * precision_bytes(a.precision) > BYTES_UP_IN_A_MILLISECOND)
    most = max64(most, FIRST_BLOCK);
  most = min64(most, a.rows / 2);
  for (int64_t order = 0; order < most;) {
    order = clamp64(3 * order, QUICK_ORDER, most);
    try_leading_block(out, a, order);
  }
  if (is_thorough) COMPOSE_HOST(out, judge_diagonal, 0, view_diagonal(a));
}

static void screen(struct steps *out, const struct call *call, bool is_thorough) {
  (void)call;
  cholesky_screen(out, compose_operand(out, OPERAND_A), is_thorough);
}

static enum step_verdict judge_factor(const struct call *call, const struct step *step) {
  const struct view *x = &step->views[0];
  const struct view *ax = &step->views[1];
  const struct view *ggx = &step->views[2];
  const struct view *diagonal = &step->views[3];
  double magnitude = check_magnitude(ax, x);
  if (!(magnitude <= DBL_MAX)) return VERDICT_UNSUITED;  // NaN or an infinity was in A.
  if (check_within(check_distance(ax, ggx, x), step->tolerance * magnitude)) return VERDICT_FAILED;
  for (int64_t j = 0; j < diagonal->columns; j++) {
    double root = view_load(diagonal, 0, j).real * view_load(x, j, PROBE_MAGNITUDE).real;
    if (root < 0) return VERDICT_FAILED;
    if (check_pivot_is_doubtful(call->precision, call->n, root * root)) return VERDICT_UNSUITED;
  }
  return VERDICT_PASSED;
}

void cholesky_draw_probes(struct steps *out, struct view a, struct view x) {
  COMPOSE_HOST(out, judge_diagonal, 2, view_diagonal(a), x);
}

void cholesky_check_factor(struct steps *out, struct view x, struct view ax, struct view ggx,
                           struct view diagonal) {
  COMPOSE_HOST(out, judge_factor, 0, x, ax, ggx, diagonal)->tolerance =
      check_tolerance(x.precision, out->call->n);
}

static struct view multiply_by_both_factors(struct steps *out, struct view a, struct view x) {
  const struct view g = cholesky_left_factor(a);
  return check_multiply(out, g, check_multiply(out, view_adjoint(g), x, AREA_SCRATCH), AREA_SHARED);
}

// An upload of floats is half as long, but a block's factorisation is not.
static bool hides_behind_upload(struct view a, int64_t order, int64_t least_order) {
  int64_t bytes = min64(precision_bytes(a.precision), sizeof(double));
  return order * order * bytes >= least_order * least_order * (int64_t)sizeof(double);
}

// A x = G (G^H x), scaled on both sides to a unit diagonal.
void cholesky_factor(struct steps *out, struct view a) {
  int64_t n = a.rows;
  const struct view x = steps_allocate(out, AREA_SHARED, a.precision, n, PROBE_COLUMNS);
  COMPOSE_HOST(out, judge_diagonal, 0, view_diagonal(a));
  if (hides_behind_upload(a, n / FIRST_FRACTION, SMALLEST_DEVICE_BLOCK))
    try_leading_block(out, a, min64(n / FIRST_FRACTION, FIRST_BLOCK));
  if (hides_behind_upload(a, n / SECOND_FRACTION, 2 * (int64_t)FIRST_BLOCK))
    try_leading_block(out, a, n / SECOND_FRACTION);
  // Only now, since the probes would have to wait for the link.
  cholesky_draw_probes(out, a, x);
  const struct view ax = check_multiply(out, view_as(a, a.part, FORM_HERMITIAN), x, AREA_SHARED);
  COMPOSE(out, STEP_POTRF, a);
  const struct view ggx = multiply_by_both_factors(out, a, x);
  cholesky_check_factor(out, x, ax, ggx, compose_diagonal(out, a));
}

static bool factor(struct steps *out, const struct call *call) {
  (void)call;
  cholesky_factor(out, compose_operand(out, OPERAND_A));
  return true;
}

// G (G^H (X s)) = B s
void cholesky_solve(struct steps *out) {
  const struct view a = compose_operand(out, OPERAND_A);
  const struct view b = compose_operand(out, OPERAND_B);
  const struct view s = check_column_probes(out, b.precision, compose_norms(out, b));
  const struct view bs = check_multiply(out, b, s, AREA_SHARED);
  COMPOSE(out, STEP_POTRS, a, b);
  const struct view xs = check_multiply(out, b, s, AREA_SCRATCH);
  check_close(out, multiply_by_both_factors(out, a, xs), bs, check_tolerance(a.precision, a.rows));
}

static bool solve(struct steps *out, const struct call *call) {
  (void)call;
  check_input(out, compose_operand(out, OPERAND_A));
  cholesky_solve(out);
  return true;
}

static bool factor_and_solve(struct steps *out, const struct call *call) {
  factor(out, call);
  cholesky_solve(out);
  return true;
}

// Where rounding decides a pivot's sign, the whole matrix may fail elsewhere than its leading
// block, or not at all. Small earlier pivots magnify the rounding errors.
static enum step_verdict judge_last_pivot(const struct call *call, const struct step *step) {
  const struct view *factor = &step->views[0];
  const struct view *given = &step->views[1];
  int64_t last = factor->columns - 1;
  double least = 1;
  for (int64_t j = 0; j < last; j++) {
    double root = view_load(factor, 0, j).real;
    if (!(root > 0)) return VERDICT_UNSUITED;
    double pivot = root * root / view_load(given, 0, j).real;
    if (pivot < least) least = pivot;
  }
  double deficit = -view_load(factor, 0, last).real / view_load(given, 0, last).real;
  bool is_clear = least * deficit > __builtin_sqrt(check_epsilon(call->precision));
  return is_clear ? VERDICT_PASSED : VERDICT_UNSUITED;
}

// The CPU need only confirm the leading minor, which spares it the rows beyond. That repays the
// trip to the GPU.
static bool confirm_refusal(struct steps *out, const struct call *call, int64_t order) {
  if (call->n <= FIRST_BLOCK || order > call->n / 2 ||
      order * order * precision_bytes(call->precision) > MOST_BYTES_OF_A_COPY)
    return false;
  const struct view block = diagonal_block(compose_operand(out, OPERAND_A), 0, order);
  const struct view copy = compose_copy(out, block, AREA_SCRATCH, block.precision);
  COMPOSE(out, STEP_POTRF, copy);
  COMPOSE_HOST(out, judge_last_pivot, 0, view_diagonal(copy), view_diagonal(block));
  COMPOSE(out, STEP_COPY, copy, block);
  return true;
}

const struct family family_potrf = {describe_potrf,
                                    1.0 / 3,
                                    .screen = screen,
                                    .methods = {factor},
                                    .by_panels = cholesky_by_panels,
                                    .confirm_refusal = confirm_refusal,
                                    .resume = cholesky_resume,
                                    .tuning = {PROBLEM_NEAR_IDENTITY, 2, OPERATION_POTRF}};

const struct family family_potrs = {describe_potrs,
                                    2,
                                    .methods = {solve},
                                    .by_panels = cholesky_by_panels,
                                    .resume = cholesky_resume,
                                    .takes_factors = true,
                                    .tuning = {PROBLEM_NEAR_IDENTITY, 9, OPERATION_GETRS}};

const struct family family_posv = {describe_posv,
                                   1.0 / 3,
                                   .screen = screen,
                                   .methods = {factor_and_solve},
                                   .by_panels = cholesky_by_panels,
                                   .confirm_refusal = confirm_refusal,
                                   .resume = cholesky_resume,
                                   .tuning = {PROBLEM_NEAR_IDENTITY, 8, OPERATION_POTRF}};
