#include "src/tile/lapack_schedule.h"

#include "src/tile/packing.h"
#include "src/tile/panel_schedule.h"

enum { ALIGNMENT = 256 };

static int64_t place(struct lapack_layout *layout, int64_t bytes) {
  int64_t offset = layout->device_bytes;
  layout->device_bytes += round_up(bytes, ALIGNMENT);
  return offset;
}

struct lapack_layout lapack_layout_of(const struct steps *steps, int64_t work_bytes) {
  struct lapack_layout layout = {0};
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    const struct block block = call_block(steps->call, operand);
    layout.lds[operand] = packed_ld(steps->call->precision, block.rows);
    if (!steps->panelling.device_bytes)
      layout.offsets[operand] = place(&layout, packed_bytes(steps->call->precision, &block));
  }
  layout.offsets[AREA_SHARED] = place(&layout, steps->shared_bytes);
  layout.offsets[AREA_SCRATCH] = place(&layout, steps->scratch_bytes);
  layout.work_bytes = work_bytes;
  layout.work_offset = place(&layout, work_bytes);
  return layout;
}

struct areas lapack_layout_areas(const struct lapack_layout *layout, char *arena) {
  struct areas areas;
  for (enum area area = AREA_A; area < AREA_COUNT; area++) {
    areas.of[area] = (struct matrix){arena ? arena + layout->offsets[area] : NULL,
                                     area < AREA_SHARED ? layout->lds[area] : 0};
  }
  return areas;
}

// The smallest transfer of which the ring's slots together hold a column.
static int64_t least_transfer_bytes(const struct call *call, const struct staging *staging) {
  int64_t column_bytes = packed_ld(call->precision, call->m) * precision_bytes(call->precision);
  return round_up(divide_up(column_bytes, staging->depth), ALIGNMENT);
}

bool lapack_staging_holds_column(const struct call *call, struct staging *staging) {
  int64_t bytes = least_transfer_bytes(call, staging);
  if (bytes * staging->depth > STAGING_MAX_RING) return false;
  staging->slot_bytes = max64(staging->slot_bytes, bytes);
  return true;
}

// The uploads up to the last that brings a column which the step has on the device.
static int64_t uploads_needed(const struct schedule *schedule, const struct step *step) {
  for (int64_t count = step->primitive == STEP_HOST ? 0 : schedule->upload_count; count > 0;
       count--) {
    const struct block *block = &schedule->uploads[count - 1].block;
    for (const struct view *view = step->views; view < step->views + STEP_VIEWS; view++) {
      if (view->rows && (int)view->area == (int)block->operand &&
          block->column < view->column + view->columns) {
        return count;
      }
    }
  }
  return 0;
}

static void add_transfers(const struct call *call, const struct lapack_layout *layout,
                          enum direction direction, int64_t bytes, struct schedule *schedule) {
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    bool upward = direction == UPWARD;
    const struct transfer whole = {(upward ? call_block : call_output_block)(call, operand),
                                   layout->offsets[operand], .after_steps = schedule->step_count,
                                   .panel_end = call->n};
    if (whole.block.rows && (upward ? call_reads : call_writes)(call, operand))
      schedule_add_transfers(schedule, call, direction, whole, bytes);
  }
}

static void commit_columns_whole(struct schedule *schedule) {
  for (int64_t i = schedule->download_count - 2; i >= 0; i--) {
    struct transfer *download = &schedule->downloads[i];
    if (download->block.operand == download[1].block.operand &&
        download->block.column == download[1].block.column &&
        download->after_steps == download[1].after_steps && !download->interchange) {
      download->confirmed_with = download[1].confirmed_with;
    }
  }
}

static void add_steps_between_transfers(const struct steps *steps,
                                        const struct lapack_layout *layout, int64_t bytes,
                                        struct schedule *schedule) {
  const struct call *call = steps->call;
  add_transfers(call, layout, UPWARD, bytes, schedule);
  for (int i = 0; i < steps->count; i++) {
    const struct step *step = &steps->list[i];
    schedule_add_step(schedule,
                      &(struct scheduled_step){.after_uploads = uploads_needed(schedule, step),
                                               .composed = step});
  }
  add_transfers(call, layout,
                call_family(call)->downloads_backward ? DOWNWARD_FROM_THE_END : DOWNWARD, bytes,
                schedule);
}

bool lapack_schedule_build(const struct steps *steps, const struct lapack_layout *layout,
                           const struct staging *staging, bool resumes, struct schedule *schedule) {
  const struct call *call = steps->call;
  int64_t bytes = schedule_usual_transfer_bytes(call, staging->slot_bytes);
  if (resumes) bytes = max64(bytes, least_transfer_bytes(call, staging));
  *schedule = (struct schedule){0};
  if (steps->goes_by_panels) {
    panel_schedule_add(steps, layout->offsets, layout->lds, bytes, schedule);
  } else {
    add_steps_between_transfers(steps, layout, bytes, schedule);
  }
  if (resumes) commit_columns_whole(schedule);
  if (!resumes) schedule_add_saves(schedule, call, schedule->uploads, schedule->upload_count);
  if (!schedule->out_of_memory) return true;
  schedule_free(schedule);
  return false;
}

struct arrival lapack_arrival(const struct call *call, const struct schedule *schedule,
                              int64_t committed) {
  struct arrival done = {0};
  const struct transfer *next =
      committed < schedule->download_count ? &schedule->downloads[committed] : NULL;
  for (enum operand operand = OPERAND_A; operand < (next ? next->block.operand : OPERAND_COUNT);
       operand++) {
    done.columns[operand] = call_output_block(call, operand).columns;
  }
  if (!next) return done;
  const struct block *block = &next->block;
  done.panel_first = next->panel_first;
  done.panel_end = next->panel_end;
  done.columns[block->operand] = next->interchange ? next->panel_first : block->column;
  if (call_family(call)->downloads_backward) {
    done.columns[block->operand] =
        call_output_block(call, block->operand).columns - block->column - block->columns;
  }
  return done;
}
