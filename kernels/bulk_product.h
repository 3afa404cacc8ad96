// A double-precision product as the kernel with bulk tensor copies takes it.
//
// Each multiprocessor runs one block, which takes whole tiles in turn. The tiles that would leave
// the last wave part empty are shared instead: their stages, end to end, are cut into equal runs.
#ifndef KERNELS_BULK_PRODUCT_H_
#define KERNELS_BULK_PRODUCT_H_

#include <cuda.h>

#include "kernels/product.h"

// A stage has this depth, and holds its factors in squares of this edge: lines of 128 bytes.
enum { BULK_EDGE = 16, BULK_MULTIPLYING_WARPS = 8, BULK_MOST_SHARED_TILES = 256 };

// How the copies see a factor. Unless k is contiguous, a box of `matrix` is just one square.
struct bulk_factor {
  CUtensorMap matrix;
  // Then this one's box is a whole stage, for tiles within the first `outers_in_squares`.
  CUtensorMap squares;
  int outers_in_squares;
};

struct bulk_product {
  struct bulk_factor a, b;
  struct product product;
  unsigned whole_tiles, shared_tiles;
  unsigned sharers;    // The blocks that take a run.
  unsigned *arrivals;  // For each warp's part of each shared tile. Zero before and after.
  unsigned head_start_nanoseconds;
};

// The rows of tiles in one column of tiles that meet the output.
struct tile_rows {
  int first, end;
};

static inline __host__ __device__ struct tile_rows tile_rows_of(const struct product *product,
                                                                int tile_m, int tile_n,
                                                                int column) {
  struct tile_rows rows = {0, ((int)product->m - 1) / tile_m + 1};
  int last = (column * tile_n + tile_n - 1) / tile_m;
  if (product->part == PART_LOWER) rows.first = column * tile_n / tile_m;
  if (product->part == PART_UPPER && last < rows.end) rows.end = last + 1;
  return rows;
}

#endif  // KERNELS_BULK_PRODUCT_H_
