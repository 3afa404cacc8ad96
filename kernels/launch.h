// How to launch each kernel that is not a tiled variant. Every kernel takes one struct.
#ifndef KERNELS_LAUNCH_H_
#define KERNELS_LAUNCH_H_

#include "kernels/product.h"

#ifdef __cplusplus
extern "C" {
#endif

struct launch {
  const void *function;
  dim3 grid, block;
  int shared_bytes;
};

// Finishes a split product: adds its partial sums in a fixed order, and applies alpha and beta.
struct launch reduce_launch(const struct product *product);

// Writes the gate of a double-complex product if a factor holds a value that 3M cannot take.
struct launch scan_launch(int processors);

// Writes out in full a symmetric or Hermitian matrix, of which only one triangle is read.
struct mirror {
  enum precision precision;
  struct matrix stored, full;
  int order;
  bool lower, hermitian;
};

struct launch mirror_launch(const struct mirror *mirror);

// Squares `count` single-precision numbers and adds them in double. Each block writes one sum.
struct squares {
  const float *x;
  int64_t count, increment;  // The increment is in elements, which may be complex.
  bool is_complex;
  double *sums;
};

enum { MOST_SUMS_OF_SQUARES = 1024 };

struct launch squares_launch(const struct squares *squares);

// Copies `count` words, of which there is at least one.
struct words {
  uint32_t *to;
  const uint32_t *from;
  unsigned count;
};

struct launch words_launch(const struct words *words);

// Takes an int, and does nothing.
struct launch empty_launch(void);

// Multiplies by, or solves with, each diagonal block of a triangular matrix. A vector's elements
// run along the inner index of `input`, `output` and `copy`.
struct diagonal {
  enum precision precision;
  struct factor triangle;  // Only the referenced elements of its diagonal blocks are read.
  bool lower;              // The inner index is at most the outer one.
  bool unit;
  bool solves;
  int64_t order, vectors;
  struct scalar alpha;  // Scales the input.
  struct factor input;
  struct factor output;  // May be the input.
  struct factor copy;    // Receives the input as it was, unless its data is NULL.
};

// A block is what one warp's registers hold. A complex one has half this order.
enum { DIAGONAL_BLOCK = 128 };

struct launch diagonal_launch(const struct diagonal *diagonal);

// A single-precision product as three TF32 products, on compute capability 9.0. A complex one
// counts as a real one with twice the m and twice the k. The workspace holds both factors in whole
// tiles.
struct split {
  struct product product;
  void *workspace;
  int rows, columns, depth;  // In tiles.
};

enum { SPLIT_TILE = 128, SPLIT_DEPTH = 32, SPLIT_BYTES_A_NUMBER = 8 };

// The first fills the workspace, and writes the product's gate if a factor holds a value that the
// method cannot take. The second forms the product, unless that happened.
struct launch split_fill_launch(const struct split *split);
struct launch split_multiply_launch(const struct split *split, int processors);

#ifdef __cplusplus
}
#endif

#endif  // KERNELS_LAUNCH_H_
