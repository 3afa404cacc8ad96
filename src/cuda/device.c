// The device interface on cudart: opening, memory, copies and events.
#include <nvtx3/nvToolsExt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/base/text.h"
#include "src/cuda/cublas_library.h"

static const double cublas_loading_seconds = 0.11;

// Whether the environment would have cuBLAS trade IEEE arithmetic for speed.
static bool environment_lowers_precision(void) {
  for (char **entry = environ; entry && *entry; entry++) {
    bool related = text_starts_with(*entry, "NVIDIA_TF32_OVERRIDE=") ||
                   text_starts_with(*entry, "CUBLAS_EMULAT");
    const char *value = strchr(*entry, '=');
    if (related && value && strcmp(value, "=0") != 0) return true;
  }
  return false;
}

static enum device_status create_queues(struct device *device) {
  enum device_status status = DEVICE_OK;
  for (int i = 0; !status && i < DEVICE_STREAMS; i++) {
    device->streams[i] = cudaStreamLegacy;
    if (device->is_adopted && i >= DEVICE_FIRST_COMPUTE_STREAM) continue;
    status = cuda_check(cudaStreamCreateWithFlags(&device->streams[i], cudaStreamNonBlocking),
                        "creating a stream");
  }
  for (int i = 0; !status && i < DEVICE_EVENTS; i++) {
    status = cuda_check(cudaEventCreateWithFlags(&device->events[i], cudaEventDisableTiming),
                        "creating an event");
  }
  return status;
}

// cuBLAS serves alone where this fails.
static void open_kernels(struct device *device, int index, struct device_properties *found) {
  struct text why = text_in(found->without_kernels, sizeof found->without_kernels);
  cudaError_t result = kernel_read_gpu(index, &device->gpu);
  cuda_lend_driver(&device->gpu);
  if (result == cudaSuccess) result = cuda_open_kernel_lane(device, 0);
  device->has_kernel_lanes = result == cudaSuccess;
  if (!device->has_kernel_lanes) {
    text_add(&why, "taking their GPU memory failed: %s", cudaGetErrorString(result));
  } else if (!kernel_supports(&device->gpu)) {
    text_add(&why, "they need compute capability 8.0 or later, and a build for this GPU's %d.%d",
             device->gpu.capability / 100, device->gpu.capability % 100 / 10);
  }
}

static struct text describe_driver(struct device_properties *found) {
  int driver = 0;
  cudaDriverGetVersion(&driver);
  struct text software = text_in(found->software, sizeof found->software);
  text_add(&software, "CUDA driver %d.%d", driver / 1000, driver % 1000 / 10);
  return software;
}

static enum device_status load_cublas(struct device *device, struct device_properties *found) {
  (void)device;
  enum device_status status = cublas_load();
  if (status) return status;
  struct text software = describe_driver(found);
  text_add(&software, ", ");
  cublas_add_version(&software);
  return DEVICE_OK;
}

static enum device_status read_properties(int index, struct device_properties *found) {
  struct cudaDeviceProp properties;
  enum device_status status =
      cuda_check(cudaGetDeviceProperties(&properties, index), "reading the GPU's properties");
  if (status) return status;
  int kilohertz = 0;
  int single_to_double = 0;
  cudaDeviceGetAttribute(&kilohertz, cudaDevAttrClockRate, index);
  cudaDeviceGetAttribute(&single_to_double, cudaDevAttrSingleToDoublePrecisionPerfRatio, index);
  // Multiprocessors have 64 single-precision units up to compute capability 8.0, and 128 after.
  int units = properties.major * 10 + properties.minor <= 80 ? 64 : 128;
  found->memory_bytes = (int64_t)properties.totalGlobalMem;
  found->single_flops = 2e3 * kilohertz * units * properties.multiProcessorCount;
  found->double_flops = found->single_flops / (single_to_double > 0 ? single_to_double : 64);
  text_format(found->name, sizeof found->name, "%s", properties.name);
  found->cublas_loading_seconds = cublas_loading_seconds;
  found->has_mps = cuda_has_mps(index);
  describe_driver(found);
  return DEVICE_OK;
}

static void close_device(struct device *device) {
  if (cuda_enter(device) == DEVICE_OK) {
    cuda_close_solver(device);
    for (int i = 0; i < device->lane_count; i++) cublas_close_lane(&device->lanes[i]);
    cuda_leave(device);
  }
  cuda_destroy_context(device);  // Frees its streams, events and memory.
  free(device);
}

static enum device_status furnish(struct device *device, int index,
                                  struct device_properties *found) {
  enum device_status status = cuda_enter(device);
  if (status) return status;
  device->is_pedantic = environment_lowers_precision();
  status = read_properties(index, found);
  if (!status) status = create_queues(device);
  if (!status) open_kernels(device, index, found);
  cuda_leave(device);
  return status;
}

static enum device_status open_device(int index, struct device **opened,
                                      struct device_properties *found) {
  struct device *device = calloc(1, sizeof *device);
  if (!device) return cuda_fail("opening the GPU", "out of host memory");
  enum device_status status = cuda_create_context(device, index);
  if (status) {
    free(device);
    return status;
  }
  device->lane_count = DEVICE_COMPUTE_STREAMS;
  status = furnish(device, index, found);
  if (status) {
    close_device(device);
  } else {
    *opened = device;
  }
  return status;
}

