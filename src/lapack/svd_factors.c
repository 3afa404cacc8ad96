#include "src/lapack/svd_factors.h"

#include "src/base/arithmetic.h"
#include "src/lapack/check.h"
#include "src/lapack/cholesky_qr.h"
#include "src/lapack/svd_accuracy.h"
#include "src/lapack/svd_arguments.h"
#include "src/lapack/svd_newton_schulz.h"
#include "src/lapack/svd_values.h"

enum { LARGEST_ORDER = 16384 };  // Not far beyond it, a 32-bit count wraps inside cuSOLVER.
enum { LEAST_TALL_ASPECT = 3 };

// U and V each come from two factorisations, whose errors add up.
static const double tolerance_factor = 2;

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
static struct svd_factors decompose_square(struct steps *out, enum primitive solver,
                                           struct view square, struct view spare, struct view u) {
  int64_t k = square.rows;
  const struct view values =
      steps_allocate(out, AREA_SHARED, precision_real(square.precision), k, 1);
  const struct view right = new_matrix(out, &square, k, k);
  if (out->method == SVD_BY_NEWTON_SCHULZ) {
    newton_schulz_svd(out, square, values, spare, right);
  } else {
    COMPOSE(out, solver, square, values, spare, right);
  }
  const struct view columns = svd_sort(out, values);
  COMPOSE(out, STEP_COPY, spare, view_block(u, 0, 0, k, k), columns);
  COMPOSE(out, STEP_COPY, solver == STEP_GESVD ? view_adjoint(right) : right, square, columns);
  return (struct svd_factors){u, square, values};
}

// With T = Q R, U is Q times R's own U, which the identity fills out to `count` columns.
static struct svd_factors decompose(struct steps *out, enum primitive solver, struct view t,
                                    struct view spare, int64_t count) {
  const struct view u = new_matrix(out, &t, t.rows, count);
  if (t.rows == t.columns) return decompose_square(out, solver, t, spare, u);
  const struct view tau = new_matrix(out, &t, t.columns, 1);
  COMPOSE(out, STEP_GEQRF, t, tau);
  const struct view r =
      written_out(out, view_as(view_rows(t, 0, t.columns), PART_UPPER, FORM_PLAIN), t.precision);
  COMPOSE(out, STEP_IDENTITY, u);
  struct svd_factors factors = decompose_square(out, solver, r, spare, u);
  factors.reflectors = view_as(t, PART_LOWER, FORM_UNIT_DIAGONAL);
  factors.tau = tau;
  COMPOSE(out, STEP_ORMQR, factors.reflectors, tau, u);
  return factors;
}

static struct svd_factors decompose_by_cholesky(struct steps *out, struct view t,
                                                struct view spare) {
  const struct view r = cholesky_qr(out, t);
  struct svd_factors factors =
      decompose_square(out, STEP_GESVDP, r, spare, new_matrix(out, &r, r.rows, r.rows));
  factors.u = compose_product(out, t, factors.u);
  return factors;
}

// W^H (W x) = x
static void check_orthonormal(struct steps *out, struct view w, struct view probes,
                              double tolerance) {
  const struct view x = view_rows(probes, 0, w.columns);
  const struct view wx = check_multiply(out, w, x, AREA_SCRATCH);
  check_close(out, x, check_multiply(out, view_adjoint(w), wx, AREA_SHARED), tolerance);
}

// Programs take a value under max(m, n) rounding errors of the largest to be null. The polar
// solver, which is known to raise null values, is held to what a finer cut-off needs.
static double null_roundings(const struct view *t, enum primitive solver) {
  double usual = (double)t->rows;
  double finer = svd_doubtful_roundings(t->columns);
  return solver == STEP_GESVDP && finer < usual ? finer : usual;
}

// V^H (T^H y) = S (U^H y), where `ty` is T^H y.
static void check_factors(struct steps *out, const struct svd_factors *factors, struct view y,
                          struct view ty, double roundings) {
  double tolerance = tolerance_factor * check_tolerance(y.precision, y.rows);
  const struct view vty = check_multiply(out, view_adjoint(factors->v), ty, AREA_SHARED);
  const struct view uy = check_multiply(out, view_adjoint(factors->u), y, AREA_SHARED);
  svd_check_residual(out, factors->values, vty, uy, tolerance, roundings);
  check_orthonormal(out, factors->v, y, tolerance);
  check_orthonormal(out, factors->u, y, tolerance);
}

bool svd_factor(struct steps *out, bool is_full, struct svd_factors *factors) {
  const struct call *call = out->call;
  if (svd_order(call) > LARGEST_ORDER) return false;
  enum svd_method method = (enum svd_method)out->method;
  enum precision precision = svd_precision(out);
  bool is_tall = max64(call->m, call->n) >= LEAST_TALL_ASPECT * svd_order(call);
  bool by_cholesky = method <= SVD_BY_CHOLESKY_AND_POLAR && is_tall && !is_full;
  if (method == SVD_BY_NEWTON_SCHULZ && !newton_schulz_pays(call)) return false;
  if (method == SVD_BY_CHOLESKY_AND_POLAR && !by_cholesky) return false;
  bool is_polar =
      method <= SVD_BY_POLAR || (method == SVD_MORE_EXACTLY && precision != call->precision);
  enum primitive solver = is_polar ? STEP_GESVDP : STEP_GESVD;
  // 1. Copies of T and of its adjoint.
  const struct view a = compose_operand(out, OPERAND_A);
  const struct view t =
      written_out(out, svd_long_side(call) == SIDE_LEFT ? a : view_adjoint(a), precision);
  const struct view adjoint = written_out(out, view_adjoint(t), precision);
  // 2. Its scale, and whether the method can be as accurate on it as the CPU library.
  const struct view scale = svd_prepare(out, t, adjoint, solver, method == SVD_PERTURBED);
  const struct view spare = view_columns(adjoint, 0, t.columns);
  if (method == SVD_BY_NEWTON_SCHULZ) newton_schulz_require_convergence(out, t, spare);
  // 3. Its decomposition, checked.
  const struct view y = check_unit_probes(out, precision, t.rows);
  const struct view ty = check_multiply(out, view_adjoint(t), y, AREA_SCRATCH);
  *factors = by_cholesky ? decompose_by_cholesky(out, t, spare)
                         : decompose(out, solver, t, spare, is_full ? t.rows : t.columns);
  factors->scale = scale;
  check_factors(out, factors, y, ty, null_roundings(&t, solver));
  svd_deliver_values(out, factors->values, scale);
  return true;
}
