#include "src/lapack/compose.h"

struct view compose_operand(const struct steps *out, enum operand operand) {
  const struct block block = call_block(out->call, operand);
  return (struct view){out->call->precision, block.part, .rows = block.rows,
                       .columns = block.columns, .area = (enum area)operand};
}

struct view compose_copy(struct steps *out, struct view from, enum area area,
                         enum precision precision) {
  struct view to = steps_allocate(out, area, precision, from.rows, from.columns);
  if (from.form == FORM_PLAIN) to.part = from.part;
  COMPOSE(out, STEP_COPY, from, to);
  return to;
}

struct view compose_adjoint(struct steps *out, struct view matrix) {
  const struct view adjoint =
      steps_allocate(out, AREA_SCRATCH, matrix.precision, matrix.columns, matrix.rows);
  COMPOSE(out, STEP_COPY, view_adjoint(matrix), adjoint);
  return adjoint;
}

struct view compose_diagonal(struct steps *out, struct view matrix) {
  return compose_copy(out, view_diagonal(matrix), AREA_SHARED, matrix.precision);
}

struct view compose_norms(struct steps *out, struct view matrix) {
  struct view norms = steps_allocate(out, AREA_SHARED, PRECISION_D, matrix.columns, NORM_COUNT);
  COMPOSE(out, STEP_NORMS, matrix, norms);
  return norms;
}

void compose_triangular(struct steps *out, enum operation operation, enum side side,
                        struct view triangle, struct view b) {
  if (b.rows == 0) return;
  if (b.transpose) {
    side = side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
    triangle = view_adjoint(triangle);
    b = view_adjoint(b);
  }
  steps_add(
      out,
      (struct step){STEP_BLAS, {triangle, b, b}, .operation = operation, .side = side, .alpha = 1});
}

void compose_multiply(struct steps *out, double alpha, struct view a, struct view b,
                      struct view c) {
  steps_add(out, (struct step){STEP_BLAS, {a, b, c}, .operation = OPERATION_GEMM, .alpha = alpha});
}

struct view compose_product(struct steps *out, struct view a, struct view b) {
  const struct view c =
      steps_allocate(out, AREA_SCRATCH, b.precision, a.transpose ? a.columns : a.rows, b.columns);
  compose_multiply(out, 1, a, b, c);
  return c;
}

static enum operation rank_update(enum precision precision) {
  return precision_is_complex(precision) ? OPERATION_HERK : OPERATION_SYRK;
}

void compose_gram(struct steps *out, double alpha, struct view a, double beta, struct view c) {
  steps_add(out, (struct step){STEP_BLAS,
                               {view_adjoint(a), {0}, c},
                               .operation = rank_update(c.precision),
                               .alpha = alpha,
                               .beta = beta});
}

void compose_subtract(struct steps *out, struct view a, struct view b, struct view c) {
  if (a.rows == 0 || c.rows == 0) return;
  if (c.transpose) {
    const struct view right = view_adjoint(a);
    a = view_adjoint(b);
    b = right;
    c = view_adjoint(c);
  }
  enum operation operation = c.part == PART_FULL ? OPERATION_GEMM : rank_update(c.precision);
  steps_add(out, (struct step){STEP_BLAS,
                               {a, c.part ? (struct view){0} : b, c},
                               .operation = operation,
                               .alpha = -1,
                               .beta = 1});
}
