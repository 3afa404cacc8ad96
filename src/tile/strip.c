#include "src/tile/strip.h"

#include "src/base/arithmetic.h"
#include "src/tile/terms.h"

enum { MOST_STRIPS = 64 };

static bool strips_are_rows(const struct call *call) {
  return call_has_side(call) ? call->side == SIDE_RIGHT : call->m > call->n;
}

static int64_t extent_of(const struct call *call) {
  return strips_are_rows(call) ? call->m : call->n;
}

int strip_count(const struct call *call, int64_t width) {
  if (call_level(call) != LEVEL_3) return 1;
  return (int)clamp64(extent_of(call) / width, 1, MOST_STRIPS);
}

static int64_t boundary(const struct call *call, int count, int strip) {
  int64_t extent = extent_of(call);
  if (strip == 0 || strip == count) return strip ? extent : 0;
  int64_t at = extent * strip / count;
  // The work on a triangle grows with the square of the distance from its point.
  if (call_block(call, OPERAND_C).part) {
    bool lower = call->uplo == PART_LOWER;
    at = square_root_down(extent * (lower ? extent - at : at));
    if (lower) at = extent - at;
  }
  int64_t step = extent / count >= 256 ? 128 : 1;  // Whole tiles of the GPU's kernels.
  return at / step * step;
}

struct collection {
  const struct call *whole;
  struct call *calls;
  int count;
};

static bool collect(void *context, const struct term *term) {
  struct collection *collection = context;
  struct call *call = &collection->calls[collection->count++];
  *call = tile_term_in_place(collection->whole, term);
  if (call_is_triangular(call)) call->beta = collection->whole->beta;  // They take none.
  return true;
}

int strip_calls(const struct call *call, int count, int first, int end,
                struct call calls[STRIP_MOST_CALLS]) {
  int64_t from = boundary(call, count, first);
  int64_t to = boundary(call, count, end);
  if (from == to) return 0;
  struct collection collection = {call, calls};
  struct block region = call_block(call, OPERAND_C);
  bool rows = strips_are_rows(call);
  *(rows ? &region.row : &region.column) = from;
  *(rows ? &region.rows : &region.columns) = to - from;
  if (to - from == extent_of(call)) {
    calls[collection.count++] = *call;
  } else if (!call_block(call, OPERAND_C).part) {
    tile_visit_terms(call, region, call->k, collect, &collection);
  } else {
    // The square on the diagonal, and what lies under or over it.
    struct block square = {OPERAND_C, call->uplo, from, from, to - from, to - from};
    tile_visit_terms(call, square, call->k, collect, &collection);
    region.part = PART_FULL;
    region.row = call->uplo == PART_LOWER ? to : 0;
    region.rows = call->uplo == PART_LOWER ? call->n - to : from;
    if (region.rows > 0) tile_visit_terms(call, region, call->k, collect, &collection);
  }
  return collection.count;
}
