#include "src/tile/tiles.h"

#include "src/base/arithmetic.h"
#include "src/tile/packing.h"

enum {
  // A call's data is cut into about this many blocks, so that the first upload and the last
  // download, which overlap nothing, are short.
  BLOCKS_PER_CALL = 48,
  // A block takes longer on the link than the driver calls that it costs.
  SMALLEST_BLOCK_BYTES = 1 << 20,
  SMALLEST_SLAB_BYTES = 8 << 20,  // A second pass over smaller blocks costs more than it hides.
  // Input blocks are deeper than they are wide: fewer launches, and fewer passes over the output.
  DEPTH_FACTOR = 4,
  // Narrower blocks of a symmetric or triangular A would make the launches the bottleneck.
  SMALLEST_DIAGONAL = 512,
  FEWEST_INPUT_PLACES = 6,
  FEWEST_OUTPUT_PLACES = 2,
  USUAL_PLACES = 16,
  MOST_TERMS = 1 << 20,  // Bounds the schedule's memory.
  PLACE_ALIGNMENT = 256,
  // With more operations for each byte that goes up, a GPU is clearly slower than its link.
  FLOPS_A_BYTE_TO_BIND = 1250,
};

// An edge near `wanted` that divides `size` into nearly equal parts of whole GPU thread blocks.
static int64_t even_edge(int64_t size, int64_t wanted) {
  // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): see shape_tile.
  int64_t parts = max64(1, (size + wanted / 2) / wanted);
  return min64(size, round_up(divide_up(size, parts), wanted >= 512 ? 128 : 16));
}

// While whole panels arrive, the work that they allow grows only as the square of the time, so the
// GPU starts idle and ends late. Passes over all tiles, each with one slab of the inner dimension,
// keep it busy. They finish no tile, so they take only the share of the upload that the download
// does not need to hide behind. Where the link sets the pace, finished tiles too come as the square
// of the time, so the download needs twice its own length.
static double lead_share(const struct call *call) {
  if (call_is_triangular(call) || call_has_any_in_place(call)) return 0;
  double in = call_bytes_in(call);
  double out = call_bytes_out(call) * (call_flops(call) > FLOPS_A_BYTE_TO_BIND * in ? 1 : 2);
  return in > out ? 1 - out / in : 0;
}

// Sets edges for blocks of about `area` elements. Where one size is small, the others grow.
// A staging's tile is at least 16, and so is `edge`, which the analyser cannot see.
static void shape_tile(const struct call *call, int64_t area, struct call *tile) {
  int64_t edge = square_root_down(area);
  if (call_has_side(call)) {
    bool left = call->side == SIDE_LEFT;
    bool solves = call->operation == OPERATION_TRSM;
    int64_t narrowest = clamp64(call->k / 4, SMALLEST_DIAGONAL, 2 * (int64_t)SMALLEST_DIAGONAL);
    int64_t order = even_edge(call->k, max64(solves ? edge / 2 : edge, narrowest));
    // A solve's cost is mostly its launches, so it takes many right-hand sides at once.
    int64_t width = max64(edge, (solves ? DEPTH_FACTOR : 1) * area / order);
    width = even_edge(left ? call->n : call->m, width);
    tile->m = left ? order : width;
    tile->n = left ? width : order;
    return;
  }
  int64_t depth = min64(call->k, edge);
  // NOLINTBEGIN(clang-analyzer-core.DivideZero)
  tile->m = even_edge(call->m, area / max64(min64(call->n, edge), depth));
  tile->n = even_edge(call->n, area / max64(min64(call->m, edge), depth));
  // NOLINTEND(clang-analyzer-core.DivideZero)
  bool alone = tile->m == call->m && tile->n == call->n;
  tile->k =
      even_edge(call->k, max64(1, (alone ? 1 : DEPTH_FACTOR) * area / max64(tile->m, tile->n)));
  int64_t slab_bytes = max64(tile->m, tile->n) * call->k / 2 * precision_bytes(call->precision);
  if (tile->k == call->k && lead_share(call) > 1.0 / 3 && slab_bytes >= SMALLEST_SLAB_BYTES)
    tile->k = even_edge(call->k, call->k / 2);
}

static void limit_edges(struct call *tile, int64_t limit) {
  tile->m = min64(tile->m, limit);
  tile->n = min64(tile->n, limit);
  tile->k = min64(tile->k, limit);
  call_complete_sizes(tile);
}

static int64_t longest_edge(const struct call *tile) {
  return max64(tile->m, max64(tile->n, tile->k));
}

static double term_count(const struct call *call, const struct call *tile) {
  return (double)divide_up(call->m, tile->m) * (double)divide_up(call->n, tile->n) *
         (double)divide_up(call->k, tile->k);
}

