// Writes a tile from the registers that hold its sums. Eight threads cover consecutive rows.
#ifndef KERNELS_GEMM_STORE_CUH_
#define KERNELS_GEMM_STORE_CUH_

#include "kernels/gemm_config.cuh"
#include "kernels/gemm_work.cuh"
#include "kernels/output.cuh"

// Brings the tile of C near while the product is formed.
template <typename Config>
__device__ void prefetch_output(const product &p, const Work<Config> &work) {
  using E = typename Config::E;
  using Index = typename Config::Index;
  constexpr int line = 128 / sizeof(E);
  constexpr int lines = (Config::m + line - 1) / line;
  if (!reads_output(p) || p.splits > 1) return;
  for (int i = threadIdx.x; i < lines * Config::n; i += Config::threads) {
    const Index row = work.row + i % lines * line;
    const Index column = work.column + i / lines;
    if (is_in_output(p, row, column)) {
      prefetch_to_l2(static_cast<const E *>(p.c.data) + (row + column * Index(p.c.ld)));
    }
  }
}

// Calls visit(i, index, offset, down, on_diagonal) for this thread's sums in the warp's j-th eight
// columns. A sum's place is offset + down, in a matrix with leading dimension `ld`.
template <bool checked, typename Config, typename Visit>
__device__ __forceinline__ void for_each_sum(const product &p, const Work<Config> &work, int j,
                                             typename Config::Index ld, Visit visit) {
  using Index = typename Config::Index;
#pragma unroll
  for (int e = 0; e < 2; e++) {
    const Index column = work.column + Config::warp_column() + 8 * j + 2 * lane_member() + e;
    const Index first = work.row + Config::warp_row() + lane_group();
    // The rows of this column that are in the output, counted from `first`.
    Index end = column < Index(p.n) ? Index(p.m) : 0;
    if (p.part == PART_UPPER) end = min(end, column + 1);
    const int high = end > first ? min(end - first, Index{Config::warp_m}) : 0;
    const int low =
        p.part == PART_LOWER && column > first ? min(column - first, Index{Config::warp_m}) : 0;
#pragma unroll
    for (int down = 0; down < Config::warp_m; down += 8) {
      if (!checked || (down >= low && down < high)) {
        visit(down / 16, down / 8 % 2 * 2 + e, first + column * ld, down,
              checked && first + down == column);
      }
    }
  }
}

template <typename Config>
__device__ void store_partial(const product &p, const Work<Config> &work,
                              const typename Config::WarpSums &sums) {
  using Index = typename Config::Index;
  auto *partial =
      static_cast<Wide<typename Config::E> *>(p.partials) + work.split * Index(p.m) * Index(p.n);
  unrolled<Config::fragments_n>([&](int j) {
    for_each_sum<!Config::full_tiles>(p, work, j, p.m,
                                      [&](int i, int index, Index offset, int down, bool) {
                                        (partial + offset)[down] = sums[i][j][index];
                                      });
  });
}

// The compiler cannot move a load of C past a store to it, so the loads are written a turn early.
template <bool checked, typename Config>
__device__ __forceinline__ void store_output(const product &p, const Work<Config> &work,
                                             const typename Config::WarpSums &sums, bool reads) {
  using E = typename Config::E;
  using Index = typename Config::Index;
  constexpr int early = checked ? 0 : 1;
  E *c = static_cast<E *>(p.c.data);
  E old[Config::fragments_n][Config::fragments_m][4] = {};
  unrolled<Config::fragments_n + early>([&](int turn) {
    if (reads && turn < Config::fragments_n) {
      for_each_sum<checked>(p, work, turn, p.c.ld,
                            [&](int i, int index, Index offset, int down, bool) {
                              old[turn][i][index] = (c + offset)[down];
                            });
    }
    if (const int j = turn - early; j >= 0) {
      for_each_sum<checked>(
          p, work, j, p.c.ld, [&](int i, int index, Index offset, int down, bool on_diagonal) {
            (c + offset)[down] = finished(p, sums[i][j][index], old[j][i][index], on_diagonal);
          });
    }
  });
}

template <typename Config>
__device__ __forceinline__ void store_tile(const product &p, const Work<Config> &work,
                                           const typename Config::WarpSums &sums) {
  const bool meets_diagonal = p.part != PART_FULL && work.row < work.column + Config::n &&
                              work.column < work.row + Config::m;
  if (p.splits > 1) {
    store_partial(p, work, sums);
  } else if (!Config::full_tiles && (!work.is_whole || meets_diagonal)) {
    store_output<true>(p, work, sums, reads_output(p));
  } else if (reads_output(p)) {
    store_output<false>(p, work, sums, true);
  } else {
    store_output<false>(p, work, sums, false);
  }
}

#endif  // KERNELS_GEMM_STORE_CUH_
