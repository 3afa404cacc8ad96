#include "src/base/text.h"
#include "src/cuda/cuda.h"

static _Thread_local char last_error[256];

const char *cuda_last_error(void) { return last_error; }

enum device_status cuda_fail(const char *what, const char *cause) {
  text_format(last_error, sizeof last_error, "%s: %s", what, cause);
  return DEVICE_FAILED;
}

enum device_status cuda_check(cudaError_t result, const char *what) {
  if (result == cudaSuccess) return DEVICE_OK;
  if (result == cudaErrorNotReady) return DEVICE_PENDING;
  text_format(last_error, sizeof last_error, "%s: %s (%s)", what, cudaGetErrorString(result),
              cudaGetErrorName(result));
  return result == cudaErrorMemoryAllocation ? DEVICE_NO_MEMORY : DEVICE_FAILED;
}

enum device_status cuda_check_primitive(cudaError_t launched) {
  enum device_status status = cuda_check(launched, "a kernel for LAPACK");
  bool has_no_code =
      launched == cudaErrorNoKernelImageForDevice || launched == cudaErrorUnsupportedPtxVersion;
  return has_no_code ? DEVICE_DECLINED : status;
}
