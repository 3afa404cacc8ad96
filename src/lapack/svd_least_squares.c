// The shortest solution of a least-squares problem, by the singular value decomposition: gelsd and
// gelss.
#include "src/lapack/check.h"
#include "src/lapack/shapes.h"
#include "src/lapack/svd_arguments.h"
#include "src/lapack/svd_factors.h"
#include "src/lapack/svd_values.h"

enum { LEAF_ORDER = 25 };   // Of LAPACK's divide and conquer, on which its workspace depends.
enum { SQUARE_FLOPS = 4 };  // For each unit of volume, with few right-hand sides.

static void set_least_work_of_gelsd(const struct call *call, struct family_shape *shape) {
  int64_t order = svd_order_for_work(call);
  int64_t length = svd_length_for_work(call);
  int64_t sides = clamp64(call->k, 1, INT32_MAX);
  int64_t levels = 2 * order > LEAF_ORDER + 1;
  for (int64_t leaves = order / (LEAF_ORDER + 1); leaves > 1; leaves /= 2) levels++;
  int64_t for_tree = (2L * LEAF_ORDER + 8 * levels) * order + (LEAF_ORDER + 1L) * (LEAF_ORDER + 1);
  if (call->m >= order * 8 / 5 && call->m >= call->n) length = order;  // It starts with QR.
  shape->least_work[0] = precision_is_complex(call->precision)
                             ? 2 * order + max64(length, order * sides)
                             : (12 + sides) * order + for_tree;
  shape->least_work[1] = 10 * order + for_tree + 3L * LEAF_ORDER * sides +
                         (svd_length_for_work(call) + 2) * (sides + 1);
  shape->least_work[2] = (3 * levels + 11) * order;
}

static void describe(const struct call *call, enum access to_a, struct family_shape *shape) {
  int64_t order = svd_order(call);
  int64_t length = max64(call->m, call->n);
  shape->operands[OPERAND_A] = shape_of_matrix(call, to_a);
  shape->operands[OPERAND_B] = (struct operand_shape){length, call->k, PART_FULL, ACCESS_UPDATED};
  shape->small[SVD_VALUES] = (struct small_array){SMALL_REALS, order, ACCESS_WRITTEN};
  shape->small[SVD_RCOND] = (struct small_array){SMALL_REALS, 1, ACCESS_READ};
  shape->small[SVD_RANK] = (struct small_array){SMALL_INTEGERS, 1, ACCESS_WRITTEN};
  shape->volume = (double)call->m * (double)call->n * (double)order;
  if (order > 0) {
    double for_sides = 4 * (double)call->k / (double)order;
    shape->flop_share = (2 + 2 * (double)order / (double)length + for_sides) / SQUARE_FLOPS;
  }
}

static void describe_gelsd(const struct call *call, struct family_shape *shape) {
  describe(call, ACCESS_READ, shape);
  shape->destroys_a = true;
  set_least_work_of_gelsd(call, shape);
}

// The first rows of A receive V^H.
static void describe_gelss(const struct call *call, struct family_shape *shape) {
  int64_t order = svd_order_for_work(call);
  int64_t length = svd_length_for_work(call);
  int64_t sides = clamp64(call->k, 1, INT32_MAX);
  describe(call, ACCESS_UPDATED, shape);
  if (precision_is_complex(call->precision)) {
    shape->least_work[0] = 2 * order + max64(length, sides);
  } else {
    if (call->m >= order * 8 / 5 && call->m >= call->n) length = order;  // It starts with QR.
    shape->least_work[0] = 3 * order + max64(max64(length, sides), 2 * order);
  }
  shape->least_work[1] = 5 * order;
}

// The share of the largest value at or below which a value counts as 0.
static double cut_off(const struct call *call, double rcond) {
  double epsilon = check_epsilon(call->precision);
  if (call->operation == OPERATION_GELSS) return rcond < 0 ? epsilon : rcond;
  return rcond <= 0 || rcond >= 1 ? epsilon / 2 : rcond;
}

