// The one list of variants. A name is the precision, the tile's m and n, and the options.
#include "kernels/bulk_gemm.cuh"
#include "kernels/gemm.cuh"

namespace {

constexpr unsigned by_element = OPTION_ELEMENT_LOADS;
constexpr unsigned by_texture = OPTION_TEXTURE_LOADS;
constexpr unsigned full = OPTION_FULL_TILES;
constexpr unsigned fixed_grid = OPTION_FIXED_GRID;
constexpr unsigned index64 = OPTION_INDEX64;
constexpr unsigned general = by_element | index64 | fixed_grid;  // Takes any product.

template <typename E, typename Tile, typename Warp, typename Occupancy, unsigned options = 0>
constexpr variant tiled(const char *name) {
  using Chosen = Config<E, Tile, Warp, Occupancy, options>;
  return {
      name,           E::code,     VARIANT_TILED,   options,        Chosen::m,
      Chosen::n,      Chosen::k,   Chosen::threads, Chosen::stages, Pipeline<Chosen>::stage_bytes,
      Chosen::blocks, gemm<Chosen>};
}

template <typename Tile, typename Warp, int stages>
constexpr variant bulk(const char *name) {
  using Chosen = Config<D, Tile, Warp, Occupancy<stages, 1>, 0>;
  variant chosen = {name, PRECISION_D, VARIANT_BULK, 0, Tile::m, Tile::n, Tile::k, bulk_threads};
  chosen.bulk_function = bulk_gemm<Chosen>;
  chosen.ring_bytes = sizeof(BulkRing<Chosen>) + swizzle_alignment;
  return chosen;
}

}  // namespace

