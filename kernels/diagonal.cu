// A warp takes 16 vectors through one diagonal block, eight rows at a time: scalar arithmetic on
// the 8 by 8 triangle, then tensor cores for the rows below it. A solve is plain substitution, with
// no inverted matrix, and neither routine multiplies by a zero that the matrix does not hold.
//
// An upper triangle is walked backward, which makes it a lower one. Latency bounds this kernel, so
// its inner steps have no branches that would keep loads from being issued early.
#include "kernels/fragment.cuh"
#include "kernels/launch.h"

namespace {

constexpr int warps = 4;
constexpr int warp_vectors = 16;
constexpr int squares_at_once = 4;

template <typename E>
constexpr int block_order = DIAGONAL_BLOCK / E::parts;

// The triangle in squares of 8 by 8, column by column, each in the order of its fragment.
template <typename W>
struct Shared {
  static constexpr int side = block_order<W> / 8;
  W squares[side * (side + 1) / 2 + squares_at_once][64];
  // One over a diagonal element is the product of these two, which stay finite even if it is tiny.
  W reciprocals[block_order<W>];
  double scales[block_order<W>];

  __device__ static int first_in_column(int column) { return column * (2 * side + 1 - column) / 2; }

  // Rows t and t + 4 become columns 2 t and 2 t + 1 of the sums. Member t then holds just the sums
  // that it needs to make its part of the next fragment.
  __device__ static int place(int row, int column) {
    return column / 4 * 32 + (row % 4 * 2 + row / 4) * 4 + column % 4;
  }
};

// A block of a factor, indexed from the end at which the walk starts.
template <typename E>
struct View {
  E *origin;
  int64_t outer_stride, inner_stride;

  __device__ View(const factor &source, int64_t outer, int outer_step, int64_t inner,
                  int inner_step) {
    outer_stride = source.inner_is_contiguous ? source.ld : 1;
    inner_stride = source.inner_is_contiguous ? 1 : source.ld;
    origin = static_cast<E *>(source.data) + outer * outer_stride + inner * inner_stride;
    outer_stride *= outer_step;
    inner_stride *= inner_step;
    // Or the compiler would work all this out again, under a branch, for each element.
    asm("" : "+l"(origin), "+l"(outer_stride), "+l"(inner_stride));
    __builtin_assume(__isGlobal(origin));
  }

