// QR by Householder reflectors: geqrf, geqrt, orgqr or ungqr, and ormqr or unmqr.
#include "src/lapack/qr.h"

#include "src/base/arithmetic.h"
#include "src/lapack/check.h"
#include "src/lapack/shapes.h"

enum { BLOCK_SIZE };  // The slot of geqrt's integer.
enum { MOST_RUNS = 8, SHORTEST_RUN = 256 };

static void describe(const struct call *call, enum access tau, struct family_shape *shape) {
  shape->operands[OPERAND_A] = shape_of_matrix(call, ACCESS_UPDATED);
  shape->small[QR_TAU] = (struct small_array){SMALL_ELEMENTS, call->k, tau};
  shape->least_work[0] = max64(call->n, 1);
  shape->flop_share = shape_rectangular_share(call);
}

static void describe_geqrf(const struct call *call, struct family_shape *shape) {
  describe(call, ACCESS_WRITTEN, shape);
}

// T is operand B. What lies below its triangles keeps its contents.
static void describe_geqrt(const struct call *call, struct family_shape *shape) {
  int64_t block = clamp64(call->lapack.integers[BLOCK_SIZE], 0, INT32_MAX);
  shape->operands[OPERAND_A] = shape_of_matrix(call, ACCESS_UPDATED);
  shape->operands[OPERAND_B] = (struct operand_shape){block, call->k, PART_FULL, ACCESS_UPDATED};
  shape->least_work[0] = block * clamp64(call->n, 1, INT32_MAX);
  shape->flop_share = shape_rectangular_share(call);
}

static bool is_valid_for_geqrt(const struct call *call, enum argument argument) {
  int64_t block = call->lapack.integers[BLOCK_SIZE];
  return (int)argument != ARGUMENT_INTEGER_SLOT + BLOCK_SIZE ||
         (block >= 1 && (block <= call->k || call->k == 0));
}

static void describe_orgqr(const struct call *call, struct family_shape *shape) {
  describe(call, ACCESS_READ, shape);
}

static bool is_valid_for_orgqr(const struct call *call, enum argument argument) {
  return argument != ARGUMENT_K || (call->k <= call->n && call->n <= call->m);
}

static int64_t order_of_q(const struct call *call) {
  return call->side == SIDE_LEFT ? call->m : call->n;
}

// LAPACK's C is operand B, so that the costs of a solver, with its right-hand sides, fit it too.
static void describe_ormqr(const struct call *call, struct family_shape *shape) {
  int64_t order = order_of_q(call);
  shape->operands[OPERAND_A] = (struct operand_shape){order, call->k, PART_FULL, ACCESS_READ};
  shape->operands[OPERAND_B] = shape_of_matrix(call, ACCESS_UPDATED);
  shape->small[QR_TAU] = (struct small_array){SMALL_ELEMENTS, call->k, ACCESS_READ};
  shape->least_work[0] = max64(call->side == SIDE_LEFT ? call->n : call->m, 1);
  if (order > 0) shape->flop_share = 2 - (double)call->k / (double)order;
}

static bool is_valid_for_ormqr(const struct call *call, enum argument argument) {
  return argument != ARGUMENT_K || call->k <= order_of_q(call);
}

// Applies the adjoints of those reflectors to the probes. They keep the norm of their magnitudes.
static void reflect(struct steps *out, struct view a, struct view tau, int64_t first, int64_t end,
                    struct view probes) {
  COMPOSE(out, STEP_ORMQR, view_adjoint(qr_reflectors(a, first, end)), view_rows(tau, first, end),
          view_block(probes, first, 0, probes.rows - first, PROBE_COUNT));
}

// I - tau v v^H is unitary if |tau|^2 |v|^2 = 2 Re tau.
static enum step_verdict judge_reflectors(const struct call *call, const struct step *step) {
  (void)call;
  double worst = 0;
  for (int64_t j = 0; j < step->views[0].rows; j++) {
    const struct scalar tau = view_load(&step->views[0], j, 0);
    double length = view_load(&step->views[1], j, NORM_EUCLIDEAN).real;
    double square = tau.real * tau.real + tau.imaginary * tau.imaginary;
    double error = __builtin_fabs(square * length * length - 2 * tau.real);
    if (error > worst || __builtin_isnan(error)) worst = error;
  }
  return check_within(worst, step->tolerance);
}

