// What the parts of the CUDA plugin share.
#ifndef SRC_CUDA_CUDA_H_
#define SRC_CUDA_CUDA_H_

#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_runtime_api.h>

#include "kernels/kernels.h"
#include "src/call/arguments.h"
#include "src/device/device.h"

// Handles are not shared between streams, so neither are cuBLAS's workspaces. Each part is opened
// at its first use, since both take tens of megabytes.
struct lane {
  cublasHandle_t handle;
  struct kernel_lane kernels;
};

struct device {
  CUcontext context;
  bool is_adopted;  // The context is the program's.
  cudaStream_t streams[DEVICE_STREAMS];
  cudaEvent_t events[DEVICE_EVENTS];
  struct lane lanes[DEVICE_COMPUTE_STREAMS];
  int lane_count;  // 1 in the program's context.
  struct kernel_gpu gpu;
  bool has_kernel_lanes;
  bool is_pedantic;  // The environment would have the libraries trade IEEE arithmetic for speed.
  struct solver *solver;  // NULL until the first primitive needs it.
  void *exchange_buffer;  // Likewise. It is pinned, and the context frees it.
};

// status.c: each translates a result, and keeps the words for a failure of `what`.
enum device_status cuda_check(cudaError_t result, const char *what);
enum device_status cuda_check_primitive(cudaError_t launched);  // Declines on too old a GPU.
enum device_status cuda_fail(const char *what, const char *cause);
const char *cuda_last_error(void);

// context.c: a context of our own, which the program's cudaDeviceReset does not reach. Between
// entering and leaving, the thread's calls do not disturb the program's capture of a graph.
enum device_status cuda_list(struct device_address *addresses, int most, int *count);
enum device_status cuda_create_context(struct device *device, int index);
enum device_status cuda_start_driver(void);
void cuda_lend_driver(struct kernel_gpu *gpu);  // Sets the functions that the kernels need of it.
bool cuda_has_mps(int index);
void cuda_destroy_context(struct device *device);
enum device_status cuda_enter(struct device *device);
void cuda_leave(struct device *device);

// utilisation.c
double cuda_estimate_round_trip(void);

// pinned.c
enum device_status cuda_allocate_pinned(const struct device *device, size_t bytes, void **memory);
void cuda_release_pinned(void *memory);

// exchange.c
device_exchange cuda_exchange, cuda_exchange_past_copies;

// cublas.c
cublasStatus_t cuda_run_cublas(cublasHandle_t handle, const struct call *call);

// primitives.c
enum device_status cuda_workspace_bytes(struct device *device, const struct step *step,
                                        int64_t *bytes);
enum device_status cuda_run_primitive(struct device *device, int stream, const struct step *step);
void cuda_close_solver(struct device *device);

// reflectors.c: STEP_LARFT, STEP_GEMQRT, and STEP_ORMQR with an adjoint on so few columns that
// cuSOLVER's many launches would take several times as long.
bool cuda_reflects_by_blocks(const struct step *step);
int64_t cuda_reflection_bytes(const struct step *step);
enum device_status cuda_reflect(struct device *device, int stream, const struct step *step);

// compute.c
cudaError_t cuda_open_kernel_lane(struct device *device, int lane);
bool cuda_is_fast(int kernel);
bool cuda_can_run(const struct device *device, int kernel, const struct call *call);
double cuda_estimate(const struct device *device, int kernel, const struct call *call);
enum device_status cuda_compute(struct device *device, int stream, const struct call *call,
                                int kernel);

#endif  // SRC_CUDA_CUDA_H_
