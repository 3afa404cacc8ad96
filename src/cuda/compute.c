#include "src/cuda/cuda.h"

bool cuda_is_fast(int kernel) { return variant_is_fast(&variants[kernel]); }

bool cuda_can_run(const struct device *device, int kernel, const struct call *call) {
  return (!device || device->has_kernel_lanes) &&
         kernel_can_run(device ? &device->gpu : NULL, kernel, call);
}

double cuda_estimate(const struct device *device, int kernel, const struct call *call) {
  return kernel_estimate(device ? &device->gpu : NULL, kernel, call);
}

enum device_status cuda_compute(struct device *device, int stream, const struct call *call,
                                int kernel) {
  struct lane *lane = &device->lanes[(stream - DEVICE_FIRST_COMPUTE_STREAM) % device->lane_count];
  if (kernel != DEVICE_CUBLAS) {
    return cuda_check(kernel_run(&lane->kernels, kernel, call), variants[kernel].name);
  }
  // On a tile, cuBLAS's symm and hemm take up to three times as long as its gemm.
  struct call submitted = *call;
  if (device->has_kernel_lanes && call_has_side(call) && !call_is_triangular(call)) {
    kernel_expand_symmetric(&lane->kernels, &submitted);
  }
  return cuda_check_cublas(cuda_run_cublas(lane->handle, &submitted),
                           routine_name(call_routine(call)));
}
