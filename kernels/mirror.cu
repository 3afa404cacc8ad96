#include "kernels/element.cuh"
#include "kernels/launch.h"
#include "kernels/ptx.cuh"

namespace {

constexpr int edge = 32;
constexpr int columns_at_once = 8;

// A block writes one square of the full matrix. It reads the stored square that is, or mirrors,
// its own, and turns it in shared memory so that reads and writes both run down columns.
template <typename E>
__global__ void write_in_full(const __grid_constant__ mirror m) {
  const auto [precision, stored, full, order, lower, hermitian] = m;
  wait_for_previous_kernel();
  __shared__ E square[edge][edge + 1];
  const int near = min(blockIdx.x, blockIdx.y) * edge;
  const int far = max(blockIdx.x, blockIdx.y) * edge;
  const int i = threadIdx.x;
  for (int j = threadIdx.y; j < edge; j += columns_at_once) {
    const int row = (lower ? far : near) + i;
    const int column = (lower ? near : far) + j;
    if (row < order && column < order && (lower ? row >= column : row <= column)) {
      square[j][i] = static_cast<const E *>(stored.data)[row + column * stored.ld];
    }
  }
  __syncthreads();
  for (int j = threadIdx.y; j < edge; j += columns_at_once) {
    const int row = blockIdx.x * edge + i;
    const int column = blockIdx.y * edge + j;
    if (row >= order || column >= order) continue;
    const bool mirrored = lower ? row < column : row > column;
    E value = mirrored ? square[i][j] : square[j][i];
    if constexpr (E::parts == 2) {
      if (hermitian && mirrored) value.part[1] = -value.part[1];
      if (hermitian && row == column) value.part[1] = 0;
    }
    static_cast<E *>(full.data)[row + column * full.ld] = value;
  }
}

}  // namespace

launch mirror_launch(const mirror *m) {
  const unsigned squares = (m->order + edge - 1) / edge;
  return with_element(m->precision, [&](auto element) {
    return launch{reinterpret_cast<void *>(write_in_full<decltype(element)>),
                  dim3(squares, squares), dim3(edge, columns_at_once)};
  });
}
