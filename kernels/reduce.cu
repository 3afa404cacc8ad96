#include "kernels/launch.h"
#include "kernels/output.cuh"
#include "kernels/ptx.cuh"

namespace {

constexpr int threads = 256;

template <typename W>
__device__ void add_to(W &sum, W value) {
  for (int i = 0; i < W::parts; i++) sum.part[i] += value.part[i];
}

// x runs over elements, and y over splits.
template <typename E>
__global__ __launch_bounds__(threads) void reduce(const __grid_constant__ product p) {
  __shared__ Wide<E> shares[threads];
  wait_for_previous_kernel();
  let_next_kernel_start();
  if (!gate_is_open(p.gate)) return;
  const unsigned elements = p.m * p.n;
  const unsigned element = blockIdx.x * blockDim.x + threadIdx.x;
  const unsigned row = element % unsigned(p.m);
  const unsigned column = element / unsigned(p.m);
  const bool inside = is_in_output(p, row, column);
  Wide<E> sum = {};
#pragma unroll 8
  for (unsigned split = threadIdx.y; inside && split < p.splits; split += blockDim.y) {
    add_to(sum, static_cast<const Wide<E> *>(p.partials)[split * elements + element]);
  }
  shares[threadIdx.y * blockDim.x + threadIdx.x] = sum;
  __syncthreads();
  if (!inside || threadIdx.y > 0) return;
  for (unsigned y = 1; y < blockDim.y; y++) add_to(sum, shares[y * blockDim.x + threadIdx.x]);
  E *c = static_cast<E *>(p.c.data) + row + column * p.c.ld;
  *c = finished(p, sum, reads_output(p) ? *c : E{}, row == column);
}

}  // namespace

launch reduce_launch(const product *p) {
  dim3 block(threads, 1);
  while (block.x > 4 && 8 * block.y < p->splits) block = dim3(block.x / 2, block.y * 2);
  const unsigned blocks = (p->m * p->n + block.x - 1) / block.x;
  return with_element(p->precision, [&](auto element) {
    return launch{reinterpret_cast<void *>(reduce<decltype(element)>), blocks, block};
  });
}
