// What the host knows about a kernel variant. The list is in variants.cu.
#ifndef KERNELS_VARIANT_H_
#define KERNELS_VARIANT_H_

#include "kernels/product.h"

#ifdef __cplusplus
extern "C" {
#endif

enum variant_kind {
  VARIANT_TILED,       // One gemm kernel, for every routine but trmm and trsm.
  VARIANT_TRIANGULAR,  // trmm and trsm, by recursion on the tiled variants.
  VARIANT_SPLIT_TF32,  // gemm as three TF32 products.
  VARIANT_BULK,        // Like a tiled one, with bulk tensor copies and a fixed grid.
};

// Without options, a tiled variant has 32-bit offsets, 16-byte loads, bounds checks and a block for
// each tile.
enum variant_option {
  OPTION_INDEX64 = 1 << 0,
  OPTION_ELEMENT_LOADS = 1 << 1,
  OPTION_TEXTURE_LOADS = 1 << 2,
  OPTION_FULL_TILES = 1 << 3,
  OPTION_FIXED_GRID = 1 << 4,
  OPTION_3M = 1 << 5,  // Three real products for a complex one.
};

enum { WIDE_LOAD_BYTES = 16, MOST_VARIANTS = 96 };

struct bulk_product;

struct variant {
  const char *name;
  enum precision precision;
  enum variant_kind kind;

  // Of a tiled variant.
  unsigned options;
  int tile_m, tile_n, tile_k;
  int threads, stages, stage_bytes;
  int blocks_per_processor;  // As many as the registers allow.
  void (*function)(struct product product);

  // A bulk variant has the tile and the threads too.
  void (*bulk_function)(struct bulk_product product);
  int ring_bytes;
};

extern const struct variant variants[];
extern const int variant_count;

// The compute capabilities that the build has code for, as 800 or 900, and then 0.
extern const int variant_architectures[];

// Whether it gives up IEEE arithmetic.
static inline bool variant_is_fast(const struct variant *variant) {
  return variant->kind == VARIANT_SPLIT_TF32 || (variant->options & OPTION_3M);
}

#ifdef __cplusplus
}
#endif

#endif  // KERNELS_VARIANT_H_
