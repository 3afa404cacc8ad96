// A call of LAPACK on the device: its workspace, its small arrays and its info.
#include <stdlib.h>

#include "src/base/arithmetic.h"
#include "src/call/lapack.h"
#include "src/cuda/cusolver.h"

// The workspace holds the infos, the small array and then cuSOLVER's own part.
enum { ALIGNMENT = 256, INFOS = 2 };

static size_t small_bytes(const struct call *call) {
  return (size_t)(lapack_pivot_count(call) * (int64_t)sizeof(int64_t) +
                  lapack_value_count(call) * precision_bytes(lapack_value_precision(call)));
}

static int64_t own_bytes(const struct call *call) {
  return ALIGNMENT + round_up((int64_t)small_bytes(call), ALIGNMENT);
}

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

static enum device_status open_solver(struct device *device) {
  if (device->solver) return DEVICE_OK;
  if (device->is_pedantic)
    return decline("NVIDIA_TF32_OVERRIDE or CUBLAS_EMULATE_* would lower its precision");
  if (cusolver_load()) return decline(cusolver_load());
  device->solver = malloc(sizeof *device->solver);
  if (!device->solver) return decline("out of host memory");
  enum device_status status = check(cusolver_open(device->solver));
  if (status) cuda_close_solver(device);
  return status;
}

void cuda_close_solver(struct device *device) {
  if (device->solver) cusolver_close(device->solver);
  free(device->solver);
  device->solver = NULL;
}

enum device_status cuda_solver_workspace(struct device *device, const struct call *call,
                                         int64_t *bytes) {
  enum device_status status = open_solver(device);
  struct problem problem = {device->solver, call};
  if (!status) status = check(cusolver_measure(&problem));
  *bytes = own_bytes(call) + (int64_t)problem.work_bytes;
  return status;
}

static enum device_status move(void *to, const void *from, size_t bytes, cudaStream_t stream) {
  return cuda_check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream),
                    "copying a solver's results");
}

// sygvx's vectors are left in A.
static enum device_status return_selection(const struct problem *problem, cudaStream_t stream) {
  const struct call *call = problem->call;
  const struct matrix *a = &call->operands[OPERAND_A];
  int64_t found = call->lapack.range == RANGE_ALL ? call->n : problem->found;
  if (found < 0 || found > call->n ||
      (call->lapack.range == RANGE_INDICES && found != call->lapack.iu - call->lapack.il + 1)) {
    return decline("it miscounts the eigenvalues");
  }
  lapack_set_integer(call, call->lapack.found, 0, found);
  if (!call->lapack.computes_vectors) return DEVICE_OK;
  return move(call->operands[OPERAND_C].data, a->data,
              (size_t)(found * a->ld * precision_bytes(call->precision)), stream);
}

static enum device_status queue(struct problem *problem, cudaStream_t stream, int infos[INFOS]) {
  const struct call *call = problem->call;
  void *small = lapack_pivot_count(call) ? call->lapack.pivots : call->lapack.values;
  bool goes_up = lapack_reads_factors(call);
  enum device_status status =
      cuda_check(cudaMemsetAsync(problem->infos, 0, ALIGNMENT, stream), "cuSOLVER");
  if (!status && goes_up) status = move(problem->small, small, small_bytes(call), stream);
  if (!status) status = check(cusolver_run(problem, stream));
  if (!status) status = move(infos, problem->infos, INFOS * sizeof *infos, stream);
  if (!status && !goes_up && small_bytes(call))
    status = move(small, problem->small, small_bytes(call), stream);
  if (!status && call_takes(call, ARGUMENT_FOUND)) status = return_selection(problem, stream);
  return status;
}

enum device_status cuda_solve(struct device *device, cudaStream_t stream, const struct call *call) {
  char *workspace = call->lapack.work[0];
  struct problem problem = {device->solver, call, workspace + ALIGNMENT, (int *)workspace,
                            workspace + own_bytes(call)};
  enum device_status status = check(cusolver_measure(&problem));
  if (status) return status;
  if (own_bytes(call) + (int64_t)problem.work_bytes > call->lapack.work_lengths[0])
    return decline("it has changed its mind about the workspace");
  problem.host_work = malloc(problem.host_work_bytes + 1);
  int infos[INFOS] = {0, 0};
  status = problem.host_work ? queue(&problem, stream, infos) : decline("out of host memory");
  enum device_status ended = cuda_check(cudaStreamSynchronize(stream), "waiting for cuSOLVER");
  free(problem.host_work);
  if (ended || status) return ended ? ended : status;
  return infos[0] || infos[1] ? decline("info is not 0") : DEVICE_OK;
}
