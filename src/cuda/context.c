#include <dlfcn.h>

#include "src/cuda/cuda.h"

// The runtime cannot make a context. These come from the driver at run time, by their versioned
// names, so that the plugin loads where there is no driver.
static struct {
  CUresult (*initialise)(unsigned flags);
  CUresult (*get_device)(CUdevice *device, int index);
  CUresult (*create)(CUcontext *context, unsigned flags, CUdevice device);
  CUresult (*destroy)(CUcontext context);
  CUresult (*push)(CUcontext context);
  CUresult (*pop)(CUcontext *context);
  CUresult (*describe)(CUresult result, const char **words);
} driver;

static bool load_driver(void) {
  if (driver.describe) return true;
  void *library = dlopen("libcuda.so.1", RTLD_NOW | RTLD_LOCAL);
  if (!library) return false;
  driver.initialise = dlsym(library, "cuInit");
  driver.get_device = dlsym(library, "cuDeviceGet");
  driver.create = dlsym(library, "cuCtxCreate_v2");
  driver.destroy = dlsym(library, "cuCtxDestroy_v2");
  driver.push = dlsym(library, "cuCtxPushCurrent_v2");
  driver.pop = dlsym(library, "cuCtxPopCurrent_v2");
  if (driver.initialise && driver.get_device && driver.create && driver.destroy && driver.push &&
      driver.pop) {
    driver.describe = dlsym(library, "cuGetErrorString");
  }
  return driver.describe != NULL;
}

static enum device_status check_driver(CUresult result, const char *what) {
  if (result == CUDA_SUCCESS) return DEVICE_OK;
  const char *words = NULL;
  driver.describe(result, &words);
  return cuda_fail(what, words ? words : "unknown CUDA error");
}

enum device_status cuda_create_context(struct device *device, int index) {
  if (!load_driver()) return cuda_fail("no NVIDIA driver", "libcuda.so.1 cannot be loaded");
  CUdevice handle = 0;
  enum device_status status = check_driver(driver.initialise(0), "starting CUDA");
  if (!status) status = check_driver(driver.get_device(&handle, index), "selecting the GPU");
  if (!status) status = check_driver(driver.create(&device->context, 0, handle), "opening the GPU");
  if (!status) cuda_leave(device);  // Creating it made it current.
  return status;
}

void cuda_destroy_context(struct device *device) { driver.destroy(device->context); }

enum device_status cuda_enter(struct device *device) {
  return check_driver(driver.push(device->context), "entering the CUDA context");
}

void cuda_leave(struct device *device) {
  (void)device;
  CUcontext popped;
  driver.pop(&popped);
}
