#include "src/offload/lapack.h"

#include <stdlib.h>
#include <string.h>

#include "src/call/lapack.h"
#include "src/offload/device_steps.h"
#include "src/offload/host_steps.h"
#include "src/offload/lapack_method.h"
#include "src/offload/small_arrays.h"

// The host memory of one method is all taken beforehand, so that resuming cannot fail.
struct resumption {
  struct call call;
  char *cpu_memory;  // For host_steps_run; it follows the shared area.
  _Alignas(16) char shared[];
};

static enum offload_status out_of_host_memory(struct error *error) {
  error_set(error, "out of host memory");
  return OFFLOAD_NO_MEMORY;
}

static enum offload_status without_method(struct error *error) {
  error_set(error, "the GPU has no method for that job");
  return OFFLOAD_NO_SOLVER;
}

static void compose_resumption(const struct call *call, const struct arrival *done,
                               struct steps *steps) {
  steps_open(steps, call);
  call_family(call)->resume(steps, done);
}

// Resuming needs the most memory when nothing has arrived.
static bool open_resumption(const struct steps *steps, bool resumes, struct offload *offload) {
  int64_t cpu_bytes = 0;
  if (resumes) {
    offload->resuming_steps = steps_create(USUAL_STEPS);
    if (!offload->resuming_steps) return false;
    compose_resumption(steps->call, &(struct arrival){0}, offload->resuming_steps);
    cpu_bytes = host_steps_bytes(offload->resuming_steps);
  }
  struct resumption *resumption =
      malloc(sizeof *resumption + (size_t)(steps->shared_bytes + cpu_bytes));
  if (!resumption) return false;
  resumption->call = *steps->call;
  resumption->cpu_memory = resumption->shared + steps->shared_bytes;
  memset(resumption->shared, 0, (size_t)steps->statuses_end);
  small_arrays_read(steps, resumption->shared);
  offload->resumption = resumption;
  return true;
}

// Otherwise a program could come to rely on an A that survives only on the GPU.
static void clear_destroyed_diagonal(const struct call *call) {
  const struct family_shape shape = family_shape_of(call);
  const struct operand_shape *a = &shape.operands[OPERAND_A];
  if (!shape.destroys_a || a->access != ACCESS_READ) return;
  for (int64_t i = 0; i < a->rows && i < a->columns; i++)
    memset(call_address(call, OPERAND_A, i, i), 0, (size_t)precision_bytes(call->precision));
}

static void deliver(const struct steps *steps, const char *shared, int64_t info) {
  clear_destroyed_diagonal(steps->call);
  small_arrays_deliver(steps, shared);
  lapack_set_integer(steps->call, steps->call->lapack.info, 0, info);
}

static enum offload_status run_method(const struct lapack_method *method, struct offload *offload) {
  const struct steps *steps = method->steps;
  const struct call *call = steps->call;
  const struct plan *plan = &method->plan;
  // 1. Room on the host.
  if (!open_resumption(steps, method->resumes, offload) ||
      !lapack_schedule_build(steps, &method->layout, &plan->staging, method->resumes,
                             &offload->schedule)) {
    return out_of_host_memory(&offload->error);
  }
  // 2. The uploads, the steps with their checks, and the downloads.
  char *shared = offload->resumption->shared;
  struct device_steps run = device_steps_open(method->gpu, plan, steps, &method->layout, shared);
  enum offload_status status = offload_run_schedule(
      method->gpu, call, plan, method->layout.device_bytes, &run.runner, offload);
  // 3. The small arrays and info, last of all.
  if (status == OFFLOAD_DONE) deliver(steps, shared, 0);
  if (status != OFFLOAD_UNSUITED) return status;
  if (run.info > 0 && offload_left_no_trace(offload) && call_family(call)->confirm_refusal)
    offload->refusal = run.info;
  bool has_failed = run.verdict == VERDICT_FAILED;
  error_set(&offload->error,
            has_failed ? "the GPU's result failed its check" : "the matrix does not suit the GPU");
  return has_failed ? OFFLOAD_CHECK_FAILED : OFFLOAD_UNSUITED;
}

enum offload_status lapack_run(struct gpu *gpu, const struct call *call, const struct plan *plan,
                               struct offload *offload) {
  struct lapack_method method = lapack_method_open(gpu, call, plan);
  enum offload_status status = without_method(&offload->error);
  while (lapack_method_next(&method, &status, &offload->error) && status == OFFLOAD_DONE) {
    offload_discard(offload);
    status = run_method(&method, offload);
    if (status != OFFLOAD_CHECK_FAILED || !offload_left_no_trace(offload)) break;
  }
  lapack_method_close(&method);
  return status;
}

enum offload_status lapack_preview(struct gpu *gpu, const struct call *call,
                                   const struct plan *plan, struct error *error) {
  struct lapack_method method = lapack_method_open(gpu, call, plan);
  enum offload_status status = without_method(error);
  lapack_method_next(&method, &status, error);
  lapack_method_close(&method);
  return status;
}

void lapack_resume(const struct cpu_blas *cpu, struct offload *offload) {
  struct resumption *resumption = offload->resumption;
  struct steps *steps = offload->resuming_steps;
  const struct arrival done =
      lapack_arrival(&resumption->call, &offload->schedule, offload->committed);
  compose_resumption(&resumption->call, &done, steps);
  deliver(steps, resumption->shared,
          host_steps_run(cpu, steps, resumption->shared, resumption->cpu_memory));
}
