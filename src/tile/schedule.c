#include "src/tile/schedule.h"

#include <stdlib.h>

#include "src/base/arithmetic.h"
#include "src/tile/packing.h"

enum {
  TRANSFERS_PER_CALL = 32,
  SMALLEST_TRANSFER_BYTES = 512 << 10,
  SHORTEST_DIRECT_RUN_BYTES = 512,  // The copy engine takes shorter runs slower than threads do.
};

int64_t schedule_usual_transfer_bytes(const struct call *call, int64_t slot_bytes) {
  return clamp64(packed_bytes_moved(call) / TRANSFERS_PER_CALL, SMALLEST_TRANSFER_BYTES,
                 slot_bytes);
}

// Returns `array` with room for one more, or as it was after noting the failure.
static void *grown(struct schedule *schedule, void *array, int64_t count, size_t size) {
  if (count > 0 && (count < 16 || (count & (count - 1)))) return array;
  void *larger = realloc(array, (size_t)max64(16, 2 * count) * size);
  schedule->out_of_memory |= !larger;
  return larger ? larger : array;
}

void schedule_add_step(struct schedule *schedule, const struct scheduled_step *step) {
  schedule->steps = grown(schedule, schedule->steps, schedule->step_count, sizeof *step);
  if (!schedule->out_of_memory) schedule->steps[schedule->step_count++] = *step;
}

void schedule_add_interchange(struct schedule *schedule, const struct transfer *interchange) {
  schedule->downloads =
      grown(schedule, schedule->downloads, schedule->download_count, sizeof *interchange);
  if (schedule->out_of_memory) return;
  struct transfer *added = &schedule->downloads[schedule->download_count++];
  *added = *interchange;
  added->confirmed_with = schedule->download_count;
}

// A download that fails leaves junk, so only one whose target is of no use may go direct.
static bool can_go_direct(const struct call *call, const struct block *block, bool upward) {
  int64_t element = precision_bytes(call->precision);
  int64_t ld = call->operands[block->operand].ld;
  if (call->residences[block->operand] != RESIDES_PINNED || block->part != PART_FULL ||
      (!upward && call_reads(call, block->operand))) {
    return false;
  }
  if (call_storage(call, block->operand) == STORAGE_VECTOR) return ld == 1;
  return block->columns == 1 ||
         (block->rows * element >= SHORTEST_DIRECT_RUN_BYTES && ld <= INT32_MAX / element);
}

static void add_part(struct schedule *schedule, const struct call *call, bool upward,
                     const struct transfer *whole, struct block block) {
  struct transfer **list = upward ? &schedule->uploads : &schedule->downloads;
  int64_t *count = upward ? &schedule->upload_count : &schedule->download_count;
  *list = grown(schedule, *list, *count, sizeof **list);
  if (schedule->out_of_memory) return;
  struct transfer *part = &(*list)[(*count)++];
  *part = *whole;
  part->block = block;
  if (!whole->has_neighbours) part->device_ld = packed_ld(call->precision, whole->block.rows);
  part->device_offset +=
      (block.row - whole->block.row + (block.column - whole->block.column) * part->device_ld) *
      precision_bytes(call->precision);
  part->confirmed_with = *count;
  part->is_direct = can_go_direct(call, &block, upward);
  int64_t bytes = packed_bytes(call->precision, &block);
  schedule->largest_transfer_bytes = max64(schedule->largest_transfer_bytes, bytes);
  if (!part->is_direct) schedule->staged_bytes += bytes;
}

static struct block within_triangle(struct block block) {
  if (block.part == PART_UPPER)
    block.rows = min64(block.rows, block.column + block.columns - block.row);
  if (block.part == PART_LOWER && block.column > block.row) {
    block.rows -= block.column - block.row;
    block.row = block.column;
  }
  return block;
}

void schedule_add_transfers(struct schedule *schedule, const struct call *call,
                            enum direction direction, struct transfer whole, int64_t bytes) {
  int64_t element = precision_bytes(call->precision);
  int64_t column_bytes = packed_ld(call->precision, whole.block.rows) * element;
  int64_t parts = divide_up(whole.block.columns, max64(1, bytes / column_bytes));
  int64_t width = divide_up(whole.block.columns, parts);
  parts = divide_up(whole.block.columns, width);
  bool is_tile = call_level(call) == LEVEL_3;
  int64_t height = is_tile || column_bytes <= bytes ? whole.block.rows : bytes / 64 * 64 / element;
  for (int64_t i = 0; i < parts && !schedule->out_of_memory; i++) {
    int64_t first = (direction == DOWNWARD_FROM_THE_END ? parts - 1 - i : i) * width;
    struct block run = whole.block;
    run.column += first;
    run.columns = min64(width, whole.block.columns - first);
    if (!is_tile) run = within_triangle(run);
    for (int64_t end = run.row + run.rows; run.row < end; run.row += run.rows) {
      run.rows = min64(height, end - run.row);
      add_part(schedule, call, direction == UPWARD, &whole, run);
    }
  }
}

void schedule_add_saves(struct schedule *schedule, const struct call *call,
                        const struct transfer *transfers, int64_t count) {
  schedule->is_undone_on_failure = true;
  for (const struct transfer *transfer = transfers; transfer < transfers + count; transfer++) {
    if (!call_reads(call, transfer->block.operand) || !call_writes(call, transfer->block.operand))
      continue;
    schedule->saves = grown(schedule, schedule->saves, schedule->save_count, sizeof *transfer);
    if (!schedule->out_of_memory) schedule->saves[schedule->save_count++] = *transfer;
  }
}

void schedule_free(struct schedule *schedule) {
  free(schedule->uploads);
  free(schedule->downloads);
  free(schedule->saves);
  free(schedule->steps);
  free(schedule->results);
  *schedule = (struct schedule){0};
}
