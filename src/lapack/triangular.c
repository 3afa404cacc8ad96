// Solutions and inverses from a triangle: trtrs, trtri and potri.
#include "src/lapack/triangular.h"

#include "src/lapack/check.h"
#include "src/lapack/shapes.h"
#include "src/lapack/substitution.h"

static void describe_trtrs(const struct call *call, struct family_shape *shape) {
  shape->operands[OPERAND_A] = shape_of_matrix(call, ACCESS_READ);
  shape->operands[OPERAND_B] = shape_of_right_sides(call);
}

static void describe_inverse(const struct call *call, struct family_shape *shape) {
  shape->operands[OPERAND_A] = shape_of_matrix(call, ACCESS_UPDATED);
}

// Rows and columns `first` up to `end` of the call's triangle.
static struct view triangle_between(const struct steps *out, int64_t first, int64_t end) {
  const struct view a = compose_operand(out, OPERAND_A);
  return view_as(view_block(a, first, first, end - first, end - first), a.part,
                 out->call->unit_diagonal ? FORM_UNIT_DIAGONAL : FORM_PLAIN);
}

struct view triangular_operand(const struct steps *out) {
  return triangle_between(out, 0, out->call->n);
}

static enum step_verdict refuse_zeros(const struct call *call, const struct step *step) {
  for (int64_t j = 0; j < call->n; j++) {
    if (scalar_is(view_load(&step->views[0], 0, j), 0)) return VERDICT_UNSUITED;
  }
  return VERDICT_PASSED;
}

void triangular_refuse_singular(struct steps *out, struct view triangle) {
  if (triangle.form != FORM_UNIT_DIAGONAL)
    COMPOSE_HOST(out, refuse_zeros, 0, view_diagonal(triangle));
}

static enum step_verdict refuse_unless_real(const struct call *call, const struct step *step) {
  for (int64_t j = 0; j < call->n; j++) {
    if (view_load(&step->views[0], 0, j).imaginary != 0) return VERDICT_UNSUITED;
  }
  return VERDICT_PASSED;
}

void triangular_refuse_unusual_factor(struct steps *out, struct view factor) {
  triangular_refuse_singular(out, factor);
  if (precision_is_complex(factor.precision))
    COMPOSE_HOST(out, refuse_unless_real, 0, view_diagonal(factor));
}

// The CPU library reports a zero on the diagonal before it does anything else.
static void screen(struct steps *out, const struct call *call, bool is_thorough) {
  (void)call;
  (void)is_thorough;
  triangular_refuse_singular(out, triangular_operand(out));
}

// T (X s) = B s
void triangular_solve(struct steps *out, struct view triangle, struct view b) {
  const struct view s = check_column_probes(out, b.precision, compose_norms(out, b));
  const struct view bs = check_multiply(out, b, s, AREA_SHARED);
  compose_triangular(out, OPERATION_TRSM, SIDE_LEFT, triangle, b);
  const struct view xs = check_multiply(out, b, s, AREA_SCRATCH);
  check_close(out, check_multiply(out, triangle, xs, AREA_SHARED), bs,
              check_tolerance(b.precision, b.rows));
}

static bool solve(struct steps *out, const struct call *call) {
  const struct view t = triangular_operand(out);
  triangular_refuse_singular(out, t);
  check_input(out, t);
  triangular_solve(out, view_transposed(t, call->transa), compose_operand(out, OPERAND_B));
  return true;
}

static bool solve_by_panels(struct steps *out, const struct call *call) {
  struct panels panels;
  if (!panels_open(out, &panels)) return false;
  const struct view t = triangular_operand(out);
  triangular_refuse_singular(out, t);
  substitution_solve_operand(&panels,
                             &(struct substitution_factors){view_transposed(t, call->transa)});
  return true;
}

// X (T s) = s: it is X T - I that LAPACK keeps small. Returns X, with zeros in its other triangle.
static struct view find_inverse(struct steps *out, struct view t) {
  struct view x = steps_allocate(out, AREA_SCRATCH, t.precision, t.rows, t.rows);
  const struct view s = check_column_probes(out, t.precision, compose_norms(out, t));
  const struct view ts = check_multiply(out, t, s, AREA_SCRATCH);
  COMPOSE(out, STEP_IDENTITY, x);
  compose_triangular(out, OPERATION_TRSM, SIDE_RIGHT, t, x);
  x.part = t.part;
  check_close(out, check_multiply(out, x, ts, AREA_SHARED), s,
              check_tolerance(t.precision, t.rows));
  return x;
}

