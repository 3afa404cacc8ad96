#include "kernels/element.cuh"
#include "kernels/launch.h"
#include "kernels/ptx.cuh"
#include "kernels/range.cuh"

namespace {

constexpr int threads = 256;
constexpr int blocks_per_processor = 4;

__global__ __launch_bounds__(threads) void scan(const __grid_constant__ product p) {
  const factor &source = blockIdx.y ? p.b : p.a;
  const int64_t outers = blockIdx.y ? p.n : p.m;
  const int64_t rows = source.inner_is_contiguous ? p.k : outers;
  const int64_t stride = int64_t{gridDim.x} * threads;
  const int64_t first = blockIdx.x * threads + threadIdx.x;
  int64_t row = first % rows;
  int64_t column = first / rows;
  bool ordinary = true;
  wait_for_previous_kernel();
#pragma unroll 4
  for (int64_t i = first; i < outers * p.k; i += stride) {
    const Z value = static_cast<const Z *>(source.data)[row + column * source.ld];
    ordinary &= is_ordinary(value.part[0]) & is_ordinary(value.part[1]);
    row += stride % rows;
    column += stride / rows + (row >= rows);
    if (row >= rows) row -= rows;
  }
  if (!ordinary) *p.gate.word = p.gate.ticket;
}

}  // namespace

launch scan_launch(int processors) {
  return {reinterpret_cast<void *>(scan), dim3(blocks_per_processor * processors, 2), threads};
}