void qr_check_factors(struct steps *out, struct view a, struct view tau,
                      const struct qr_probes *probes, double tolerance) {
  const struct view ax = probes->ax;
  COMPOSE(out, STEP_PROBE, view_as(a, PART_UPPER, FORM_PLAIN), probes->x,
          view_rows(probes->rx, ax.rows - a.rows, ax.rows));
  COMPOSE(out, STEP_NORMS, qr_reflectors(a, 0, tau.rows), probes->lengths);
  reflect(out, a, tau, 0, tau.rows, view_rows(ax, ax.rows - a.rows, ax.rows));
  COMPOSE_HOST(out, judge_reflectors, 0, tau, probes->lengths)->tolerance = tolerance;
  check_close(out, ax, probes->rx, tolerance);
}

struct view qr_factor(struct steps *out, struct view a, struct view tau) {
  const struct view norms = compose_norms(out, a);
  struct qr_probes probes = {check_column_probes(out, a.precision, norms)};
  probes.ax = check_multiply(out, a, probes.x, AREA_SHARED);
  probes.rx = steps_allocate(out, AREA_SHARED, a.precision, a.rows, PROBE_COLUMNS);
  probes.lengths = steps_allocate(out, AREA_SHARED, PRECISION_D, tau.rows, NORM_COUNT);
  COMPOSE(out, STEP_GEQRF, a, tau);
  qr_check_factors(out, a, tau, &probes, check_tolerance(a.precision, max64(a.rows, a.columns)));
  return norms;
}

static bool factor(struct steps *out, const struct call *call) {
  (void)call;
  qr_factor(out, compose_operand(out, OPERAND_A), out->small[QR_TAU]);
  return true;
}

static bool takes_block_size(const struct call *call) {
  return call->lapack.integers[BLOCK_SIZE] <= REFLECTOR_BLOCK;
}

// The blocks with their triangles make of x what the reflectors do one by one.
static bool factor_in_blocks(struct steps *out, const struct call *call) {
  const struct view a = compose_operand(out, OPERAND_A);
  const struct view t = compose_operand(out, OPERAND_B);
  const struct view v = qr_reflectors(a, 0, call->k);
  const struct view tau = steps_allocate(out, AREA_SHARED, a.precision, call->k, 1);
  qr_factor(out, a, tau);
  const struct view x = check_unit_probes(out, a.precision, call->m);
  const struct view by_blocks = compose_copy(out, x, AREA_SHARED, a.precision);
  COMPOSE(out, STEP_LARFT, v, tau, t);
  COMPOSE(out, STEP_GEMQRT, v, t, view_columns(by_blocks, 0, PROBE_COUNT));
  reflect(out, a, tau, 0, call->k, x);
  check_close(out, x, by_blocks, check_tolerance(a.precision, call->m));
  return true;
}

static enum step_verdict judge_given_tau(const struct call *call, const struct step *step) {
  for (int64_t j = 0; j < call->k; j++) {
    const struct scalar tau = view_load(&step->views[0], j, 0);
    if (!__builtin_isfinite(tau.real + tau.imaginary)) return VERDICT_UNSUITED;
  }
  return VERDICT_PASSED;
}

// Q^H x is what the reflectors make of x. They are applied in runs, each as soon as it has gone up.
static bool form_q(struct steps *out, const struct call *call) {
  const struct view a = compose_operand(out, OPERAND_A);
  COMPOSE_HOST(out, judge_given_tau, 0, out->small[QR_TAU]);
  const struct view x = check_unit_probes(out, a.precision, call->m);
  const struct view reflected = compose_copy(out, x, AREA_SHARED, a.precision);
  int64_t run = round_up(divide_up(call->k, MOST_RUNS), SHORTEST_RUN);
  for (int64_t first = 0; first < call->k; first += run)
    reflect(out, a, out->small[QR_TAU], first, min64(first + run, call->k), reflected);
  const struct view norms = compose_norms(out, qr_reflectors(a, 0, call->k));
  COMPOSE(out, STEP_ORGQR, a, out->small[QR_TAU]);
  const struct view qx = check_multiply(out, view_adjoint(a), x, AREA_SHARED);
  check_norms_of_input(out, norms);
  check_close(out, qx, view_rows(reflected, 0, call->n), check_tolerance(a.precision, call->m));
  return true;
}

static enum step_verdict judge_by_columns(const struct call *call, const struct step *step) {
  (void)call;
  const struct view *weights = &step->views[2];
  return check_within(check_distance(&step->views[0], &step->views[1], weights),
                      step->tolerance * check_magnitude(&step->views[0], weights));
}

