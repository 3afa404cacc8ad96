// One primitive of LAPACK, on cuSOLVER or on a kernel of ours.
#include "kernels/lapack/primitives.h"

#include <stdlib.h>

#include "src/cuda/cublas_library.h"
#include "src/cuda/cusolver.h"

static enum device_status decline(const char *cause) {
  cuda_fail("cuSOLVER", cause);
  return DEVICE_DECLINED;
}

// A fault of the device's shows again when the caller waits for it.
static enum device_status check(cusolverStatus_t status) {
  if (status == CUSOLVER_STATUS_SUCCESS) return DEVICE_OK;
  if (status == CUSOLVER_STATUS_ALLOC_FAILED)
    return cuda_check(cudaErrorMemoryAllocation, "cuSOLVER");
  char cause[48];
  text_format(cause, sizeof cause, "it refuses the call with status %d", (int)status);
  return decline(cause);
}

void cuda_close_solver(struct device *device) {
  if (device->solver) cusolver_close(device->solver);
  free(device->solver);
  device->solver = NULL;
}

static enum device_status open_solver(struct device *device) {
  if (device->solver) return DEVICE_OK;
  if (device->is_pedantic)
    return decline("NVIDIA_TF32_OVERRIDE or CUBLAS_EMULATE_* would lower its precision");
  // cuSOLVER needs it too, and would not look for it on the plugin's run path.
  if (cublas_load() != DEVICE_OK) return DEVICE_DECLINED;
  if (cusolver_load()) return decline(cusolver_load());
  device->solver = malloc(sizeof *device->solver);
  if (!device->solver) return decline("out of host memory");
  enum device_status status = check(cusolver_open(device->solver));
  if (status) cuda_close_solver(device);
  return status;
}

enum device_status cuda_workspace_bytes(struct device *device, const struct step *step,
                                        int64_t *bytes) {
  if (cuda_reflects_by_blocks(step)) {
    *bytes = cuda_reflection_bytes(step);
    return DEVICE_OK;
  }
  if (step->primitive == STEP_SYTRF) {
    *bytes = indefinite_work_bytes(&step->views[0]);
    return DEVICE_OK;
  }
  enum device_status status = open_solver(device);
  struct problem problem = {device->solver, step};
  if (!status) status = check(cusolver_measure(&problem));
  *bytes = (int64_t)problem.work_bytes;
  return status;
}

static enum device_status solve(struct device *device, cudaStream_t stream,
                                const struct step *step) {
  struct problem problem = {device->solver, step};
  enum device_status status = check(cusolver_measure(&problem));
  if (status) return status;
  if ((int64_t)problem.work_bytes > step->work_bytes)
    return decline("it has changed its mind about the workspace");
  if (problem.host_work_bytes == 0) return check(cusolver_run(&problem, stream));
  problem.host_work = malloc(problem.host_work_bytes);
  if (!problem.host_work) return decline("out of host memory");
  // geev moves many small blocks through it, and works without pinning too.
  bool is_pinned = step->primitive == STEP_GEEV &&
                   !cudaHostRegister(problem.host_work, problem.host_work_bytes, 0);
  (void)cudaGetLastError();
  status = check(cusolver_run(&problem, stream));
  enum device_status ended = cuda_check(cudaStreamSynchronize(stream), "waiting for cuSOLVER");
  if (is_pinned) cudaHostUnregister(problem.host_work);
  free(problem.host_work);
  return ended ? ended : status;
}

enum device_status cuda_run_primitive(struct device *device, int stream, const struct step *step) {
  static cudaError_t (*const kernels[STEP_BLAS])(const struct view *, cudaStream_t) = {
      [STEP_COPY] = primitive_copy,           [STEP_IDENTITY] = primitive_identity,
      [STEP_SCALE] = primitive_scale,         [STEP_NORMS] = primitive_norms,
      [STEP_PROBE] = primitive_probe,         [STEP_COMBINE] = primitive_combine,
      [STEP_NORMALISE] = primitive_normalise, [STEP_SYCONV] = primitive_syconv};
  if (cuda_reflects_by_blocks(step)) return cuda_reflect(device, stream, step);
  cudaStream_t queue = device->streams[stream];
  if (step->primitive == STEP_SYTRF)
    return cuda_check_primitive(indefinite_factor(step->views, step->work, step->status, queue));
  if (step->primitive < STEP_SOLVER_END) return solve(device, queue, step);
  return cuda_check_primitive(kernels[step->primitive](step->views, queue));
}
