#include "kernels/launch.h"

namespace {

constexpr int threads = 256;

// Each block adds its share in a fixed order.
__global__ __launch_bounds__(threads) void add_squares(const __grid_constant__ squares s) {
  __shared__ double shares[threads];
  double sum = 0;
#pragma unroll 8
  for (int64_t i = blockIdx.x * threads + threadIdx.x; i < s.count; i += gridDim.x * threads) {
    const double value = s.is_complex ? s.x[i / 2 * 2 * s.increment + i % 2] : s.x[i * s.increment];
    sum = fma(value, value, sum);
  }
  shares[threadIdx.x] = sum;
  for (int half = threads / 2; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) shares[threadIdx.x] += shares[threadIdx.x + half];
  }
  if (threadIdx.x == 0) s.sums[blockIdx.x] = shares[0];
}

}  // namespace

launch squares_launch(const squares *s) {
  const int64_t blocks = (s->count + 8 * threads - 1) / (8 * threads);
  return {reinterpret_cast<void *>(add_squares),
          dim3(blocks < MOST_SUMS_OF_SQUARES ? blocks : MOST_SUMS_OF_SQUARES), dim3(threads)};
}