// clang-format off
const variant variants[] = {
  //       Tile<m, n, k>       Warp<m, n, k>    Occupancy<stages, blocks>
  tiled<S, Tile<128, 64, 16>,  Warp<64, 32, 8>, Occupancy<4, 2>>("s_128x64"),
  tiled<S, Tile<128, 64, 16>,  Warp<64, 32, 8>, Occupancy<4, 2>, full>("s_128x64_full"),
  tiled<S, Tile<128, 64, 16>,  Warp<64, 32, 4>, Occupancy<4, 2>, by_element>("s_128x64_element"),
  tiled<S, Tile<64, 64, 16>,   Warp<32, 32, 8>, Occupancy<4, 3>>("s_64x64"),
  tiled<S, Tile<64, 64, 16>,   Warp<32, 32, 4>, Occupancy<4, 3>, by_element>("s_64x64_element"),
  tiled<S, Tile<64, 64, 16>,   Warp<32, 32, 4>, Occupancy<2, 3>, by_texture>("s_64x64_texture"),
  tiled<S, Tile<32, 32, 32>,   Warp<16, 16, 8>, Occupancy<4, 5>>("s_32x32"),
  tiled<S, Tile<32, 32, 16>,   Warp<16, 16, 8>, Occupancy<4, 4>, by_element>("s_32x32_element"),
  tiled<S, Tile<16, 16, 64>,   Warp<16, 16, 8>, Occupancy<3, 8>>("s_16x16"),
  tiled<S, Tile<16, 16, 32>,   Warp<16, 8, 8>,  Occupancy<4, 8>, by_element>("s_16x16_element"),
  tiled<S, Tile<128, 16, 16>,  Warp<32, 16, 4>, Occupancy<3, 5>>("s_128x16"),
  tiled<S, Tile<64, 16, 16>,   Warp<16, 16, 4>, Occupancy<3, 4>, by_element>("s_64x16_element"),
  tiled<S, Tile<16, 128, 16>,  Warp<16, 32, 4>, Occupancy<3, 5>>("s_16x128"),
  tiled<S, Tile<16, 64, 16>,   Warp<16, 16, 4>, Occupancy<3, 4>, by_element>("s_16x64_element"),
  tiled<S, Tile<64, 64, 16>,   Warp<32, 32, 4>, Occupancy<4, 2>, general>("s_general"),
  {"s_triangular", PRECISION_S, VARIANT_TRIANGULAR},
  {"s_split_tf32", PRECISION_S, VARIANT_SPLIT_TF32},

  tiled<D, Tile<128, 128, 16>, Warp<64, 32, 8>, Occupancy<4, 1>>("d_128x128"),
  tiled<D, Tile<128, 128, 16>, Warp<64, 32, 8>, Occupancy<4, 1>, full>("d_128x128_full"),
  tiled<D, Tile<128, 128, 16>, Warp<64, 32, 4>, Occupancy<4, 1>, by_element>("d_128x128_element"),
  tiled<D, Tile<128, 128, 16>, Warp<64, 32, 4>, Occupancy<4, 1>, fixed_grid>("d_128x128_fixed_grid"),
  tiled<D, Tile<128, 64, 16>,  Warp<64, 32, 8>, Occupancy<3, 2>>("d_128x64"),
  tiled<D, Tile<128, 64, 16>,  Warp<64, 32, 4>, Occupancy<3, 2>, by_element>("d_128x64_element"),
  tiled<D, Tile<128, 64, 16>,  Warp<64, 32, 4>, Occupancy<3, 2>, index64>("d_128x64_index64"),
  tiled<D, Tile<64, 64, 16>,   Warp<32, 32, 8>, Occupancy<3, 3>>("d_64x64"),
  tiled<D, Tile<64, 64, 16>,   Warp<32, 32, 4>, Occupancy<3, 3>, by_element>("d_64x64_element"),
  tiled<D, Tile<64, 32, 32>,   Warp<16, 16, 8>, Occupancy<3, 2>>("d_64x32"),
  tiled<D, Tile<32, 32, 32>,   Warp<16, 16, 8>, Occupancy<3, 4>>("d_32x32"),
  tiled<D, Tile<32, 32, 16>,   Warp<16, 16, 8>, Occupancy<4, 4>, by_element>("d_32x32_element"),
  tiled<D, Tile<16, 16, 32>,   Warp<16, 8, 8>,  Occupancy<3, 7>>("d_16x16"),
  tiled<D, Tile<16, 16, 32>,   Warp<16, 8, 8>,  Occupancy<3, 6>, by_element>("d_16x16_element"),
  tiled<D, Tile<128, 16, 16>,  Warp<32, 16, 4>, Occupancy<3, 4>>("d_128x16"),
  tiled<D, Tile<64, 16, 16>,   Warp<16, 16, 4>, Occupancy<3, 5>, by_element>("d_64x16_element"),
  tiled<D, Tile<16, 64, 16>,   Warp<16, 16, 4>, Occupancy<3, 6>>("d_16x64"),
  tiled<D, Tile<16, 64, 16>,   Warp<16, 16, 4>, Occupancy<3, 4>, by_element>("d_16x64_element"),
  tiled<D, Tile<64, 64, 16>,   Warp<32, 32, 4>, Occupancy<3, 2>, general>("d_general"),
  bulk<    Tile<128, 128, 16>, Warp<64, 32, 8>, 7>("d_128x128_bulk"),
  bulk<    Tile<128, 64, 16>,  Warp<32, 32, 8>, 8>("d_128x64_bulk"),
  bulk<    Tile<64, 64, 16>,   Warp<32, 16, 8>, 12>("d_64x64_bulk"),
  {"d_triangular", PRECISION_D, VARIANT_TRIANGULAR},

  tiled<C, Tile<64, 64, 16>,   Warp<32, 32, 4>, Occupancy<4, 2>>("c_64x64"),
  tiled<C, Tile<64, 32, 16>,   Warp<32, 16, 4>, Occupancy<3, 3>>("c_64x32"),
  tiled<C, Tile<64, 32, 16>,   Warp<32, 16, 4>, Occupancy<3, 2>, by_element>("c_64x32_element"),
  tiled<C, Tile<32, 32, 16>,   Warp<16, 16, 8>, Occupancy<4, 4>>("c_32x32"),
  tiled<C, Tile<32, 32, 16>,   Warp<16, 16, 8>, Occupancy<4, 3>, by_element>("c_32x32_element"),
  tiled<C, Tile<16, 16, 32>,   Warp<16, 8, 8>,  Occupancy<3, 7>>("c_16x16"),
  tiled<C, Tile<16, 16, 32>,   Warp<16, 8, 8>,  Occupancy<3, 6>, by_element>("c_16x16_element"),
  tiled<C, Tile<64, 16, 16>,   Warp<16, 16, 4>, Occupancy<3, 5>>("c_64x16"),
  tiled<C, Tile<64, 16, 16>,   Warp<16, 16, 4>, Occupancy<3, 4>, by_element>("c_64x16_element"),
  tiled<C, Tile<16, 64, 16>,   Warp<16, 16, 4>, Occupancy<3, 5>>("c_16x64"),
  tiled<C, Tile<16, 64, 16>,   Warp<16, 16, 4>, Occupancy<3, 4>, by_element>("c_16x64_element"),
  tiled<C, Tile<64, 32, 16>,   Warp<32, 16, 4>, Occupancy<3, 2>, general>("c_general"),
  {"c_triangular", PRECISION_C, VARIANT_TRIANGULAR},
  {"c_split_tf32", PRECISION_C, VARIANT_SPLIT_TF32},

  // An element is already as wide as a load can be.
  tiled<Z, Tile<64, 64, 8>,    Warp<32, 32, 4>, Occupancy<4, 2>>("z_64x64"),
  tiled<Z, Tile<64, 32, 8>,    Warp<32, 16, 4>, Occupancy<4, 3>>("z_64x32"),
  tiled<Z, Tile<32, 32, 16>,   Warp<16, 16, 4>, Occupancy<3, 3>>("z_32x32"),
  tiled<Z, Tile<16, 16, 16>,   Warp<16, 8, 8>,  Occupancy<3, 6>>("z_16x16"),
  tiled<Z, Tile<64, 16, 16>,   Warp<16, 16, 4>, Occupancy<3, 4>>("z_64x16"),
  tiled<Z, Tile<16, 64, 16>,   Warp<16, 16, 4>, Occupancy<3, 4>>("z_16x64"),
  tiled<Z, Tile<64, 32, 8>,    Warp<32, 16, 4>, Occupancy<4, 2>, general>("z_general"),
  tiled<Z, Tile<64, 32, 8>,    Warp<32, 16, 4>, Occupancy<4, 2>, OPTION_3M>("z_64x32_3m"),
  {"z_triangular", PRECISION_Z, VARIANT_TRIANGULAR},
};
// clang-format on

const int variant_count = sizeof variants / sizeof *variants;
const int variant_architectures[] = {__CUDA_ARCH_LIST__, 0};
static_assert(variant_count <= MOST_VARIANTS);
