// Which tile, and which part of k, each block works on.
#ifndef KERNELS_GEMM_WORK_CUH_
#define KERNELS_GEMM_WORK_CUH_

#include "kernels/product.h"

template <typename Config>
struct Work {
  using Index = typename Config::Index;
  Index row, column, split;
  Index k_begin, k_end;
  bool is_whole;  // The tile lies inside m by n.

  // Takes a tile of a band. False if there is nothing to do for it.
  __device__ bool take(const product &p, Index tile, Index band, Index which_split) {
    if (p.stairs.before) {  // The longest first.
      tile = Index(p.band_tiles) - 1 - tile;
      band = Index(p.bands) - 1 - band;
    }
    row = ((band << p.band_bits) + (tile & ((Index{1} << p.band_bits) - 1))) * Config::m;
    column = (tile >> p.band_bits) * Config::n;
    is_whole =
        Config::full_tiles || (row + Config::m <= Index(p.m) && column + Config::n <= Index(p.n));
    split = which_split;
    k_begin = split * Index(p.split_k);
    k_end = min(k_begin + Index(p.split_k), Index(p.k));
    if (p.stairs.step) {
      const Index block = (p.stairs.by_rows ? row : column) & ~Index(p.stairs.step - 1);
      p.stairs.before ? k_end = block : k_begin = block + p.stairs.step;
    }
    return row < Index(p.m) && k_begin < k_end &&
           !(p.part == PART_LOWER && row + Config::m <= column) &&
           !(p.part == PART_UPPER && column + Config::n <= row);
  }
};

// A block's share of the work. Each function returns false when there is no more.
template <typename Config>
class Worklist {
  using Index = typename Config::Index;

 public:
  __device__ bool first(const product &p, Work<Config> &work) {
    return Config::fixed_grid ? next(p, work) : work.take(p, blockIdx.x, blockIdx.y, blockIdx.z);
  }

  __device__ bool next(const product &p, Work<Config> &work) {
    const Index width = p.band_tiles;
    const Index bands = p.bands;
    while (Config::fixed_grid && number_ < width * bands * Index(p.splits)) {
      const Index line = number_ / width;
      const Index tile = number_ - line * width;
      const unsigned split = unsigned(line) / unsigned(bands);
      number_ += gridDim.x;
      if (work.take(p, tile, line - split * bands, split)) return true;
    }
    return false;
  }

 private:
  Index number_ = blockIdx.x;
};

#endif  // KERNELS_GEMM_WORK_CUH_