  __device__ E &at(int outer, int inner) const {
    return origin[outer * outer_stride + inner * inner_stride];
  }
};

template <typename W>
__device__ W times(W value, double factor) {
  for (int i = 0; i < W::parts; i++) value.part[i] *= factor;
  return value;
}

template <typename W>
__device__ double size_of(W value) {
  return fmax(fabs(value.part[0]), fabs(value.part[W::parts - 1]));
}

__device__ D reciprocal_of(D value) { return {__drcp_rn(value.part[0])}; }

__device__ Z reciprocal_of(Z value) {
  const double size = size_of(value);
  if (isinf(size) && isfinite(fmin(fabs(value.part[0]), fabs(value.part[1])))) return {};
  const double scale = size < 0x1p-400 ? 0x1p600 : size > 0x1p400 ? 0x1p-600 : 1;
  const double real = scale * value.part[0];
  const double imaginary = scale * value.part[1];
  return times(times(Z{real, -imaginary}, __drcp_rn(real * real + imaginary * imaginary)), scale);
}

// Each half of the block takes every other square of a column. All loads come before any store.
template <typename E>
__device__ void load_triangle(const diagonal &d, const View<E> &triangle, int order,
                              Shared<Wide<E>> &shared) {
  using Layout = Shared<Wide<E>>;
  static_assert(warps * warp_threads == 2 * 64);
  const int half = threadIdx.x / 64;
  const int i = (d.triangle.inner_is_contiguous ? threadIdx.x / 8 : threadIdx.x) % 8;
  const int j = (d.triangle.inner_is_contiguous ? threadIdx.x : threadIdx.x / 8) % 8;
  auto for_each_square = [&](auto visit) {
    unrolled<Layout::side>([&](auto column) {
      unrolled<(Layout::side - decltype(column)::value + 1) / 2>(
          [&](int pair) { visit(column, pair, column + 2 * pair + half); });
    });
  };
  E values[Layout::side][Layout::side / 2] = {};
  for_each_square([&](int column, int pair, int row) {
    const bool referenced = row > column || j + d.unit <= i;
    if (referenced && 8 * row + i < order)
      values[column][pair] = triangle.at(8 * row + i, 8 * column + j);
  });
  for_each_square([&](int column, int pair, int row) {
    if (row >= Layout::side) return;
    shared.squares[Layout::first_in_column(column) + row - column][Layout::place(i, j)] =
        widened(values[column][pair], d.triangle.conjugate);
  });
  __syncthreads();
}

template <typename W>
__device__ void invert_diagonal(const diagonal &d, int order, Shared<W> &shared) {
  if (const int row = threadIdx.x; row < block_order<W>) {
    const W *square = shared.squares[Shared<W>::first_in_column(row / 8)];
    const W value = row < order && !d.unit ? square[Shared<W>::place(row % 8, row % 8)] : W{1};
    const double scale = size_of(value) < 0x1p-1000 ? 0x1p80 : 1;
    shared.scales[row] = scale;
    shared.reciprocals[row] = reciprocal_of(times(value, scale));
  }
  __syncthreads();
}

// A thread's share of eight rows: [2 q + h] is row t + 4 q of vector g + 8 h.
template <typename W>
struct Rows {
  W value[4];
};

template <typename W>
__device__ W from_member(W value, int member) {
  for (int i = 0; i < W::parts; i++) value.part[i] = __shfl_sync(~0U, value.part[i], member, 4);
  return value;
}

// For each column j of a diagonal square in turn, adds sign times the column, from `skip` under the
// diagonal, times the value that member j % 4 offers.
template <typename W, typename Offer>
__device__ __forceinline__ void add_columns(const W *square, double sign, int skip, Rows<W> &sums,
                                            Offer offer) {
  const int t = lane_member();
  W entries[8][2];
  unrolled<8>([&](int j) {
    for (int q = j / 4; q < 2; q++) entries[j][q] = square[Shared<W>::place(t + 4 * q, j)];
  });
  unrolled<8>([&](int j) {
    for (int h = 0; h < 2; h++) {
      const W value = times(from_member(offer(j / 4, h), j % 4), sign);
      for (int q = j / 4; q < 2; q++) {
        W &sum = sums.value[2 * q + h];
        const W added = multiply_add(entries[j][q], value, sum);
        if (q > j / 4 || t >= j % 4 + skip) sum = added;
      }
    }
  });
}

// Turns right-hand sides into solutions.
template <typename W>
__device__ void substitute(const Shared<W> &shared, int row, Rows<W> &x) {
  W reciprocals[2];
  double scales[2];
  for (int q = 0; q < 2; q++) {
    reciprocals[q] = shared.reciprocals[row + lane_member() + 4 * q];
    scales[q] = shared.scales[row + lane_member() + 4 * q];
  }
  auto solution = [&](int q, int h) {
    return multiply_add(times(x.value[2 * q + h], scales[q]), reciprocals[q], W{});
  };
  add_columns(shared.squares[Shared<W>::first_in_column(row / 8)], -1, 1, x, solution);
  for (int i = 0; i < 4; i++) x.value[i] = solution(i / 2, i % 2);
}

// y += the diagonal square times x.
template <typename W>
__device__ void multiply(const Shared<W> &shared, int row, bool unit, const Rows<W> &x,
                         Rows<W> &y) {
  add_columns(shared.squares[Shared<W>::first_in_column(row / 8)], 1, unit, y,
              [&](int q, int h) { return x.value[2 * q + h]; });
  for (int i = 0; i < 4; i++) {
    if (unit) y.value[i] = scale_add({1, 0}, x.value[i], y.value[i]);
  }
}

// Adds the squares under a diagonal one, times x, to the sums of their rows, and moves each sum up
// a place, so that the loop over rows can stay rolled. Sums past the last row are never used.
template <typename W, int count>
__device__ __forceinline__ void update_below(const Shared<W> &shared, int row, int order,
                                             const Rows<W> &x, Sums<W::parts> (&sums)[count]) {
  const W *column =
      shared.squares[Shared<W>::first_in_column(row / 8)] + threadIdx.x % warp_threads;
  Fragment<W::parts, 4> a;
  for (int i = 0; i < 4; i++) a.set(i, x.value[i]);
  unrolled<count / squares_at_once>([&](int group) {
    const int first = group * squares_at_once + 1;
    if (row + 8 * first >= order) return;
#pragma unroll
    for (int below = first; below < first + squares_at_once && below < count; below++) {
      Fragment<W::parts, 2> b;
      for (int q = 0; q < 2; q++) b.set(q, column[64 * below + 32 * q]);
      sums[below - 1] = sums[below];
      sums[below - 1].template add<2>(a, b);
    }
  });
}

template <typename E, bool solves>
__global__ __launch_bounds__(warps *warp_threads) void walk(const __grid_constant__ diagonal d) {
  using W = Wide<E>;
  extern __shared__ __align__(16) char memory[];
  auto &shared = *reinterpret_cast<Shared<W> *>(memory);
  const int64_t first = int64_t{blockIdx.y} * block_order<E>;
  const int order = min(d.order - first, int64_t{block_order<E>});
  const int64_t start = d.lower ? first : first + order - 1;
  const int step = d.lower ? 1 : -1;
  // No kernel of the call writes the triangle.
  load_triangle(d, View<E>(d.triangle, start, step, start, step), order, shared);
  if (solves) invert_diagonal(d, order, shared);
  wait_for_previous_kernel();

  const int64_t vector =
      (int64_t{blockIdx.x} * warps + threadIdx.x / warp_threads) * warp_vectors + lane_group();
  const int vectors = max(min(d.vectors - vector, int64_t{warp_vectors}), int64_t{0});
  View<E> input(d.input, vector, 1, start + step * lane_member(), step);
  View<E> output(d.output, vector, 1, start + step * lane_member(), step);
  View<E> copy(d.copy, vector, 1, start + step * lane_member(), step);
  // Visits this thread's elements of eight rows, and moves the view on to the next eight.
  auto pass = [&](View<E> &view, int row, auto visit) {
    unrolled<4>([&](int i) {
      E *element = &view.at(i % 2 * 8, i / 2 * 4);
      if ((row + lane_member() + i / 2 * 4 < order) & (i % 2 * 8 < vectors)) visit(i, *element);
    });
    view.origin = &view.at(0, 8);
  };
  auto load = [&](int row) {
    Rows<E> rows = {};
    pass(input, row, [&](int i, E element) { rows.value[i] = element; });
    return rows;
  };

  Rows<E> next = load(0);
  Sums<E::parts> sums[Shared<W>::side] = {};
#pragma unroll 1
  for (int row = 0; row < order; row += 8) {
    const Rows<E> given = next;
    next = load(row + 8);
    if (solves && row + 16 >= order) let_next_kernel_start();
    Rows<W> x;
    Rows<W> y;
    for (int i = 0; i < 4; i++) {
      y.value[i] = sums[0][i % 2 * 2 + i / 2];
      x.value[i] =
          scale_add(d.alpha, convert<W>(given.value[i]), solves ? times(y.value[i], -1) : W{});
    }
    if constexpr (solves) {
      substitute(shared, row, x);
    } else {
      if (d.copy.data) pass(copy, row, [&](int i, E &to) { to = given.value[i]; });
      multiply(shared, row, d.unit, x, y);
    }
    pass(output, row, [&](int i, E &to) { to = convert<E>((solves ? x : y).value[i]); });
    update_below(shared, row, order, x, sums);
  }
}

}  // namespace

launch diagonal_launch(const diagonal *d) {
  return with_element(d->precision, [&](auto element) {
    using E = decltype(element);
    return launch{
        reinterpret_cast<void *>(d->solves ? walk<E, true> : walk<E, false>),
        dim3((d->vectors - 1) / (warps * warp_vectors) + 1, (d->order - 1) / block_order<E> + 1),
        warps * warp_threads, sizeof(Shared<Wide<E>>)};
  });
}
