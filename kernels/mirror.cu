#include "kernels/mirror.h"

namespace {

constexpr int edge = 32;
constexpr int columns_at_once = 8;

template <typename Real, int parts>
struct alignas(sizeof(Real) * parts) Element {
  Real part[parts];
};

// A block writes one square of the full matrix. It reads the stored square that is, or mirrors,
// its own, and turns it in shared memory so that reads and writes both run down columns.
template <typename Real, int parts>
__global__ void mirror(const Element<Real, parts> *stored, int64_t stored_ld,
                       Element<Real, parts> *full, int64_t full_ld, int order, bool lower,
                       bool hermitian) {
  __shared__ Element<Real, parts> square[edge][edge + 1];
  const int near = min(blockIdx.x, blockIdx.y) * edge;
  const int far = max(blockIdx.x, blockIdx.y) * edge;
  const int i = threadIdx.x;
  for (int j = threadIdx.y; j < edge; j += columns_at_once) {
    const int row = (lower ? far : near) + i;
    const int column = (lower ? near : far) + j;
    if (row < order && column < order && (lower ? row >= column : row <= column)) {
      square[j][i] = stored[row + column * stored_ld];
    }
  }
  __syncthreads();
  for (int j = threadIdx.y; j < edge; j += columns_at_once) {
    const int row = blockIdx.x * edge + i;
    const int column = blockIdx.y * edge + j;
    if (row >= order || column >= order) continue;
    const bool mirrored = lower ? row < column : row > column;
    Element<Real, parts> value = mirrored ? square[i][j] : square[j][i];
    if constexpr (parts == 2) {
      if (hermitian && mirrored) value.part[1] = -value.part[1];
      if (hermitian && row == column) value.part[1] = 0;
    }
    full[row + column * full_ld] = value;
  }
}

template <typename Real, int parts>
cudaError_t launch(const call &call, matrix full, cudaStream_t stream) {
  const unsigned squares = (call.k + edge - 1) / edge;
  const matrix &stored = call.operands[OPERAND_A];
  const cudaLaunchConfig_t config = {dim3(squares, squares), dim3(edge, columns_at_once), 0,
                                     stream};
  return cudaLaunchKernelEx(
      &config, mirror<Real, parts>, static_cast<const Element<Real, parts> *>(stored.data),
      stored.ld, static_cast<Element<Real, parts> *>(full.data), full.ld, static_cast<int>(call.k),
      call.uplo == PART_LOWER, call_is_hermitian(&call));
}

}  // namespace

cudaError_t kernel_mirror(const call *call, matrix full, cudaStream_t stream) {
  switch (call->precision) {
    case PRECISION_S:
      return launch<float, 1>(*call, full, stream);
    case PRECISION_D:
      return launch<double, 1>(*call, full, stream);
    case PRECISION_C:
      return launch<float, 2>(*call, full, stream);
    default:
      return launch<double, 2>(*call, full, stream);
  }
}
