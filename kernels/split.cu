// Each number is split into a high and a low TF32 part, and a b is taken as high high + high low +
// low high. One kernel splits both factors into tiles that are ready for shared memory, whatever
// their layout; a second multiplies the tiles.
#include "kernels/hopper.cuh"
#include "kernels/launch.h"
#include "kernels/output.cuh"
#include "kernels/range.cuh"

namespace {

struct alignas(16) Tile {
  float high[SPLIT_TILE][SPLIT_DEPTH], low[SPLIT_TILE][SPLIT_DEPTH];
};
static_assert(sizeof(Tile) == SPLIT_TILE * SPLIT_DEPTH * SPLIT_BYTES_A_NUMBER);

// The workspace has the rows of a's tiles, then those of b's. Each runs along k.
__device__ Tile *tiles_of(const split &s, int row) {
  return static_cast<Tile *>(s.workspace) + row * s.depth;
}

constexpr int fill_threads = 256;
using Numbers = float[SPLIT_TILE][SPLIT_DEPTH + 1];

// Reads a tile of a factor as real numbers. An element x + i y of b is (x, y) along k, and one of a
// is the two rows (x, -y) and (y, x), so that the output's parts come out interleaved.
template <typename E, bool is_a>
__device__ void gather(const product &p, int tile, Numbers &numbers) {
  constexpr int outers = is_a ? SPLIT_TILE / E::parts : SPLIT_TILE;
  constexpr int inners = SPLIT_DEPTH / E::parts;
  const factor &source = is_a ? p.a : p.b;
  bool ordinary = true;
#pragma unroll
  for (int i = 0; i < outers * inners / fill_threads; i++) {
    const int number = i * fill_threads + threadIdx.x;
    const int outer = source.inner_is_contiguous ? number / inners : number % outers;
    const int inner = source.inner_is_contiguous ? number % inners : number / outers;
    const int64_t o = tile * outers + outer;
    const int64_t l = blockIdx.x * inners + inner;
    E value = {};
    if (o < (is_a ? p.m : p.n) && l < p.k) {
      value = static_cast<const E *>(
          source.data)[source.inner_is_contiguous ? l + o * source.ld : o + l * source.ld];
    }
    const float x = value.part[0];
    const float y = source.conjugate ? -value.part[E::parts - 1] : value.part[E::parts - 1];
    ordinary &= is_ordinary(x) & is_ordinary(y);
    float *row = numbers[outer * (SPLIT_TILE / outers)] + inner * E::parts;
    row[0] = x;
    if (E::parts == 2) row[1] = is_a ? -y : y;
    if (E::parts == 2 && is_a) {
      row[SPLIT_DEPTH + 1] = y;
      row[SPLIT_DEPTH + 2] = x;
    }
  }
  if (!ordinary) *p.gate.word = p.gate.ticket;
}

// To nearest, for an ordinary value.
__device__ float round_to_tf32(float value) {
  return __uint_as_float((__float_as_uint(value) + 0x1000) & ~0x1fffU);
}

template <typename E>
__global__ __launch_bounds__(fill_threads) void fill(const __grid_constant__ split s) {
  const product &p = s.product;
  wait_for_previous_kernel();
  __shared__ Numbers numbers;
  if (blockIdx.y < s.rows) {
    gather<E, true>(p, blockIdx.y, numbers);
  } else {
    gather<E, false>(p, blockIdx.y - s.rows, numbers);
  }
  __syncthreads();
  Tile &tile = tiles_of(s, blockIdx.y)[blockIdx.x];
  const int piece = threadIdx.x % 8;
  for (int row = threadIdx.x / 8; row < SPLIT_TILE; row += fill_threads / 8) {
    float high[4];
    float low[4];
    for (int i = 0; i < 4; i++) {
      high[i] = round_to_tf32(numbers[row][4 * piece + i]);
      low[i] = round_to_tf32(numbers[row][4 * piece + i] - high[i]);
    }
    const int place = swizzled_piece(row, piece);
    reinterpret_cast<float4 *>(tile.high[row])[place] = {high[0], high[1], high[2], high[3]};
    reinterpret_cast<float4 *>(tile.low[row])[place] = {low[0], low[1], low[2], low[3]};
  }
}

constexpr int stages = 3;
constexpr int multiplying_threads = 2 * warpgroup_threads;
constexpr int multiply_threads = multiplying_threads + warp_threads;  // The last warp copies.

struct Ring {
  struct {
    Tile a, b;
  } stage[stages];
  Barrier full[stages], empty[stages];
};

struct Position {
  int row, column;
};

// Numbers tiles down narrow bands, so that the blocks which run together share inputs in the cache.
__device__ Position position_of(const split &s, int number) {
  constexpr int band_rows = 12;
  const int first = number / (band_rows * s.columns) * band_rows;
  const int height = min(band_rows, s.rows - first);
  const int rest = number - first * s.columns;
  return {first + rest % height, rest / height};
}

// Tensor cores round their sums towards zero. So each stage starts from nothing and takes the small
// terms first, and its result joins the total on the ordinary units.
__device__ void add_stage(const Tile &a, const Tile &b, float (&part)[64], float (&total)[64]) {
  const int first = threadIdx.x / warpgroup_threads * 64;
  warpgroup_begin(part);
#pragma unroll
  for (int term = 0; term < 3; term++) {
#pragma unroll
    for (int l = 0; l < SPLIT_DEPTH; l += 8) {
      warpgroup_multiply_tf32(part, describe_swizzled((term == 0 ? b.low : b.high)[first] + l),
                              describe_swizzled((term == 1 ? a.low : a.high)[0] + l), term || l);
    }
  }
  warpgroup_finish(part);
#pragma unroll
  for (int i = 0; i < 64; i++) total[i] += part[i];
}

template <typename E>
__device__ void store(const product &p, Position tile, const float (&total)[64]) {
  constexpr int count = 32 / E::parts;
#pragma unroll
  for (int h = 0; h < 2; h++) {
    const int column =
        tile.column * SPLIT_TILE + threadIdx.x / warp_threads * 16 + lane_group() + 8 * h;
    const int first = (tile.row * SPLIT_TILE + 2 * lane_member()) / E::parts;
    const int rows = column < p.n ? p.m - first : 0;
    E *c = static_cast<E *>(p.c.data) + first + column * p.c.ld;
    auto down = [](int i) { return E::parts == 2 ? 4 * i : i / 2 * 8 + i % 2; };
    E old[count] = {};
#pragma unroll
    for (int i = 0; i < count; i++) {
      if (reads_output(p) && down(i) < rows) old[i] = c[down(i)];
    }
#pragma unroll
    for (int i = 0; i < count; i++) {
      E sum;
      for (int part = 0; part < E::parts; part++) {
        const int number = i * E::parts + part;
        sum.part[part] = total[number / 2 * 4 + 2 * h + number % 2];
      }
      if (down(i) < rows) c[down(i)] = finished(p, sum, old[i], false);
    }
  }
}

// A fixed grid. The copying warp runs on into the next tile while the others store this one.
template <typename E>
__global__ __launch_bounds__(multiply_threads, 1) void multiply(const __grid_constant__ split s) {
  const product &p = s.product;
  extern __shared__ char memory[];
  Ring &ring = *reinterpret_cast<Ring *>(memory + -shared_address(memory) % swizzle_alignment);
  wait_for_previous_kernel();
  if (!gate_is_open(p.gate)) return;
  if (threadIdx.x < stages) {
    ring.full[threadIdx.x].initialise(1);
    ring.empty[threadIdx.x].initialise(multiplying_threads);
  }
  __syncthreads();
  if (threadIdx.x > multiplying_threads) return;

  unsigned turn = 0;
  for (int number = blockIdx.x; number < s.rows * s.columns; number += gridDim.x) {
    const auto tile = position_of(s, number);
    if (threadIdx.x == multiplying_threads) {
      const Tile *a = tiles_of(s, tile.row);
      const Tile *b = tiles_of(s, s.rows + tile.column);
      for (int l = 0; l < s.depth; l++, turn++) {
        Barrier &full = ring.full[turn % stages];
        if (turn >= stages) ring.empty[turn % stages].wait(turn / stages - 1);
        full.arrive_expecting(2 * sizeof(Tile));
        full.copy(&ring.stage[turn % stages].a, a + l, sizeof(Tile));
        full.copy(&ring.stage[turn % stages].b, b + l, sizeof(Tile));
      }
    } else {
      float part[64] = {};
      float total[64] = {};
      for (int l = 0; l < s.depth; l++, turn++) {
        ring.full[turn % stages].wait(turn / stages);
        add_stage(ring.stage[turn % stages].a, ring.stage[turn % stages].b, part, total);
        ring.empty[turn % stages].arrive();
      }
      store<E>(p, tile, total);
    }
  }
}

}  // namespace

launch split_fill_launch(const split *s) {
  return {reinterpret_cast<void *>(s->product.precision == PRECISION_S ? fill<S> : fill<C>),
          dim3(s->depth, s->rows + s->columns), fill_threads};
}

launch split_multiply_launch(const split *s, int processors) {
  return {reinterpret_cast<void *>(s->product.precision == PRECISION_S ? multiply<S> : multiply<C>),
          min(s->rows * s->columns, processors), multiply_threads,
          sizeof(Ring) + swizzle_alignment};
}
