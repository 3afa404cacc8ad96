// Each method decomposes a tall matrix T = U S V^H, which is A, or its adjoint if A is wide.
#include "src/lapack/svd_methods.h"

#include "src/lapack/check.h"
#include "src/lapack/svd_accuracy.h"
#include "src/lapack/svd_arguments.h"
#include "src/lapack/svd_values.h"

enum { LARGEST_ORDER = 16384 };  // Not far beyond it, a 32-bit count wraps inside cuSOLVER.

// U and V each come from two factorisations, whose errors add up.
static const double tolerance_factor = 2;

struct factors {
  struct view u, v;
  struct view values;  // Shared, in order, and still scaled.
};

static struct view new_matrix(struct steps *out, const struct view *like, int64_t rows,
                              int64_t columns) {
  return steps_allocate(out, AREA_SCRATCH, like->precision, rows, columns);
}

// Returns a new array with the elements of `from`, which may be transposed or a triangle.
static struct view written_out(struct steps *out, struct view from, enum precision precision) {
  const struct view to =
      steps_allocate(out, AREA_SCRATCH, precision, from.transpose ? from.columns : from.rows,
                     from.transpose ? from.rows : from.columns);
  COMPOSE(out, STEP_COPY, from, to);
  return to;
}

// Writes U to the corner of `u`, and V over `square`. `spare` is a square of the same order.
static struct factors decompose_square(struct steps *out, enum primitive solver, struct view square,
                                       struct view spare, struct view u) {
  int64_t k = square.rows;
  const struct view values =
      steps_allocate(out, AREA_SHARED, precision_real(square.precision), k, 1);
  const struct view right = new_matrix(out, &square, k, k);
  COMPOSE(out, solver, square, values, spare, right);
  const struct view columns = svd_sort(out, values);
  COMPOSE(out, STEP_COPY, spare, view_block(u, 0, 0, k, k), columns);
  COMPOSE(out, STEP_COPY, solver == STEP_GESVD ? view_adjoint(right) : right, square, columns);
  return (struct factors){u, square, values};
}

// With T = Q R, U is Q times R's own U, which the identity fills out to `count` columns.
static struct factors decompose(struct steps *out, enum primitive solver, struct view t,
                                struct view spare, int64_t count) {
  const struct view u = new_matrix(out, &t, t.rows, count);
  if (t.rows == t.columns) return decompose_square(out, solver, t, spare, u);
  const struct view tau = new_matrix(out, &t, t.columns, 1);
  COMPOSE(out, STEP_GEQRF, t, tau);
  const struct view r =
      written_out(out, view_as(view_rows(t, 0, t.columns), PART_UPPER, FORM_PLAIN), t.precision);
  COMPOSE(out, STEP_IDENTITY, u);
  const struct factors factors = decompose_square(out, solver, r, spare, u);
  COMPOSE(out, STEP_ORMQR, view_as(t, PART_LOWER, FORM_UNIT_DIAGONAL), tau, u);
  return factors;
}

// W^H (W x) = x
static void check_orthonormal(struct steps *out, struct view w, struct view probes,
                              double tolerance) {
  const struct view x = view_rows(probes, 0, w.columns);
  const struct view wx = check_multiply(out, w, x, AREA_SCRATCH);
  check_close(out, x, check_multiply(out, view_adjoint(w), wx, AREA_SHARED), tolerance);
}

// V^H (T^H y) = S (U^H y), where `ty` is T^H y.
static void check_factors(struct steps *out, const struct factors *factors, struct view y,
                          struct view ty) {
  double tolerance = tolerance_factor * check_tolerance(y.precision, y.rows);
  const struct view vty = check_multiply(out, view_adjoint(factors->v), ty, AREA_SHARED);
  const struct view uy = check_multiply(out, view_adjoint(factors->u), y, AREA_SHARED);
  svd_check_residual(out, factors->values, vty, uy, tolerance);
  check_orthonormal(out, factors->v, y, tolerance);
  check_orthonormal(out, factors->u, y, tolerance);
}

static void deliver_vectors(struct steps *out, const struct call *call,
                            const struct factors *factors) {
  for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
    if (!svd_job(call, side)) continue;
    const struct block block = svd_vectors_block(call, side);
    const struct view vectors = side == svd_long_side(call) ? factors->u : factors->v;
    COMPOSE(out, STEP_COPY, side == SIDE_LEFT ? vectors : view_adjoint(vectors),
            view_block(compose_operand(out, block.operand), 0, 0, block.rows, block.columns));
  }
}

static bool solve(struct steps *out, const struct call *call, enum primitive solver,
                  enum precision precision, bool perturbs) {
  if (call->k > LARGEST_ORDER) return false;
  // 1. Copies of T and of its adjoint.
  const struct view a = compose_operand(out, OPERAND_A);
  enum side long_side = svd_long_side(call);
  const struct view t = written_out(out, long_side == SIDE_LEFT ? a : view_adjoint(a), precision);
  const struct view adjoint = written_out(out, view_adjoint(t), precision);
  // 2. Its scale, and whether the method can be as accurate on it as the CPU library.
  const struct view scale = svd_prepare(out, t, adjoint, solver, perturbs);
  // 3. All of its decomposition, checked.
  const struct view y = check_unit_probes(out, precision, t.rows);
  const struct view ty = check_multiply(out, view_adjoint(t), y, AREA_SCRATCH);
  int64_t count = svd_job(call, long_side) == SVD_FULL ? t.rows : t.columns;
  const struct factors factors =
      decompose(out, solver, t, view_columns(adjoint, 0, t.columns), count);
  check_factors(out, &factors, y, ty);
  // 4. The part that the call asks for.
  svd_deliver_values(out, factors.values, scale);
  deliver_vectors(out, call, &factors);
  return true;
}

bool svd_solve_by_polar(struct steps *out, const struct call *call) {
  return solve(out, call, STEP_GESVDP, call->precision, false);
}

bool svd_solve_more_exactly(struct steps *out, const struct call *call) {
  enum primitive solver = precision_is_double(call->precision) ? STEP_GESVD : STEP_GESVDP;
  return solve(out, call, solver, precision_in_double(call->precision), false);
}

bool svd_solve_perturbed(struct steps *out, const struct call *call) {
  return solve(out, call, STEP_GESVD, precision_in_double(call->precision), true);
}