static int64_t place_bytes(const struct call *tile, enum operand operand) {
  struct block block = call_block(tile, operand);
  int64_t elements = packed_ld(tile->precision, block.rows) * block.columns;
  return round_up(elements * precision_bytes(tile->precision), PLACE_ALIGNMENT);
}

static int64_t block_count(const struct call *call, const struct call *tile, enum operand operand) {
  struct block whole = call_block(call, operand);
  struct block block = call_block(tile, operand);
  if (whole.rows == 0) return 0;
  int64_t across = divide_up(whole.columns, block.columns);
  if (whole.part != PART_FULL) return across * (across + 1) / 2;
  return across * divide_up(whole.rows, block.rows);
}

// Shares `capacity` between the two areas and sets the bands. False if the tile is too large for
// it.
static bool fill_memory(const struct call *call, int64_t capacity, struct cut *cut) {
  const struct call *tile = &cut->tile;
  cut->tile_rows = divide_up(call->m, tile->m);
  cut->tile_columns = divide_up(call->n, tile->n);
  int64_t tiles = block_count(call, tile, OPERAND_C);
  int64_t blocks = block_count(call, tile, OPERAND_A) + block_count(call, tile, OPERAND_B);

  struct block_area *outputs = &cut->outputs;
  outputs->place_bytes = place_bytes(tile, OPERAND_C);
  outputs->places =
      clamp64(capacity / 4 / outputs->place_bytes, FEWEST_OUTPUT_PLACES, USUAL_PLACES);
  outputs->places = call->operation == OPERATION_TRSM ? 0 : min64(outputs->places, tiles);

  struct block_area *inputs = &cut->inputs;
  inputs->offset = outputs->places * outputs->place_bytes;
  inputs->place_bytes = max64(place_bytes(tile, OPERAND_A), place_bytes(tile, OPERAND_B));
  int64_t room = (capacity - inputs->offset) / inputs->place_bytes;
  if (room < min64(blocks, FEWEST_INPUT_PLACES)) return false;

  // A panel is what one row or column of tiles reads. Two more than a band's let the rest stream.
  cut->bands_are_rows =
      call_is_triangular(call) ? call->side == SIDE_RIGHT : cut->tile_rows <= cut->tile_columns;
  int64_t lines = cut->bands_are_rows ? cut->tile_rows : cut->tile_columns;
  int64_t panel = divide_up(call->k, tile->k) * (call_is_rank_2k(call) ? 2 : 1);
  cut->holds_all_inputs = room >= blocks && lines > 1;
  cut->band = clamp64(room / panel - 2, 1, lines);
  int64_t wanted = cut->holds_all_inputs ? blocks : (cut->band + 2) * panel;
  if (tiles == 1) wanted = 0;  // Nothing is read twice.
  inputs->places = clamp64(wanted, USUAL_PLACES, min64(room, blocks));
  cut->device_bytes = inputs->offset + inputs->places * inputs->place_bytes;
  return true;
}

static void add_lead(const struct call *call, int64_t capacity, struct cut *cut) {
  int64_t slabs = divide_up(call->k, cut->tile.k);
  int64_t lead = min64((int64_t)(lead_share(call) * (double)slabs + 0.5), slabs - 1);
  int64_t more_places = block_count(call, &cut->tile, OPERAND_C) - cut->outputs.places;
  int64_t more_bytes = more_places * cut->outputs.place_bytes;
  if (lead == 0 || !cut->holds_all_inputs || cut->device_bytes + more_bytes > capacity) return;
  cut->lead_depth = lead * cut->tile.k;
  cut->outputs.places += more_places;
  cut->inputs.offset += more_bytes;
  cut->device_bytes += more_bytes;
}

bool tiles_choose(const struct call *call, const struct plan *plan, int64_t capacity,
                  struct cut *cut) {
  int64_t element = precision_bytes(call->precision);
  *cut = (struct cut){.tile = *call};
  if (plan->forced_tile) {
    int64_t edge = plan->forced_tile;
    for (limit_edges(&cut->tile, edge); term_count(call, &cut->tile) > MOST_TERMS;) {
      cut->tile = *call;
      limit_edges(&cut->tile, edge *= 2);
    }
  } else {
    int64_t area = clamp64(packed_bytes_moved(call) / element / BLOCKS_PER_CALL,
                           SMALLEST_BLOCK_BYTES / element, plan->staging.tile * plan->staging.tile);
    shape_tile(call, area, &cut->tile);
  }
  // A slot holds at least one column.
  limit_edges(&cut->tile, plan->staging.slot_bytes / 64 * 64 / element);
  while (!fill_memory(call, capacity, cut)) {
    int64_t edge = longest_edge(&cut->tile);
    if (edge == 1) return false;
    cut->shrunk = true;
    limit_edges(&cut->tile, edge > 256 ? edge * 3 / 4 / 64 * 64 : edge * 3 / 4);
  }
  add_lead(call, capacity, cut);
  return term_count(call, &cut->tile) <= MOST_TERMS;
}
