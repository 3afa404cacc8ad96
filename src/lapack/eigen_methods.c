#include "src/lapack/eigen_methods.h"

#include "src/lapack/check.h"
#include "src/lapack/cholesky.h"
#include "src/lapack/eigen_accuracy.h"
#include "src/lapack/eigen_arguments.h"
#include "src/lapack/eigen_values.h"
#include "src/lapack/triangular.h"

static struct view lower_hermitian(struct view c) { return view_as(c, PART_LOWER, FORM_HERMITIAN); }

// Factors B in place, and returns G with B = G G^H, in the precision of the method.
static struct view factor_b(struct steps *out, enum precision precision) {
  struct view b = compose_operand(out, OPERAND_B);
  cholesky_factor(out, b);
  if (precision != b.precision) b = compose_copy(out, b, AREA_SCRATCH, precision);
  return cholesky_left_factor(b);
}

// left (middle (left^H x))
static struct view multiply_by_three(struct steps *out, struct view left, struct view middle,
                                     struct view x) {
  x = check_multiply(out, view_adjoint(left), x, AREA_SCRATCH);
  return check_multiply(out, left, check_multiply(out, middle, x, AREA_SCRATCH), AREA_SHARED);
}

// Turns A, which `c` holds in full, into the lower triangle of the standard problem's matrix:
// G^-1 A G^-H for type 1, else G^H A G. Taking the mean of both triangles keeps the backward error
// small, which taking one of them would not.
static void reduce_to_standard(struct steps *out, const struct call *call, struct view g,
                               struct view c) {
  bool inverts = eigen_type(call) == 1;
  const struct view left = inverts ? g : view_adjoint(g);
  enum operation operation = inverts ? OPERATION_TRSM : OPERATION_TRMM;
  check_input(out, c);
  const struct view x = check_unit_probes(out, c.precision, c.rows);
  const struct view before =
      inverts ? check_multiply(out, c, x, AREA_SHARED) : multiply_by_three(out, left, c, x);
  compose_triangular(out, operation, SIDE_LEFT, left, c);
  compose_triangular(out, operation, SIDE_RIGHT, view_adjoint(left), c);
  COMPOSE(out, STEP_COPY, view_as(c, PART_FULL, FORM_HERMITIAN_PART),
          view_as(c, PART_LOWER, FORM_PLAIN));
  const struct view after = inverts ? multiply_by_three(out, left, lower_hermitian(c), x)
                                    : check_multiply(out, lower_hermitian(c), x, AREA_SHARED);
  check_close(out, inverts ? after : before, inverts ? before : after,
              check_tolerance(c.precision, c.rows));
}

// Turns the standard problem's vectors V into the call's: G^-H V, or G V for type 3. `vt` is V t.
static void transform_back(struct steps *out, const struct call *call, struct view g, struct view v,
                           struct view t, struct view vt) {
  bool inverts = eigen_type(call) < 3;
  if (inverts) g = view_adjoint(g);
  compose_triangular(out, inverts ? OPERATION_TRSM : OPERATION_TRMM, SIDE_LEFT, g, v);
  const struct view zt = check_multiply(out, v, t, AREA_SHARED);
  const struct view product = check_multiply(out, g, inverts ? zt : vt, AREA_SHARED);
  check_close(out, product, inverts ? vt : zt, check_tolerance(v.precision, v.rows));
}

// C x = V (w (V^H x)), and x = V (V^H x). `g` is absent for a standard problem.
static void find_pairs(struct steps *out, const struct call *call, struct view g, struct view c,
                       struct view values) {
  const struct view x = check_unit_probes(out, c.precision, c.rows);
  const struct view cx = check_multiply(out, lower_hermitian(c), x, AREA_SHARED);
  COMPOSE(out, STEP_SYEVD, view_as(c, PART_LOWER, FORM_PLAIN), values)->computes_vectors = true;
  const struct view t = check_multiply(out, view_adjoint(c), x, AREA_SHARED);
  const struct view vt = check_multiply(out, c, t, AREA_SHARED);
  check_close(out, x, vt, check_tolerance(c.precision, c.rows));
  const struct view wt = eigen_multiply_by_values(out, values, t);
  eigen_check_residual(out, values, x, cx, check_multiply(out, c, wt, AREA_SHARED));
  if (g.rows) transform_back(out, call, g, c, t, vt);
}

// The values keep the matrix's trace and its Frobenius norm.
static void find_values(struct steps *out, struct view c, struct view values) {
  const struct view diagonal = compose_diagonal(out, c);
  const struct view norms = compose_norms(out, lower_hermitian(c));
  COMPOSE(out, STEP_SYEVD, view_as(c, PART_LOWER, FORM_PLAIN), values);
  eigen_check_invariants(out, values, diagonal, norms);
}

static bool solve(struct steps *out, const struct call *call, enum precision precision,
                  bool perturbs) {
  const struct view a = view_as(compose_operand(out, OPERAND_A), call->uplo, FORM_HERMITIAN);
  // 1. A standard problem, on a copy.
  const struct view c = compose_copy(out, a, AREA_SCRATCH, precision);
  const struct view g = eigen_is_generalised(call) ? factor_b(out, precision) : (struct view){0};
  if (g.rows) reduce_to_standard(out, call, g, c);
  // 2. Its scale, and whether the method can be as accurate on it as the CPU library.
  const struct view scale = eigen_prepare(out, lower_hermitian(c), perturbs);
  // 3. All of its solution.
  const struct view values = steps_allocate(out, AREA_SHARED, precision_real(precision), c.rows, 1);
  if (eigen_computes_vectors(call)) {
    find_pairs(out, call, g, c, values);
  } else {
    find_values(out, c, values);
  }
  // 4. The part that the call asks for, in order.
  if (eigen_range(call) == RANGE_VALUES) eigen_refuse_values_at_bounds(out, values, scale);
  if (eigen_reports_support(call)) eigen_write_support(out);
  const struct view columns = eigen_select(out, values, scale);
  if (eigen_computes_vectors(call)) {
    const struct view vectors = compose_operand(out, eigen_vectors_operand(call));
    COMPOSE(out, STEP_COPY, c, view_as(vectors, PART_FULL, FORM_PLAIN), columns);
  }
  return true;
}

// Invariants alone would miss too much of what goes wrong in single precision.
bool eigen_solve_natively(struct steps *out, const struct call *call) {
  return (precision_is_double(call->precision) || eigen_computes_vectors(call)) &&
         solve(out, call, call->precision, false);
}

bool eigen_solve_in_double(struct steps *out, const struct call *call) {
  return !precision_is_double(call->precision) &&
         solve(out, call, precision_in_double(call->precision), false);
}

bool eigen_solve_perturbed(struct steps *out, const struct call *call) {
  return solve(out, call, precision_in_double(call->precision), true);
}

bool eigen_reduce(struct steps *out, const struct call *call) {
  const struct view a = compose_operand(out, OPERAND_A);
  const struct view b = compose_operand(out, OPERAND_B);
  triangular_refuse_unusual_factor(out, b);
  const struct view c =
      compose_copy(out, view_as(a, a.part, FORM_HERMITIAN), AREA_SCRATCH, a.precision);
  check_input(out, b);
  reduce_to_standard(out, call, cholesky_left_factor(b), c);
  check_input(out, lower_hermitian(c));  // Else the check's sums of squares may have vanished.
  COMPOSE(out, STEP_COPY, lower_hermitian(c), a);
  return true;
}