// For Y = Q^H C, Y s = Q^H (C s). For Y = Q C, Y^H x = C^H (Q^H x). So the probes meet only Q^H,
// for which the device has a quick way.
void qr_multiply(struct steps *out, struct view a, struct view tau, bool by_adjoint,
                 struct view c) {
  const struct view v = qr_reflectors(a, 0, tau.rows);
  double tolerance = check_tolerance(c.precision, c.rows);
  const struct view s = check_column_probes(out, c.precision, compose_norms(out, c));
  if (by_adjoint) {
    const struct view cs = check_multiply(out, c, s, AREA_SHARED);
    reflect(out, a, tau, 0, tau.rows, cs);
    COMPOSE(out, STEP_ORMQR, view_adjoint(v), tau, c);
    check_close(out, cs, check_multiply(out, c, s, AREA_SHARED), tolerance);
    return;
  }
  const struct view x = check_unit_probes(out, c.precision, c.rows);
  const struct view reflected = compose_copy(out, x, AREA_SCRATCH, c.precision);
  reflect(out, a, tau, 0, tau.rows, reflected);
  const struct view wanted = check_multiply(out, view_adjoint(c), reflected, AREA_SHARED);
  COMPOSE(out, STEP_ORMQR, v, tau, c);
  const struct view found = check_multiply(out, view_adjoint(c), x, AREA_SHARED);
  COMPOSE_HOST(out, judge_by_columns, 0, wanted, found, s)->tolerance = tolerance;
}

// From the right, C Q is the adjoint of Q^H C^H.
static bool multiply(struct steps *out, const struct call *call) {
  const struct view a = compose_operand(out, OPERAND_A);
  const struct view c = compose_operand(out, OPERAND_B);
  bool by_adjoint = call->lapack.flags[QR_ADJOINT];
  COMPOSE_HOST(out, judge_given_tau, 0, out->small[QR_TAU]);
  check_input(out, qr_reflectors(a, 0, call->k));
  if (call->side == SIDE_LEFT) {
    qr_multiply(out, a, out->small[QR_TAU], by_adjoint, c);
    return true;
  }
  const struct view adjoint = compose_adjoint(out, c);
  qr_multiply(out, a, out->small[QR_TAU], !by_adjoint, adjoint);
  COMPOSE(out, STEP_COPY, view_adjoint(adjoint), c);
  return true;
}

static void resume_factoring(struct steps *out, const struct arrival *arrival) {
  const struct call *call = out->call;
  const struct view a = compose_operand(out, OPERAND_A);
  const struct view tau = out->small[QR_TAU];
  const struct view rest = view_columns(a, arrival->columns[OPERAND_A], call->n);
  int64_t done = min64(arrival->columns[OPERAND_A], call->k);
  if (rest.columns == 0) return;
  COMPOSE(out, STEP_ORMQR, view_adjoint(qr_reflectors(a, 0, done)), view_rows(tau, 0, done), rest);
  if (done < call->k)
    COMPOSE(out, STEP_GEQRF, view_rows(rest, done, call->m), view_rows(tau, done, call->k));
}

// A column of Q depends on no reflector to its right, so the last columns come down first.
static void resume_forming(struct steps *out, const struct arrival *done) {
  const struct call *call = out->call;
  int64_t left = call->n - done->columns[OPERAND_A];
  if (left == 0) return;
  COMPOSE(out, STEP_ORGQR, view_columns(compose_operand(out, OPERAND_A), 0, left),
          view_rows(out->small[QR_TAU], 0, min64(left, call->k)));
}

const struct family family_geqrf = {describe_geqrf,
                                    4.0 / 3,
                                    .methods = {factor},
                                    .by_panels = qr_by_panels,
                                    .resume = resume_factoring,
                                    .tuning = {PROBLEM_NEAR_IDENTITY, 4, OPERATION_GETRF}};

// The CPU library factors its panels with gemm, and so is quicker than in geqrf.
const struct family family_geqrt = {
    describe_geqrt,
    4.0 / 3,
    .is_valid = is_valid_for_geqrt,
    .takes_job = takes_block_size,
    .methods = {factor_in_blocks},
    .tuning = {PROBLEM_NEAR_IDENTITY, 26, OPERATION_GETRF, .is_newer_than_profiles = true,
               .least_borrowed_size = 1024}};

const struct family family_orgqr = {describe_orgqr,
                                    4.0 / 3,
                                    .is_valid = is_valid_for_orgqr,
                                    .methods = {form_q},
                                    .resume = resume_forming,
                                    .downloads_backward = true,
                                    .takes_factors = true,
                                    .tuning = {PROBLEM_FACTORS, 6, OPERATION_GETRF}};

const struct family family_ormqr = {
    describe_ormqr,
    2,
    .is_valid = is_valid_for_ormqr,
    .methods = {multiply},
    .takes_factors = true,
    .tuning = {PROBLEM_FACTORS, 18, OPERATION_GETRS, .is_newer_than_profiles = true}};
