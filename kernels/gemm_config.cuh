// Everything about a tiled variant that is fixed when it is compiled.
#ifndef KERNELS_GEMM_CONFIG_CUH_
#define KERNELS_GEMM_CONFIG_CUH_

#include <type_traits>

#include "kernels/fragment.cuh"
#include "kernels/variant.h"

// A block's part of the output, and the depth of one stage in shared memory.
template <int rows, int columns, int depth>
struct Tile {
  static constexpr int m = rows, n = columns, k = depth;
};

// A warp's part of the tile, in multiples of 16 by 8, and the depth of one instruction: 4 or 8.
template <int rows, int columns, int depth>
struct Warp {
  static constexpr int warp_m = rows, warp_n = columns, quads = depth / 4;
};

// Stages in a block's shared memory, and blocks on a multiprocessor, which bounds the registers.
template <int stage_count, int block_count>
struct Occupancy {
  static constexpr int stages = stage_count, blocks = block_count;
};

template <typename ElementType, typename Tile, typename Warp, typename Occupancy, unsigned options>
struct Config : Tile, Warp, Occupancy {
  using E = ElementType;
  // Unsigned, because offsets beyond a matrix's edge are formed, though never used.
  using Index = std::conditional_t<options & OPTION_INDEX64, uint64_t, uint32_t>;

  static constexpr bool texture_loads = options & OPTION_TEXTURE_LOADS;
  static constexpr bool full_tiles = options & OPTION_FULL_TILES;
  static constexpr bool fixed_grid = options & OPTION_FIXED_GRID;
  static constexpr int copy_bytes =
      options & (OPTION_ELEMENT_LOADS | OPTION_TEXTURE_LOADS) ? sizeof(E) : WIDE_LOAD_BYTES;
  static constexpr int planes = options & OPTION_3M ? 3 : E::parts;

  static constexpr int warp_rows = Tile::m / Warp::warp_m;
  static constexpr int threads = warp_rows * (Tile::n / Warp::warp_n) * warp_threads;
  static constexpr int fragments_m = Warp::warp_m / 16;
  static constexpr int fragments_n = Warp::warp_n / 8;
  static constexpr int steps = Tile::k / (4 * Warp::quads);
  static_assert(steps % 2 == 0 && Occupancy::stages >= 2);

  // The list is tuned for compute capability 9.0; other code needs a few more registers.
#if __CUDA_ARCH__ == 900
  static constexpr int promised_blocks = Occupancy::blocks;
#else
  static constexpr int promised_blocks = Occupancy::blocks - Occupancy::blocks / 3;
#endif

  using WarpSums = Sums<planes>[fragments_m][fragments_n];

  // The warp's first row and column in the tile.
  __device__ static int warp_row() { return threadIdx.x / warp_threads % warp_rows * Warp::warp_m; }
  __device__ static int warp_column() {
    return threadIdx.x / warp_threads / warp_rows * Warp::warp_n;
  }
};

#endif  // KERNELS_GEMM_CONFIG_CUH_
