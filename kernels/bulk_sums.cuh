// One warp's sums in the bulk kernel, from the stages in shared memory to C.
//
// The copies permute the 16-byte pieces of each line by the line's number. A thread reads two
// neighbouring elements at a time, and which rows, columns and places along k it takes is chosen so
// that no two threads meet in a bank.
#ifndef KERNELS_BULK_SUMS_CUH_
#define KERNELS_BULK_SUMS_CUH_

#include "kernels/bulk_work.cuh"
#include "kernels/hopper.cuh"
#include "kernels/output.cuh"

constexpr int square_bytes = BULK_EDGE * BULK_EDGE * sizeof(double);

// The outer position, within a square, of a group's first or second element.
__device__ inline int outer_position(bool inner_is_contiguous, int group, int half) {
  return inner_is_contiguous ? 8 * half + group / 2 + group % 2 * 4 : 2 * group + half;
}

// Reads half of a square's depth. values[2 q + h] is at outer_position h and at k = 2 t + q.
template <bool inner_is_contiguous>
__device__ __forceinline__ void read_square(const char *square, int step, double (&values)[4]) {
  constexpr int line_bytes = BULK_EDGE * sizeof(double);
#pragma unroll
  for (int turn = 0; turn < 2; turn++) {
    const int line = inner_is_contiguous ? outer_position(true, lane_group(), turn)
                                         : 8 * step + 2 * lane_member() + turn;
    const int piece = inner_is_contiguous ? 4 * step + lane_member() : lane_group();
    const double2 pair = *reinterpret_cast<const double2 *>(
        square + line * line_bytes + swizzled_piece(line, piece) * sizeof(double2));
    values[inner_is_contiguous ? turn : 2 * turn] = pair.x;
    values[inner_is_contiguous ? turn + 2 : 2 * turn + 1] = pair.y;
  }
}

template <typename Config>
class BulkSums {
  static constexpr int down = Config::warp_m / BULK_EDGE;
  static constexpr int across = Config::warp_n / BULK_EDGE;

 public:
  template <bool a_is_turned, bool b_is_turned>
  __device__ __forceinline__ void add_step(const char *stage, int step) {
    const char *a = stage + Config::warp_row() / BULK_EDGE * square_bytes;
    const char *b = stage + (Config::m + Config::warp_column()) / BULK_EDGE * square_bytes;
    double columns[across][4];
#pragma unroll
    for (int j = 0; j < across; j++)
      read_square<b_is_turned>(b + j * square_bytes, step, columns[j]);
#pragma unroll
    for (int i = 0; i < down; i++) {
      double rows[4];
      read_square<a_is_turned>(a + i * square_bytes, step, rows);
      // The depth of each instruction is such that its operands are in neighbouring registers.
#pragma unroll
      for (int q = 0; q < (b_is_turned ? 1 : 2); q++) {
#pragma unroll
        for (int j = 0; j < 2 * across; j++) {
          const double *column = &columns[j / 2][j % 2];
          if constexpr (b_is_turned) {
            tensor_multiply_add<2>(sums_[i][j], rows, {column[0], column[2]});
          } else {
            tensor_multiply_add<1>(sums_[i][j], {rows[2 * q], rows[2 * q + 1]}, {column[2 * q]});
          }
        }
      }
    }
  }

  // Brings the warp's part of C near.
  __device__ static void prefetch_output(const product &p, const BulkWork &work) {
    const int column = work.column + Config::warp_column() + threadIdx.x % Config::warp_n;
    const int row = work.row + Config::warp_row();
    const double *c = static_cast<const double *>(p.c.data) + min(column, int(p.n) - 1) * p.c.ld;
    const int last = min(row + Config::warp_m, int(p.m)) - 1;
#pragma unroll
    for (int i = 0; i <= down; i++) prefetch_to_l2(c + min(row + i * BULK_EDGE, last));
  }

