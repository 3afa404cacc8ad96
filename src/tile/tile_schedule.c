#include "src/tile/tile_schedule.h"

#include <stdlib.h>

#include "src/base/arithmetic.h"
#include "src/tile/order.h"
#include "src/tile/packing.h"
#include "src/tile/terms.h"

enum { NOWHERE = -1, MOST_LEAD_PASSES = 8 };

// A block of an input operand.
struct cell {
  int64_t place;          // In the input area, or NOWHERE.
  int64_t last_step;      // Steps up to the last that reads it there.
  int64_t last_download;  // For trsm: downloads up to the last of its solution.
};

// Input places form a ring, from the least to the most recently used.
struct place {
  struct cell *cell;
  int64_t older, newer;
};

struct builder {
  const struct call *call;
  const struct cut *cut;
  struct schedule *schedule;
  int64_t transfer_bytes;
  struct cell *cells[2];  // The grids of A and B.
  struct place *places;
  int64_t oldest;
  int64_t *output_free_after;  // For each output place, the downloads that empty it.
  int64_t tile, lane, output_offset;
  int64_t pass_start, pass_end;  // The part of the inner dimension that the tiles are taking.
};

static int64_t cell_index(const struct builder *builder, enum operand operand, int64_t row,
                          int64_t column) {
  struct block tile = call_block(&builder->cut->tile, operand);
  int64_t down = divide_up(call_block(builder->call, operand).rows, tile.rows);
  return row / tile.rows + column / tile.columns * down;
}

static struct cell *cell_of(const struct builder *builder, const struct block *block) {
  return &builder->cells[block->operand]
                        [cell_index(builder, block->operand, block->row, block->column)];
}

static void mark_newest(struct builder *builder, int64_t index) {
  struct place *places = builder->places;
  if (index == builder->oldest) {
    builder->oldest = places[index].newer;
    return;
  }
  places[places[index].older].newer = places[index].newer;
  places[places[index].newer].older = places[index].older;
  places[index].older = places[builder->oldest].older;
  places[index].newer = builder->oldest;
  places[places[index].older].newer = index;
  places[builder->oldest].older = index;
}

// The device offset of an input block for the next step, after uploading it if need be.
static int64_t make_resident(struct builder *builder, const struct block *block) {
  struct schedule *schedule = builder->schedule;
  const struct block_area *area = &builder->cut->inputs;
  struct cell *cell = cell_of(builder, block);
  if (cell->place == NOWHERE) {
    if (cell->last_step) schedule->repeated_bytes += packed_bytes(builder->call->precision, block);
    cell->place = builder->oldest;
    struct transfer upload = {.block = *block,
                              .device_offset = area->offset + cell->place * area->place_bytes,
                              .after_downloads = cell->last_download};
    struct cell *evicted = builder->places[cell->place].cell;
    if (evicted) {
      evicted->place = NOWHERE;
      upload.after_steps = evicted->last_step;
      upload.after_downloads = max64(upload.after_downloads, evicted->last_download);
    }
    builder->places[cell->place].cell = cell;
    schedule_add_transfers(schedule, builder->call, UPWARD, upload, builder->transfer_bytes);
  }
  mark_newest(builder, cell->place);
  cell->last_step = schedule->step_count + 1;
  return area->offset + cell->place * area->place_bytes;
}

// trsm solves a tile in the block of B that holds its right-hand sides.
static struct block right_hand_sides(struct block region) {
  region.operand = OPERAND_B;
  return region;
}

// Uses an operand where it lies on the device, if it does.
static bool use_in_place(const struct call *call, const struct block *block, enum operand operand,
                         struct scheduled_step *step) {
  bool in_place = block->rows && call_is_in_place(call, block->operand);
  step->call.residences[operand] = in_place ? RESIDES_ON_DEVICE : RESIDES_PAGEABLE;
  step->call.operands[operand] =
      in_place ? (struct matrix){call_address(call, block->operand, block->row, block->column),
                                 call->operands[block->operand].ld}
               : (struct matrix){.ld = packed_ld(call->precision, block->rows)};
  return in_place;
}

static void place_output(struct builder *builder, const struct term *term,
                         struct scheduled_step *step) {
  if (builder->call->operation == OPERATION_TRSM) {
    struct block block = right_hand_sides(term->blocks[OPERAND_C]);
    builder->output_offset = make_resident(builder, &block);
  } else {
    int64_t place = builder->tile % builder->cut->outputs.places;
    builder->output_offset = place * builder->cut->outputs.place_bytes;
    step->after_downloads = builder->output_free_after[place];
  }
  step->offsets[OPERAND_C] = builder->output_offset;
  if (step->call.operation == OPERATION_GEMMT) {  // Only the triangle is committed.
    step->call.operation = OPERATION_GEMM;
    step->call.uplo = PART_FULL;
  }
}