enum { INVERSES, RANK, RCOND, VALUES, SCALE };  // The views of `invert_values`.

// A value near the cut-off might fall on its other side in the CPU library, which then decides.
static enum step_verdict invert_values(const struct call *call, const struct step *step) {
  const struct view *values = &step->views[VALUES];
  double epsilon = check_epsilon(call->precision);
  double rcond = cut_off(call, view_load(&step->views[RCOND], 0, 0).real);
  if (__builtin_isnan(rcond)) return VERDICT_UNSUITED;
  double largest = view_load(values, 0, 0).real;
  double doubt = svd_doubtful_roundings(values->rows) * epsilon * largest;
  double factor = view_load(&step->views[SCALE], SCALE_FACTOR, 0).real;
  int64_t rank = 0;
  for (int64_t i = 0; i < values->rows; i++) {
    double value = view_load(values, i, 0).real;
    if (__builtin_fabs(value - rcond * largest) <= doubt) return VERDICT_UNSUITED;
    bool counts = value > rcond * largest;
    view_store(&step->views[INVERSES], 0, i, counts ? factor / value : 0, 0);
    rank += counts;
  }
  *view_integers(&step->views[RANK]) = rank;
  return VERDICT_PASSED;
}

// Sets the call's rank, and returns the pseudo-inverse of S as a full matrix.
static struct view invert(struct steps *out, const struct svd_factors *factors) {
  enum precision precision = factors->v.precision;
  int64_t order = factors->v.rows;
  const struct view inverses = steps_allocate(out, AREA_SHARED, precision, 1, order);
  const struct view matrix = steps_allocate(out, AREA_SCRATCH, precision, order, order);
  COMPOSE_HOST(out, invert_values, 1 << INVERSES | 1 << RANK, inverses, out->small[SVD_RANK],
               out->small[SVD_RCOND], factors->values, factors->scale);
  COMPOSE(out, STEP_IDENTITY, matrix);
  COMPOSE(out, STEP_COPY, inverses, view_diagonal(matrix));
  return matrix;
}

static enum step_verdict judge_image(const struct call *call, const struct step *step) {
  (void)call;
  return check_within(check_distance(&step->views[0], &step->views[1], NULL),
                      step->tolerance * check_magnitude(&step->views[2], NULL));
}

// Fails the method unless `found` is `map` times `source`, to a rounding error of the source. Both
// are shared probes, and the map lengthens no vector.
static void check_image(struct steps *out, struct view found, struct view map, struct view source) {
  const struct view wanted = check_multiply(out, map, source, AREA_SHARED);
  COMPOSE_HOST(out, judge_image, 0, found, wanted, source)->tolerance =
      check_tolerance(map.precision, map.rows);
}

// The rows of Q^H B below the solution are as long as the residuals. Overwrites `b` and `bz`.
static void deliver_residuals(struct steps *out, const struct svd_factors *factors, struct view b,
                              struct view z, struct view bz) {
  const struct view adjoint = view_adjoint(factors->reflectors);
  COMPOSE(out, STEP_ORMQR, adjoint, factors->tau, b);
  COMPOSE(out, STEP_ORMQR, adjoint, factors->tau, view_columns(bz, 0, PROBE_COUNT));
  check_close(out, bz, check_multiply(out, b, z, AREA_SHARED),
              check_tolerance(b.precision, b.rows));
  COMPOSE(out, STEP_COPY, view_rows(b, adjoint.columns, b.rows),
          view_rows(compose_operand(out, OPERAND_B), adjoint.columns, b.rows));
}

enum { TRIANGLE_Z, BZ, IMAGE_Z };  // The views of `judge_residual_lengths`.