  // Leaves the sums of a shared tile's part in memory. The last warp to do so adds all parts, in
  // their own order, and returns true. No block ever waits for another.
  __device__ __forceinline__ bool join_parts(const bulk_product &bulk, const BulkWork &work) {
    const int warp = threadIdx.x / warp_threads;
    const int lane = threadIdx.x % warp_threads;
    const auto part_of = [&](int block) {
      return static_cast<double2 *>(bulk.product.partials) +
             ((work.shared_tile + block) * BULK_MULTIPLYING_WARPS + warp) * pairs * warp_threads +
             lane;
    };
    double2 *own = part_of(blockIdx.x);
    for_each_pair([&](int at, double *sum) { __stcg(own + at, {sum[0], sum[1]}); });
    __threadfence();
    __syncwarp();
    const unsigned last = work.parts - 1;
    unsigned *arrivals = bulk.arrivals + work.shared_tile * BULK_MULTIPLYING_WARPS + warp;
    if (!__any_sync(~0U, lane == 0 && atomicInc(arrivals, last) == last)) return false;
    __threadfence();
    for_each_pair([](int, double *sum) { sum[0] = sum[1] = 0; });
    for (int part = 0; part < work.parts; part++) {
      const double2 *other = part_of(work.first_sharer + part);
      for_each_pair([&](int at, double *sum) {
        const double2 pair = __ldcg(other + at);
        sum[0] += pair.x;
        sum[1] += pair.y;
      });
    }
    return true;
  }

  __device__ __forceinline__ void store(const product &p, const BulkWork &work) const {
    const int row = work.row + Config::warp_row();
    const int column = work.column + Config::warp_column();
    const bool is_inside = is_in_output(p, row + Config::warp_m - 1, column) &&
                           is_in_output(p, row, column + Config::warp_n - 1);
    const bool is_aligned = (reinterpret_cast<uintptr_t>(p.c.data) / sizeof(D) | p.c.ld) % 2 == 0;
    if (is_inside && is_aligned && !p.a.inner_is_contiguous) {
      store_from<true>(p, row, column);
    } else {
      store_from<false>(p, row, column);
    }
  }

 private:
  static constexpr int pairs = down * across * 4;

  template <typename Visit>
  __device__ __forceinline__ void for_each_pair(Visit visit) {
#pragma unroll
    for (int i = 0; i < pairs; i++)
      visit(i * warp_threads, &sums_[i / 2 % down][i / 2 / down][i % 2 * 2]);
  }

  // One of the thread's columns of C, from its first row. `low` up to `high` are in the output.
  struct Column {
    double *c;
    int low, high;

    __device__ Column(const product &p, int row, int column)
        : c(static_cast<double *>(p.c.data) + row + column * p.c.ld),
          low(p.part == PART_LOWER ? column - row : 0),
          high((column >= int(p.n)     ? 0
                : p.part == PART_UPPER ? min(column + 1, int(p.m))
                                       : int(p.m)) -
               row) {}

    __device__ bool has(int at) const { return at >= low && at < high; }
  };

  // The loads of several columns come before their stores, which the compiler could not arrange.
  template <bool by_pairs>
  __device__ __forceinline__ void store_from(const product &p, int row, int column) const {
    constexpr int batch = by_pairs ? 4 : 2;
    const bool is_turned = !by_pairs && p.a.inner_is_contiguous;
    const int apart = is_turned ? 8 : 1;
    const bool reads = reads_output(p);
    const auto column_of = [&](int j) {
      return Column(
          p, row + outer_position(is_turned, lane_group(), 0),
          column + j / 4 * BULK_EDGE +
              outer_position(p.b.inner_is_contiguous, 2 * lane_member() + j % 2, j / 2 % 2));
    };
#pragma unroll
    for (int first = 0; first < 4 * across; first += batch) {
      double2 old[batch][down] = {};
#pragma unroll
      for (int j = 0; j < batch && reads; j++) {
        const Column from = column_of(first + j);
#pragma unroll
        for (int i = 0, at = 0; i < down; i++, at += BULK_EDGE) {
          if (by_pairs) old[j][i] = *reinterpret_cast<const double2 *>(from.c + at);
          if (!by_pairs && from.has(at)) old[j][i].x = from.c[at];
          if (!by_pairs && from.has(at + apart)) old[j][i].y = from.c[at + apart];
        }
      }
#pragma unroll
      for (int j = 0; j < batch; j++) {
        const Column to = column_of(first + j);
#pragma unroll
        for (int i = 0, at = 0; i < down; i++, at += BULK_EDGE) {
          const double *sum = &sums_[i][(first + j) / 2][j % 2];
          const double2 pair = {finished(p, D{sum[0]}, D{old[j][i].x}, false).part[0],
                                finished(p, D{sum[2]}, D{old[j][i].y}, false).part[0]};
          if (by_pairs) *reinterpret_cast<double2 *>(to.c + at) = pair;
          if (!by_pairs && to.has(at)) to.c[at] = pair.x;
          if (!by_pairs && to.has(at + apart)) to.c[at + apart] = pair.y;
        }
      }
    }
  }

  double sums_[down][2 * across][4] = {};
};

#endif  // KERNELS_BULK_SUMS_CUH_
