#include "kernels/launch.h"

namespace {

constexpr int threads = 256;

__global__ void copy_words(const __grid_constant__ words w) {
  const unsigned i = blockIdx.x * threads + threadIdx.x;
  if (i < w.count) w.to[i] = w.from[i];
}

}  // namespace

launch words_launch(const words *w) {
  return {reinterpret_cast<void *>(copy_words), dim3((w->count + threads - 1) / threads),
          dim3(threads)};
}
