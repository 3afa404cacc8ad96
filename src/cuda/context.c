#include <dlfcn.h>

#include "src/base/loader_lock.h"
#include "src/cuda/cuda.h"

// The runtime cannot make a context. These come from the driver at run time, by their versioned
// names, so that the plugin loads where there is no driver.
static struct {
  CUresult (*initialise)(unsigned flags);
  CUresult (*get_device)(CUdevice *device, int index);
  CUresult (*count)(int *count);
  CUresult (*get_bus)(char *bus, int capacity, CUdevice device);
  CUresult (*get_uuid)(CUuuid *uuid, CUdevice device);
  CUresult (*get_attribute)(int *value, CUdevice_attribute attribute, CUdevice device);
  CUresult (*create)(CUcontext *context, unsigned flags, CUdevice device);
  CUresult (*destroy)(CUcontext context);
  CUresult (*push)(CUcontext context);
  CUresult (*pop)(CUcontext *context);
  CUresult (*exchange_capture_mode)(CUstreamCaptureMode *mode);
  __typeof__(cuTensorMapEncodeTiled) *encode_tensor_map;
  CUresult (*describe)(CUresult result, const char **words);
} driver;

static bool load_driver(void) {
  if (driver.describe) return true;
  void *library = loader_open("libcuda.so.1", RTLD_NOW | RTLD_LOCAL);
  if (!library) return false;
  driver.initialise = dlsym(library, "cuInit");
  driver.get_device = dlsym(library, "cuDeviceGet");
  driver.count = dlsym(library, "cuDeviceGetCount");
  driver.get_bus = dlsym(library, "cuDeviceGetPCIBusId");
  driver.get_uuid = dlsym(library, "cuDeviceGetUuid_v2");
  driver.get_attribute = dlsym(library, "cuDeviceGetAttribute");
  driver.create = dlsym(library, "cuCtxCreate_v2");
  driver.destroy = dlsym(library, "cuCtxDestroy_v2");
  driver.push = dlsym(library, "cuCtxPushCurrent_v2");
  driver.pop = dlsym(library, "cuCtxPopCurrent_v2");
  driver.exchange_capture_mode = dlsym(library, "cuThreadExchangeStreamCaptureMode");
  driver.encode_tensor_map = dlsym(library, "cuTensorMapEncodeTiled");
  if (driver.initialise && driver.encode_tensor_map && driver.get_device && driver.count &&
      driver.get_bus && driver.get_uuid && driver.get_attribute && driver.create &&
      driver.destroy && driver.push && driver.pop && driver.exchange_capture_mode) {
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

enum device_status cuda_start_driver(void) {
  if (!load_driver()) return cuda_fail("no NVIDIA driver", "libcuda.so.1 cannot be loaded");
  return check_driver(driver.initialise(0), "starting CUDA");
}

void cuda_lend_driver(struct kernel_gpu *gpu) { gpu->encode_tensor_map = driver.encode_tensor_map; }

bool cuda_has_mps(int index) {
  enum { ATTRIBUTE_MPS_ENABLED = 133 };  // Older drivers refuse it.
  CUdevice handle = 0;
  int has_mps = 0;
  if (driver.get_device(&handle, index) == CUDA_SUCCESS)
    driver.get_attribute(&has_mps, (CUdevice_attribute)ATTRIBUTE_MPS_ENABLED, handle);
  return has_mps;
}

static CUresult read_address(int index, struct device_address *address) {
  CUdevice handle = 0;
  CUuuid uuid = {0};
  CUresult result = driver.get_device(&handle, index);
  if (!result) result = driver.get_bus(address->bus, sizeof address->bus, handle);
  if (!result) result = driver.get_uuid(&uuid, handle);
  int mode = CU_COMPUTEMODE_DEFAULT;
  if (!result) result = driver.get_attribute(&mode, CU_DEVICE_ATTRIBUTE_COMPUTE_MODE, handle);
  address->is_exclusive = mode == CU_COMPUTEMODE_EXCLUSIVE_PROCESS && !cuda_has_mps(index);
  struct text identity = text_in(address->identity, sizeof address->identity);
  for (size_t i = 0; i < sizeof uuid.bytes; i++)
    text_add(&identity, "%02x", (unsigned char)uuid.bytes[i]);
  return result;
}

enum device_status cuda_list(struct device_address *addresses, int most, int *count) {
  *count = 0;
  enum device_status status = cuda_start_driver();
  if (!status) status = check_driver(driver.count(count), "counting the GPUs");
  if (*count > most) *count = most;
  for (int i = 0; !status && i < *count; i++) {
    status = check_driver(read_address(i, &addresses[i]), "locating a GPU");
  }
  return status;
}

// While the program captures a graph, CUDA forbids allocating and waiting even in another context,
// on the capturing thread and by default on all others, and an attempt invalidates the capture. A
// thread in the relaxed mode is exempt. The pair may nest.
static _Thread_local int relaxations;
static _Thread_local CUstreamCaptureMode callers_capture_mode;

static void relax_capture_mode(void) {
  if (relaxations++ > 0) return;
  callers_capture_mode = CU_STREAM_CAPTURE_MODE_RELAXED;
  driver.exchange_capture_mode(&callers_capture_mode);
}

static void restore_capture_mode(void) {
  if (--relaxations == 0) driver.exchange_capture_mode(&callers_capture_mode);
}

enum device_status cuda_create_context(struct device *device, int index) {
  CUdevice handle = 0;
  enum device_status status = cuda_start_driver();
  if (!status) status = check_driver(driver.get_device(&handle, index), "selecting the GPU");
  if (status) return status;
  relax_capture_mode();
  status = check_driver(driver.create(&device->context, 0, handle), "opening the GPU");
  CUcontext popped;
  if (!status) driver.pop(&popped);  // Creating it made it current.
  restore_capture_mode();
  return status;
}

void cuda_destroy_context(struct device *device) {
  relax_capture_mode();
  driver.destroy(device->context);
  restore_capture_mode();
}

// Any use of the default stream would invalidate the capture of a stream that synchronises with it.
// Asking does not.
static bool default_stream_is_barred(void) {
  enum cudaStreamCaptureStatus ignored;
  return cudaStreamIsCapturing(cudaStreamLegacy, &ignored) == cudaErrorStreamCaptureImplicit;
}

enum device_status cuda_enter(struct device *device) {
  enum device_status status =
      check_driver(driver.push(device->context), "entering the CUDA context");
  if (status) return status;
  relax_capture_mode();
  if (!device->is_adopted || !default_stream_is_barred()) return DEVICE_OK;
  cuda_leave(device);
  return cuda_fail("the default stream is unusable", "the program is capturing a blocking stream");
}

void cuda_leave(struct device *device) {
  (void)device;
  CUcontext popped;
  restore_capture_mode();
  driver.pop(&popped);
}