static enum device_status adopt(const struct location *location, struct device **opened,
                                struct device_properties *found) {
  struct device *device = calloc(1, sizeof *device);
  if (!device) return cuda_fail("opening the GPU", "out of host memory");
  device->context = location->context;
  device->is_adopted = true;
  device->lane_count = 1;
  enum device_status status = cuda_start_driver();
  if (!status) status = furnish(device, location->index, found);
  if (status) {
    free(device);
  } else {
    *opened = device;
  }
  return status;
}

static enum device_status free_memory(struct device *device, int64_t *bytes) {
  (void)device;
  size_t unused = 0;
  size_t total = 0;
  enum device_status status = cuda_check(cudaMemGetInfo(&unused, &total), "reading free memory");
  *bytes = (int64_t)unused;
  return status;
}

static enum device_status allocate(struct device *device, enum memory_kind kind, size_t bytes,
                                   void **memory) {
  if (kind == MEMORY_PINNED) return cuda_allocate_pinned(device, bytes, memory);
  return cuda_check(cudaMalloc(memory, bytes), "allocating GPU memory");
}

static void release(struct device *device, enum memory_kind kind, void *memory) {
  (void)device;
  if (kind == MEMORY_PINNED) {
    cuda_release_pinned(memory);
  } else {
    cudaFree(memory);
  }
}

static void trim(struct device *device) {
  for (int i = 0; i < device->lane_count; i++) kernel_trim_lane(&device->lanes[i].kernels);
}

static enum device_status queue_copy(struct device *device, int stream, struct copy copy) {
  bool up = stream == DEVICE_UPLOAD_STREAM;
  enum cudaMemcpyKind kind = up ? cudaMemcpyHostToDevice : cudaMemcpyDeviceToHost;
  cudaStream_t queue = device->streams[stream];
  cudaError_t result = copy.runs > 1
                           ? cudaMemcpy2DAsync(copy.to, copy.to_pitch, copy.from, copy.from_pitch,
                                               copy.bytes, copy.runs, kind, queue)
                           : cudaMemcpyAsync(copy.to, copy.from, copy.bytes, kind, queue);
  return cuda_check(result, up ? "copying to the GPU" : "copying from the GPU");
}

static enum device_status record(struct device *device, int stream, int event) {
  return cuda_check(cudaEventRecord(device->events[event], device->streams[stream]),
                    "recording an event");
}

static enum device_status query(struct device *device, int event) {
  return cuda_check(cudaEventQuery(device->events[event]), "waiting for the GPU");
}

static enum device_status finish(struct device *device, int stream) {
  return cuda_check(cudaStreamSynchronize(device->streams[stream]), "waiting for the GPU");
}

static enum device_status time_round_trip(struct device *device, double most_seconds,
                                          double *seconds) {
  cudaStream_t stream = device->streams[DEVICE_FIRST_COMPUTE_STREAM];
  double began = clock_seconds();
  enum device_status status = cuda_check(kernel_run_empty(stream), "launching an empty kernel");
  if (status) return status;
  do {
    status = cuda_check(cudaStreamQuery(stream), "waiting for the GPU");
    *seconds = clock_seconds() - began;
  } while (status == DEVICE_PENDING && *seconds < most_seconds);
  if (*seconds > most_seconds) *seconds = most_seconds;
  return status == DEVICE_PENDING ? DEVICE_OK : status;
}

// Waiting for the whole of the program's context would invalidate a capture in it. In ours, that
// also covers the streams that cuSOLVER keeps.
static enum device_status drain(struct device *device) {
  if (!device->is_adopted) return cuda_check(cudaDeviceSynchronize(), "waiting for the GPU");
  enum device_status status = DEVICE_OK;
  for (int stream = 0; stream <= DEVICE_FIRST_COMPUTE_STREAM; stream++) {
    enum device_status ended = finish(device, stream);
    if (!status) status = ended;
  }
  return status;
}

static void begin_range(const char *name) { nvtxRangePushA(name); }

static void end_range(void) { nvtxRangePop(); }

const struct device_api *switchblas_device_api(void) {
  static struct device_api api = {.version = DEVICE_API_VERSION,
                                  .describe = kernel_describe,
                                  .is_fast = cuda_is_fast,
                                  .can_run = cuda_can_run,
                                  .estimate = cuda_estimate,
                                  .last_error = cuda_last_error,
                                  .find_libraries = cublas_find,
                                  .estimate_round_trip = cuda_estimate_round_trip,
                                  .list = cuda_list,
                                  .open = open_device,
                                  .close = close_device,
                                  .adopt = adopt,
                                  .enter = cuda_enter,
                                  .leave = cuda_leave,
                                  .load_cublas = load_cublas,
                                  .time_round_trip = time_round_trip,
                                  .free_memory = free_memory,
                                  .allocate = allocate,
                                  .release = release,
                                  .trim = trim,
                                  .copy = queue_copy,
                                  .compute = cuda_compute,
                                  .run_primitive = cuda_run_primitive,
                                  .workspace_bytes = cuda_workspace_bytes,
                                  .exchange = cuda_exchange,
                                  .exchange_past_copies = cuda_exchange_past_copies,
                                  .begin_range = begin_range,
                                  .end_range = end_range,
                                  .record = record,
                                  .query = query,
                                  .finish = finish,
                                  .drain = drain};
  api.kernels = kernel_names();
  return &api;
}