static bool invert(struct steps *out, const struct call *call) {
  (void)call;
  const struct view t = triangular_operand(out);
  triangular_refuse_singular(out, t);
  const struct view x = find_inverse(out, t);
  COMPOSE(out, STEP_COPY, x, compose_operand(out, OPERAND_A));
  return true;
}

// The inverse is Y = W W^H, where W is that of U or of L^H. Y s = W (W^H s).
static bool invert_from_factor(struct steps *out, const struct call *call) {
  const struct view a = compose_operand(out, OPERAND_A);
  triangular_refuse_unusual_factor(out, a);
  const struct view x = find_inverse(out, a);
  const struct view w = a.part == PART_UPPER ? x : view_adjoint(x);
  const struct view s = check_column_probes(out, a.precision, compose_norms(out, x));
  enum operation product = precision_is_complex(a.precision) ? OPERATION_HERK : OPERATION_SYRK;
  steps_add(out, (struct step){STEP_BLAS,
                               {view_as(w, PART_FULL, FORM_PLAIN), {0}, a},
                               .operation = product,
                               .alpha = 1});
  const struct view half = check_multiply(out, view_adjoint(w), s, AREA_SCRATCH);
  const struct view wanted = check_multiply(out, w, half, AREA_SHARED);
  const struct view ys = check_multiply(out, view_as(a, a.part, FORM_HERMITIAN), s, AREA_SHARED);
  check_close(out, wanted, ys, check_tolerance(a.precision, call->n));
  return true;
}

static void resume_solving(struct steps *out, const struct arrival *done) {
  const struct call *call = out->call;
  compose_triangular(
      out, OPERATION_TRSM, SIDE_LEFT, view_transposed(triangular_operand(out), call->transa),
      view_columns(compose_operand(out, OPERAND_B), done->columns[OPERAND_B], call->k));
}

// The trailing triangle is inverted by itself. In an upper one, X12 = -X11 T12 T22^-1 comes first.
static void resume_inverting(struct steps *out, const struct arrival *arrival) {
  const struct call *call = out->call;
  int64_t done = arrival->columns[OPERAND_A];
  if (done == call->n) return;
  const struct view trailing = triangle_between(out, done, call->n);
  if (call->uplo == PART_UPPER && done > 0) {
    const struct view above =
        view_block(compose_operand(out, OPERAND_A), 0, done, done, call->n - done);
    steps_add(out, (struct step){STEP_BLAS,
                                 {triangle_between(out, 0, done), above, above},
                                 .operation = OPERATION_TRMM,
                                 .side = SIDE_LEFT,
                                 .alpha = -1});
    compose_triangular(out, OPERATION_TRSM, SIDE_RIGHT, trailing, above);
  }
  steps_add(out, (struct step){STEP_BLAS, {trailing, {0}, trailing}, .operation = OPERATION_TRTRI});
}

const struct family family_trtrs = {
    describe_trtrs,
    1,
    .screen = screen,
    .methods = {solve},
    .by_panels = solve_by_panels,
    .resume = resume_solving,
    .takes_factors = true,
    .tuning = {PROBLEM_NEAR_IDENTITY, 15, OPERATION_GETRS, .is_newer_than_profiles = true}};

const struct family family_trtri = {
    describe_inverse,
    1.0 / 3,
    .screen = screen,
    .methods = {invert},
    .resume = resume_inverting,
    .takes_factors = true,
    .tuning = {PROBLEM_NEAR_IDENTITY, 17, OPERATION_POTRF, .is_newer_than_profiles = true}};

const struct family family_potri = {
    describe_inverse,
    2.0 / 3,
    .screen = screen,
    .methods = {invert_from_factor},
    .takes_factors = true,
    .tuning = {PROBLEM_NEAR_IDENTITY, 16, OPERATION_POTRF, .is_newer_than_profiles = true}};
