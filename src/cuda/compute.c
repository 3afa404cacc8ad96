#include "src/cuda/cublas_library.h"

bool cuda_is_fast(int kernel) { return variant_is_fast(&variants[kernel]); }

bool cuda_can_run(const struct device *device, int kernel, const struct call *call) {
  return (!device || device->has_kernel_lanes) &&
         kernel_can_run(device ? &device->gpu : NULL, kernel, call);
}

double cuda_estimate(const struct device *device, int kernel, const struct call *call) {
  return kernel_estimate(device ? &device->gpu : NULL, kernel, call);
}

cudaError_t cuda_open_kernel_lane(struct device *device, int lane) {
  struct kernel_lane *kernels = &device->lanes[lane].kernels;
  if (kernels->scratch) return cudaSuccess;
  return kernel_open_lane(&device->gpu, device->streams[DEVICE_FIRST_COMPUTE_STREAM + lane],
                          kernels);
}

static bool has_kernel_lane(struct device *device, int lane) {
  return device->has_kernel_lanes && cuda_open_kernel_lane(device, lane) == cudaSuccess;
}

enum device_status cuda_compute(struct device *device, int stream, const struct call *call,
                                int kernel) {
  int index = (stream - DEVICE_FIRST_COMPUTE_STREAM) % device->lane_count;
  struct lane *lane = &device->lanes[index];
  const char *name = routine_name(call_routine(call));
  if (kernel != DEVICE_CUBLAS) {
    cudaError_t result = cuda_open_kernel_lane(device, index);
    if (result == cudaSuccess) result = kernel_run(&lane->kernels, kernel, call);
    return cuda_check(result, variants[kernel].name);
  }
  if (kernel_takes_norm(&device->gpu, call) && has_kernel_lane(device, index))
    return cuda_check(kernel_norm(&lane->kernels, call), name);
  enum device_status status = cublas_open_lane(device, index);
  if (status) return status;
  // On a tile, cuBLAS's symm and hemm take up to three times as long as its gemm.
  struct call submitted = *call;
  if (call_has_side(call) && !call_is_triangular(call) && has_kernel_lane(device, index))
    kernel_expand_symmetric(&lane->kernels, &submitted);
  return cublas_check(cuda_run_cublas(lane->handle, &submitted), name);
}
