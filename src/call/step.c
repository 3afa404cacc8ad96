#include "src/call/step.h"

#include <stdlib.h>

#include "src/base/arithmetic.h"
#include "src/call/family.h"

enum { ARRAY_ALIGNMENT = 256, COLUMN_ALIGNMENT = 64 };

struct steps *steps_create(int capacity) {
  struct steps *steps = malloc(sizeof *steps + (size_t)capacity * sizeof *steps->list);
  if (steps) steps->capacity = capacity;
  return steps;
}

void steps_open(struct steps *steps, const struct call *call) {
  const struct family_shape shape = family_shape_of(call);
  *steps = (struct steps){call, .capacity = steps->capacity};
  for (int slot = 0; slot < SMALL_SLOTS; slot++) {
    const struct small_array *array = &shape.small[slot];
    steps->small[slot] =
        steps_allocate(steps, AREA_SHARED, small_array_precision(call, array), array->count, 1);
  }
  steps->small_end = steps->shared_bytes;
  steps->shared_bytes += round_up(USUAL_STEPS * (int64_t)sizeof(int32_t), ARRAY_ALIGNMENT);
  steps->statuses_end = steps->shared_bytes;
}

struct view steps_allocate(struct steps *steps, enum area area, enum precision precision,
                           int64_t rows, int64_t columns) {
  int64_t *used = area == AREA_SHARED ? &steps->shared_bytes : &steps->scratch_bytes;
  int64_t element = precision_bytes(precision);
  int64_t ld = rows > 1 ? round_up(rows * element, COLUMN_ALIGNMENT) / element : rows;
  struct view view = {precision,    .rows = rows,    .columns = columns,
                      .area = area, .offset = *used, .ld = ld};
  *used += round_up(ld * columns * element, ARRAY_ALIGNMENT);
  return view;
}

struct step *steps_add(struct steps *steps, struct step step) {
  struct step *added = &steps->list[min64(steps->count++, steps->capacity - 1)];
  *added = step;
  return added;
}

bool steps_close(struct steps *steps) {
  if (steps->count == 0 || steps->count > steps->capacity) return false;
  if (steps->list[steps->count - 1].primitive < STEP_HOST)
    steps_add(steps, (struct step){STEP_HOST});
  return steps->count <= steps->capacity;
}

int64_t steps_status_offset(const struct steps *steps, const struct step *step) {
  return steps->small_end + (step - steps->list) % USUAL_STEPS * (int64_t)sizeof(int32_t);
}

const struct view *step_output(const struct step *step) {
  switch (step->primitive) {
    case STEP_GETRS:
    case STEP_ORMQR:
    case STEP_GESVDP:
    case STEP_GESVD:
    case STEP_GEEV:
    case STEP_LARFT:
    case STEP_GEMQRT:
    case STEP_PROBE:
    case STEP_COMBINE:
    case STEP_BLAS:
      return &step->views[2];
    case STEP_POTRS:
    case STEP_COPY:
    case STEP_NORMS:
      return &step->views[1];
    case STEP_SYEVD:
      return &step->views[step->computes_vectors ? 0 : 1];
    default:
      return &step->views[0];
  }
}

int64_t view_shared_end(const struct view *view) {
  return view->offset +
         view->ld * (view->column + view->columns) * precision_bytes(view->precision);
}

struct view view_bind(struct view view, const struct areas *areas) {
  const struct matrix *area = &areas->of[view.area];
  if (view.area < AREA_SHARED) view.ld = area->ld;
  // A workspace is measured before there is any memory.
  if (area->data && view.rows) {
    view.data = (char *)area->data + view.offset;
    view.data = view_address(&view, view.row, view.column);
  }
  view.ld += view.is_diagonal;
  return view;
}

struct step step_bind(const struct step *step, const struct areas *areas) {
  struct step bound = *step;
  for (int i = 0; i < STEP_VIEWS; i++) bound.views[i] = view_bind(step->views[i], areas);
  return bound;
}

struct call step_blas_call(const struct step *step) {
  const struct view *a = &step->views[OPERAND_A];
  const struct view *c = &step->views[OPERAND_C];
  struct call call = call_of_routine(ROUTINE(step->operation, c->precision));
  call.side = step->side;
  call.uplo = call_has_side(&call) ? a->part : c->part;
  call.transa = a->transpose;
  call.transb = step->views[OPERAND_B].transpose;
  call.unit_diagonal = a->form == FORM_UNIT_DIAGONAL;
  call.m = c->rows;
  call.n = c->columns;
  call.k = a->transpose ? a->rows : a->columns;
  call.alpha.real = step->alpha;
  call.beta.real = step->beta;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    call.operands[operand] = (struct matrix){step->views[operand].data, step->views[operand].ld};
  }
  return call;
}
