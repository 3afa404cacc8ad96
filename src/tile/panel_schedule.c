#include "src/tile/panel_schedule.h"

#include <stdlib.h>

enum list { UPLOADS, COMPUTES, DOWNLOADS, LIST_COUNT };

// Whether the earlier step must be over before the later one begins.
typedef bool conflict(const struct step *earlier, const struct step *later);

struct builder {
  const struct steps *steps;
  int64_t *ends;  // For each step, the length of its list with it.
  // The latest step of the second list that an entry of the first waits for, counted from 1. A list
  // runs in order, so later entries need not look further back.
  int64_t awaited[LIST_COUNT][LIST_COUNT];
};

static enum list list_of(const struct step *step) {
  if (step->primitive == STEP_UPLOAD) return UPLOADS;
  return step_is_transfer(step) ? DOWNLOADS : COMPUTES;
}

// An array that is no operand counts whole, since views of it may differ in shape.
static bool overlap(const struct view *a, const struct view *b) {
  if (!a->rows || !b->rows || a->area != b->area) return false;
  if (a->area >= AREA_SHARED) return a->offset == b->offset;
  int64_t a_rows = a->is_diagonal ? a->columns : a->rows;
  int64_t b_rows = b->is_diagonal ? b->columns : b->rows;
  return a->row < b->row + b_rows && b->row < a->row + a_rows &&
         a->column < b->column + b->columns && b->column < a->column + a->columns;
}

static bool uses_uploaded(const struct step *upload, const struct step *compute) {
  for (int i = 0; compute->primitive != STEP_HOST && i < STEP_VIEWS; i++) {
    if (overlap(&upload->views[1], &compute->views[i])) return true;
  }
  return false;
}

static bool overwrites_used(const struct step *compute, const struct step *upload) {
  return uses_uploaded(upload, compute);
}

static bool overwrites_downloaded(const struct step *download, const struct step *compute) {
  return compute->primitive != STEP_HOST && overlap(&download->views[1], step_output(compute));
}

static bool shares_either_end(const struct step *download, const struct step *upload) {
  return overlap(&download->views[0], &upload->views[0]) ||
         overlap(&download->views[1], &upload->views[1]);
}

// How many entries of `list` must be over before `step` begins.
static int64_t entries_awaited(struct builder *builder, const struct step *step, enum list list,
                               conflict *conflicts) {
  const struct step *steps = builder->steps->list;
  int64_t *awaited = &builder->awaited[list_of(step)][list];
  for (int64_t count = step - steps; count > *awaited; count--) {
    if (list_of(&steps[count - 1]) == list && conflicts(&steps[count - 1], step)) *awaited = count;
  }
  return *awaited ? builder->ends[*awaited - 1] : 0;
}

static struct transfer transfer_of(const struct call *call, const struct step *step,
                                   const int64_t offsets[AREA_COUNT],
                                   const int64_t lds[OPERAND_COUNT]) {
  const struct view *host = &step->views[0];
  const struct view *device = &step->views[1];
  enum operand operand = (enum operand)host->area;
  enum part part = call_block(call, operand).part;
  int64_t ld = device->area < AREA_SHARED ? lds[device->area] : device->ld;
  int64_t corner = (device->row + device->column * ld) * precision_bytes(call->precision);
  struct transfer whole = {{operand, part, host->row, host->column, host->rows, host->columns},
                           offsets[device->area] + device->offset + corner,
                           ld,
                           .has_neighbours = true};
  whole.panel_first = part == PART_UPPER ? host->row : host->column;
  whole.panel_end = whole.panel_first + (part == PART_UPPER ? host->rows : host->columns);
  if (step->primitive == STEP_INTERCHANGE) {
    whole.interchange = step;
    whole.panel_first = whole.panel_end;
  }
  return whole;
}

void panel_schedule_add(const struct steps *steps, const int64_t offsets[AREA_COUNT],
                        const int64_t lds[OPERAND_COUNT], int64_t bytes,
                        struct schedule *schedule) {
  struct builder builder = {steps, calloc((size_t)steps->count, sizeof *builder.ends)};
  schedule->out_of_memory |= !builder.ends;
  for (int i = 0; builder.ends && i < steps->count; i++) {
    const struct step *step = &steps->list[i];
    if (list_of(step) == COMPUTES) {
      const struct scheduled_step compute = {
          .after_uploads = entries_awaited(&builder, step, UPLOADS, uses_uploaded),
          .after_downloads = entries_awaited(&builder, step, DOWNLOADS, overwrites_downloaded),
          .composed = step};
      schedule_add_step(schedule, &compute);
      builder.ends[i] = schedule->step_count;
      continue;
    }
    struct transfer whole = transfer_of(steps->call, step, offsets, lds);
    if (list_of(step) == UPLOADS) {
      whole.after_steps = entries_awaited(&builder, step, COMPUTES, overwrites_used);
      whole.after_downloads = entries_awaited(&builder, step, DOWNLOADS, shares_either_end);
      schedule_add_transfers(schedule, steps->call, UPWARD, whole, bytes);
      builder.ends[i] = schedule->upload_count;
      continue;
    }
    whole.after_steps = schedule->step_count;  // Its check is among them.
    if (whole.interchange) {
      schedule_add_interchange(schedule, &whole);
    } else {
      schedule_add_transfers(schedule, steps->call, DOWNWARD, whole, bytes);
    }
    builder.ends[i] = schedule->download_count;
  }
  free(builder.ends);
}
