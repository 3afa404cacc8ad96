// How busy the GPUs are, by NVIDIA's management library, which comes with the driver and needs no
// context. Not every toolkit has its header.
#include <dlfcn.h>

#include "src/base/loader_lock.h"
#include "src/cuda/cuda.h"

// A kernel waits for the end of the other context's time slice.
static const double time_slice_seconds = 0.002;

struct utilisation {
  unsigned gpu_percent, memory_percent;
};

// Each returns 0 on success.
static struct {
  int (*count)(unsigned *count);
  int (*get_device)(unsigned index, void **device);
  int (*get_utilisation)(void *device, struct utilisation *utilisation);
} nvml;

// It is never shut down, since the driver might then drop a GPU that it is about to start again.
static bool open_nvml(void) {
  if (nvml.count) return true;
  void *library = loader_open("libnvidia-ml.so.1", RTLD_LAZY | RTLD_LOCAL);
  int (*initialise)(void) = library ? dlsym(library, "nvmlInit_v2") : NULL;
  if (initialise && initialise() == 0) {
    nvml.get_device = dlsym(library, "nvmlDeviceGetHandleByIndex_v2");
    nvml.get_utilisation = dlsym(library, "nvmlDeviceGetUtilizationRates");
    nvml.count = dlsym(library, "nvmlDeviceGetCount_v2");
  }
  dlerror();
  return nvml.count != NULL;
}

double cuda_estimate_round_trip(void) {
  unsigned count = 0;
  if (!open_nvml() || nvml.count(&count) != 0 || count == 0) return 0;
  unsigned least_percent = 100;
  for (unsigned index = 0; index < count && least_percent > 0; index++) {
    void *device = NULL;
    struct utilisation found = {0};
    if (nvml.get_device(index, &device) != 0 || nvml.get_utilisation(device, &found) != 0) return 0;
    if (found.gpu_percent < least_percent) least_percent = found.gpu_percent;
  }
  return time_slice_seconds * least_percent / 100;
}