static bool add_step(void *context, const struct term *term) {
  struct builder *builder = context;
  if (term->inner_start < builder->pass_start || term->inner_start >= builder->pass_end)
    return true;
  struct scheduled_step step = {.call = term->call, .lane = builder->lane};
  for (enum operand operand = OPERAND_A; operand < OPERAND_C; operand++) {
    const struct block *block = &term->blocks[operand];
    if (!use_in_place(builder->call, block, operand, &step) && block->rows) {
      step.offsets[operand] = make_resident(builder, block);
    }
  }
  if (!use_in_place(builder->call, &term->blocks[OPERAND_C], OPERAND_C, &step)) {
    place_output(builder, term, &step);
  }
  step.after_uploads = builder->schedule->upload_count;
  schedule_add_step(builder->schedule, &step);
  return !builder->schedule->out_of_memory;
}

static void add_download(struct builder *builder, struct block region) {
  const struct call *call = builder->call;
  struct schedule *schedule = builder->schedule;
  // With A on the right, the columns inside a tile depend on each other too.
  bool backward = call->side == SIDE_RIGHT && tile_runs_backward(call);
  struct transfer download = {.block = region,
                              .device_offset = builder->output_offset,
                              .after_steps = schedule->step_count,
                              .tile = builder->tile};
  schedule_add_transfers(schedule, call, backward ? DOWNWARD_FROM_THE_END : DOWNWARD, download,
                         builder->transfer_bytes);
  if (call->operation == OPERATION_TRSM) {
    struct block block = right_hand_sides(region);
    cell_of(builder, &block)->last_download = schedule->download_count;
  } else {
    builder->output_free_after[builder->tile % builder->cut->outputs.places] =
        schedule->download_count;
  }
}

static bool add_tile(void *context, struct block region, int64_t lane) {
  struct builder *builder = context;
  const struct call *call = builder->call;
  // An output that is in place is made in the order in which the CPU would make it.
  bool in_place = call_is_in_place(call, OPERAND_C);
  builder->lane = in_place ? 0 : lane;
  struct call on_device = *call;
  if (!in_place) on_device.beta = (struct scalar){0, 0};
  if (!tile_visit_terms(&on_device, region, builder->cut->tile.k, add_step, builder)) return false;
  if (!in_place && builder->pass_end == call->k) add_download(builder, region);
  builder->tile++;
  return !builder->schedule->out_of_memory;
}

static bool add_passes(struct builder *builder) {
  const struct cut *cut = builder->cut;
  int64_t depth = round_up(divide_up(cut->lead_depth, MOST_LEAD_PASSES), cut->tile.k);
  while (builder->pass_end < builder->call->k) {
    int64_t start = builder->pass_start = builder->pass_end;
    builder->pass_end =
        start < cut->lead_depth ? min64(start + depth, cut->lead_depth) : builder->call->k;
    builder->tile = 0;
    if (!tile_visit_all(builder->call, cut, add_tile, builder)) return false;
  }
  return true;
}

static bool allocate_tables(struct builder *builder) {
  for (enum operand operand = OPERAND_A; operand <= OPERAND_B; operand++) {
    struct block whole = call_block(builder->call, operand);
    if (whole.rows == 0) continue;
    int64_t count = cell_index(builder, operand, whole.rows - 1, whole.columns - 1) + 1;
    struct cell *cells = builder->cells[operand] = malloc((size_t)count * sizeof *cells);
    if (!cells) return false;
    for (int64_t i = 0; i < count; i++) cells[i] = (struct cell){.place = NOWHERE};
  }
  int64_t count = builder->cut->inputs.places;
  builder->places = malloc((size_t)count * sizeof *builder->places);
  builder->output_free_after = calloc((size_t)builder->cut->outputs.places + 1, sizeof(int64_t));
  if (!builder->places || !builder->output_free_after) return false;
  for (int64_t i = 0; i < count; i++) {
    builder->places[i] = (struct place){.older = (i + count - 1) % count, .newer = (i + 1) % count};
  }
  return true;
}

void tile_schedule_build(const struct call *call, const struct cut *cut, int64_t slot_bytes,
                         struct schedule *schedule) {
  struct builder builder = {call, cut, schedule, schedule_usual_transfer_bytes(call, slot_bytes)};
  schedule->beta = call->beta;
  if (!allocate_tables(&builder) || !add_passes(&builder)) {
    schedule->out_of_memory = true;
  }
  free(builder.cells[OPERAND_A]);
  free(builder.cells[OPERAND_B]);
  free(builder.places);
  free(builder.output_free_after);
}
