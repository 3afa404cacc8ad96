#include "src/tile/order.h"

#include "src/base/arithmetic.h"
#include "src/tile/terms.h"

struct tour {
  const struct call *call;
  const struct cut *cut;
  tile_visitor *visit;
  void *context;
  int64_t visited;
};

static bool visit_tile(struct tour *tour, int64_t i, int64_t j) {
  const struct call *call = tour->call;
  const struct call *tile = &tour->cut->tile;
  enum part part = call_block(call, OPERAND_C).part;
  if ((part == PART_LOWER && i < j) || (part == PART_UPPER && i > j)) return true;
  struct block region = {OPERAND_C,
                         i == j ? part : PART_FULL,
                         i * tile->m,
                         j * tile->n,
                         min64(tile->m, call->m - i * tile->m),
                         min64(tile->n, call->n - j * tile->n)};
  int64_t lane = tour->visited++;
  if (call->operation == OPERATION_TRSM) lane = call->side == SIDE_LEFT ? j : i;
  return tour->visit(tour->context, region, lane);
}

// Grows a square from the corner by a row or a column at a time. Each panel that arrives then
// completes as many tiles as it can, so computing and downloading start early.
static bool visit_growing_square(struct tour *tour) {
  const struct cut *cut = tour->cut;
  int64_t rows = 0;
  int64_t columns = 0;
  bool going = true;
  while (going && (rows < cut->tile_rows || columns < cut->tile_columns)) {
    bool add_row = columns == cut->tile_columns ||
                   (rows < cut->tile_rows && rows * cut->tile.m <= columns * cut->tile.n);
    for (int64_t at = 0; going && at < (add_row ? columns : rows); at++) {
      going = add_row ? visit_tile(tour, rows, at) : visit_tile(tour, at, columns);
    }
    rows += add_row;
    columns += !add_row;
  }
  return going;
}

static bool visit_bands(struct tour *tour, int64_t band) {
  const struct cut *cut = tour->cut;
  int64_t lines = cut->bands_are_rows ? cut->tile_rows : cut->tile_columns;
  int64_t length = cut->bands_are_rows ? cut->tile_columns : cut->tile_rows;
  bool backward = tile_runs_backward(tour->call);
  for (int64_t first = 0; first < lines; first += band) {
    for (int64_t step = 0; step < length; step++) {
      int64_t at = backward ? length - 1 - step : step;
      for (int64_t line = first; line < min64(first + band, lines); line++) {
        bool going = cut->bands_are_rows ? visit_tile(tour, line, at) : visit_tile(tour, at, line);
        if (!going) return false;
      }
    }
  }
  return true;
}

bool tile_visit_all(const struct call *call, const struct cut *cut, tile_visitor *visit,
                    void *context) {
  struct tour tour = {call, cut, visit, context, 0};
  if (!cut->holds_all_inputs || call->operation == OPERATION_TRSM) {
    return visit_bands(&tour, cut->band);
  }
  // The first tile of a trmm line reads the whole line, so finish each line before the next.
  return call->operation == OPERATION_TRMM ? visit_bands(&tour, 1) : visit_growing_square(&tour);
}
