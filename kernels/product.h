// A matrix product as the gemm kernels take it. Every level-3 routine comes down to these.
#ifndef KERNELS_PRODUCT_H_
#define KERNELS_PRODUCT_H_

#include <cuda_runtime_api.h>

#ifdef __cplusplus
extern "C" {
#endif

#include "src/call/values.h"

// A matrix indexed by (outer, inner): a row or column of the output, and a position along k.
struct factor {
  void *data;
  int64_t ld;
  bool inner_is_contiguous;
  bool conjugate;
  // Set by the launcher for the texture path: `data` is this many elements into the texture.
  int texture_offset;
  cudaTextureObject_t texture;
};

// Restricts k, for each block of `step` rows or columns of the output, to what lies before or after
// that block. It is the part of a triangular factor that is clear of its diagonal blocks.
struct stairs {
  int step;  // 0 for the whole of k.
  bool by_rows, before;
};

// Lets the GPU choose between two launches. A scan writes the ticket to `word` if it finds a value
// that fast arithmetic cannot take.
struct gate {
  unsigned *word;  // NULL: always run.
  unsigned ticket;
  bool runs_if_written;
};

// C(i, j) = alpha * sum over l of a(i, l) b(j, l) + beta C(i, j). With beta = 0, C is not read.
struct product {
  enum precision precision;
  struct factor a, b;
  struct matrix c;
  int64_t m, n, k;
  struct scalar alpha, beta;
  enum part part;      // Of C.
  bool real_diagonal;  // Of C.
  struct stairs stairs;
  struct gate gate;

  // Set by the launcher. With several splits, each leaves an m by n matrix of doubles in
  // `partials`.
  int64_t splits, split_k;
  // Tiles are taken down bands of 2^band_bits rows, so that the blocks which run together share
  // their inputs in the cache.
  int band_bits;
  int64_t band_tiles, bands;
  void *partials;
};

static inline struct factor factor_at(enum precision precision, struct factor factor, int64_t outer,
                                      int64_t inner) {
  int64_t offset =
      factor.inner_is_contiguous ? inner + outer * factor.ld : outer + inner * factor.ld;
  factor.data = (char *)factor.data + offset * precision_bytes(precision);
  return factor;
}

// The same product on `m` by `n` of the output from (row, column), and on `k` from `inner`.
static inline struct product product_piece(struct product product, int64_t row, int64_t column,
                                           int64_t inner, int64_t m, int64_t n, int64_t k) {
  product.a = factor_at(product.precision, product.a, row, inner);
  product.b = factor_at(product.precision, product.b, column, inner);
  product.c.data =
      (char *)product.c.data + (row + column * product.c.ld) * precision_bytes(product.precision);
  product.m = m;
  product.n = n;
  product.k = k;
  return product;
}

#ifdef __cplusplus
}
#endif

#endif  // KERNELS_PRODUCT_H_