static enum step_verdict judge_residual_lengths(const struct call *call, const struct step *step) {
  (void)call;
  const struct view *views = step->views;
  double wanted = check_distance(&views[BZ], &views[IMAGE_Z], NULL);
  return check_within(__builtin_fabs(check_distance(&views[TRIANGLE_Z], NULL, NULL) - wanted),
                      step->tolerance * check_magnitude(&views[BZ], NULL));
}

// The same without reflectors. Those rows get the triangular factor of the residuals B - U C, whose
// columns have the residuals' lengths and angles. Overwrites `b`.
static void deliver_residual_factor(struct steps *out, struct view u, struct view b, struct view c,
                                    struct view z, struct view bz, struct view cz) {
  compose_subtract(out, u, c, b);
  COMPOSE(out, STEP_GEQRF, b, steps_allocate(out, AREA_SCRATCH, b.precision, b.columns, 1));
  const struct view triangle = view_as(view_rows(b, 0, b.rows - u.columns), PART_UPPER, FORM_PLAIN);
  const struct view triangle_z = check_multiply(out, triangle, z, AREA_SHARED);
  const struct view image_z = check_multiply(out, u, cz, AREA_SHARED);
  COMPOSE_HOST(out, judge_residual_lengths, 0, triangle_z, bz, image_z)->tolerance =
      check_tolerance(b.precision, b.rows);
  COMPOSE(out, STEP_COPY, triangle, view_rows(compose_operand(out, OPERAND_B), u.columns, b.rows));
}

// With A = L S R^H, X = R (S^+ (L^H B)). The probes z follow each product.
static bool solve(struct steps *out, const struct call *call) {
  const struct view operand = compose_operand(out, OPERAND_B);
  const struct view given = view_rows(operand, 0, call->m);
  check_input(out, compose_operand(out, OPERAND_A));
  const struct view z = check_column_probes(out, svd_precision(out), compose_norms(out, given));
  struct svd_factors factors;
  if (!svd_factor(out, false, &factors)) return false;
  const struct view inverse = invert(out, &factors);
  bool is_wide = call->m < call->n;
  const struct view left = view_adjoint(is_wide ? factors.v : factors.u);
  const struct view right = is_wide ? factors.u : factors.v;

  const struct view b = compose_copy(out, given, AREA_SCRATCH, z.precision);
  const struct view c = compose_product(out, left, b);
  const struct view x = compose_product(out, right, compose_product(out, inverse, c));
  const struct view bz = check_multiply(out, b, z, AREA_SHARED);
  const struct view cz = check_multiply(out, c, z, AREA_SHARED);
  const struct view xz = check_multiply(out, x, z, AREA_SHARED);
  check_image(out, cz, left, bz);
  check_image(out, xz, right, check_multiply(out, inverse, cz, AREA_SHARED));

  if (call->m > call->n && factors.reflectors.rows) {
    deliver_residuals(out, &factors, b, z, bz);
  } else if (call->m > call->n) {
    if (call->k > call->m - call->n) return false;  // The factor would not fit.
    deliver_residual_factor(out, factors.u, b, c, z, bz, cz);
  }
  COMPOSE(out, STEP_COPY, x, view_rows(operand, 0, call->n));
  if (call_writes(call, OPERAND_A)) {
    COMPOSE(out, STEP_COPY, view_adjoint(right),
            view_rows(compose_operand(out, OPERAND_A), 0, svd_order(call)));
  }
  return true;
}

const struct family family_gelsd = {
    describe_gelsd, SQUARE_FLOPS, .methods = {solve, solve, solve, solve, solve},
    .tuning = {PROBLEM_SHORTEST_SOLUTION, 7, OPERATION_SYEVD, .is_newer_than_profiles = true,
               .waits_for_memory = true}};

const struct family family_gelss = {
    describe_gelss, SQUARE_FLOPS, .methods = {solve, solve, solve, solve, solve},
    .tuning = {PROBLEM_SHORTEST_SOLUTION, 28, OPERATION_SYEVD, .is_newer_than_profiles = true,
               .waits_for_memory = true}};
