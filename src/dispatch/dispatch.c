#include "src/dispatch/dispatch.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "src/base/clock.h"
#include "src/base/thread.h"
#include "src/dispatch/caller.h"
#include "src/dispatch/counters.h"
#include "src/dispatch/lifecycle.h"
#include "src/dispatch/node.h"
#include "src/dispatch/payoff.h"
#include "src/dispatch/placement.h"
#include "src/dispatch/process.h"
#include "src/tile/terms.h"

// While the GPU starts, a long call runs on the CPU in slices of about this length.
static const double slice_seconds = 0.08;

// The call in progress on this thread, if any, and its output. A longjmp can leave these stale.
static THREAD_LOCAL struct {
  uintptr_t dispatch;
  const void *output;
} this_thread;

static void note_gpus(const struct spread *spread, struct outcome *outcome) {
  double flops = 0;
  for (const struct worker *worker = spread->workers;
       worker < spread->workers + spread->worker_count; worker++) {
    if (worker->flops == 0) continue;
    flops += worker->flops;
    outcome->gpus[outcome->gpu_count++] = worker->gpu->index;
    if (!outcome->kernel) outcome->kernel = worker->kernel;
    outcome->backend = outcome->kernel ? BACKEND_KERNEL : BACKEND_CUBLAS;
  }
  outcome->gpu_share = flops / call_flops(spread->call);
}

// Threads that the CPU library started during its share would keep all signals blocked for good.
static void wake_cpu_library(void) {
  enum { ORDER = 160 };
  double *zeros = calloc((size_t)2 * ORDER * ORDER, sizeof *zeros);
  if (!zeros) return;
  struct call call = call_of_routine(ROUTINE(OPERATION_GEMM, PRECISION_D));
  call.m = call.n = call.k = ORDER;
  call.operands[OPERAND_A] = call.operands[OPERAND_B] = (struct matrix){zeros, ORDER};
  call.operands[OPERAND_C] = (struct matrix){zeros + (size_t)ORDER * ORDER, ORDER};
  cpu_run(node_cpu()->routines, &call);
  free(zeros);
}

// Runs `call`, which is all or the rest of the dispatched one. False if nothing was computed. Calls
// that stay on the CPU are spared its stack.
__attribute__((noinline)) static bool run_on_gpu(const struct call *call, const struct route *route,
                                                 struct caller_state caller,
                                                 struct outcome *outcome) {
  struct spread spread;  // Large, and spread_run clears what it uses.
  spread.call = call;
  spread.cpu = node_cpu();
  spread.plan = route->choice.plan;
  if (spread.plan.cpu_share > 0) wake_cpu_library();
  bool ran = payoff_join_queue(route) && lifecycle_offload(&spread);
  payoff_leave_queue(route);
  if (!ran) {
    outcome->reason = REASON_BUSY;
    lifecycle_is_ready(&outcome->reason);
    return false;
  }
  outcome->reason = route->reason;
  note_gpus(&spread, outcome);
  const struct worker *failed = spread_failure(&spread);
  if (failed) {
    static atomic_bool warned;
    bool lacked_memory = failed->offload.status == OFFLOAD_NO_MEMORY;
    outcome->reason = lacked_memory ? REASON_GPU_MEMORY : REASON_GPU_FAILED;
    if (lacked_memory && route->waits && !atomic_exchange(&warned, true)) {
      message_warn("%s; such calls stay on the CPU (free some memory, or see %sGPU_MEMORY)",
                   failed->offload.error.text, SETTINGS_PREFIX);
    }
  }
  return_to_caller(caller);
  spread_finish(&spread);
  leave_caller();
  return true;
}

static void run_on_cpu(const struct call *call, struct caller_state caller) {
  return_to_caller(caller);
  cpu_run(node_cpu()->routines, call);
  leave_caller();
}

// Keeps the CPU busy on a long call while the GPU starts, and hands the GPU what is left.
static bool run_while_starting(struct dispatch *dispatch, struct route *route,
                               struct caller_state caller) {
  struct outcome *outcome = &dispatch->outcome;
  struct call rest = dispatch->call;
  struct call head;
  double seconds_a_flop = payoff_cpu_seconds(route, &rest) / call_flops(&rest);
  bool sliced = false;
  while (!lifecycle_is_ready(&outcome->reason) && outcome->reason == REASON_STARTING &&
         seconds_a_flop * call_flops(&rest) > 2 * slice_seconds &&
         tile_split_head(&rest, slice_seconds / (seconds_a_flop * call_flops(&rest)), &head)) {
    run_on_cpu(&head, caller);
    sliced = true;
  }
  if (!sliced) return false;
  route_by_profile(settings_get(), &node_profile()->profile, &rest, node_threads(), route);
  if (route->use_gpu && run_on_gpu(&rest, route, caller, outcome)) {
    outcome->gpu_share *= call_flops(&rest) / call_flops(&dispatch->call);
  } else {
    run_on_cpu(&rest, caller);
  }
  return true;
}

// False if the call is still to be run, whole, on the CPU.
static bool decide_and_run(struct dispatch *dispatch, struct caller_state caller) {
  const struct settings *settings = settings_get();
  const struct call *call = &dispatch->call;
  enum reason *reason = &dispatch->outcome.reason;
  struct route route = route_by_settings(settings, process_thread_backend(), call);
  *reason = route.reason;
  if (route.reason == REASON_TRIVIAL && call->operation == OPERATION_GEMM && call->k > 0) {
    // OpenBLAS's kernels for small matrices spread NaN from A and B even when alpha is 0.
    struct call scaling = *call;
    scaling.k = 0;
    run_on_cpu(&scaling, caller);
    return true;
  }
  if (!route.use_gpu && route.reason != REASON_PROFILE) return false;

  if (route.use_gpu) lifecycle_start_and_wait(true);
  const struct found_profile *found = payoff_profile(call, route.waits && node_may_have_gpu());
  if (!found || !node_may_have_gpu()) {
    *reason = node_may_have_gpu() ? REASON_TOO_EARLY : REASON_NO_GPU;
    return false;
  }
  route.company = placement_company();
  route_by_profile(settings, &found->profile, call, node_threads(), &route);
  bool may_change = found->origin == PROFILE_ESTIMATED && route.choice.basis == BASIS_COSTS;
  if ((route.use_gpu || may_change) && route.waits && route.reason == REASON_PROFILE) {
    lifecycle_start_and_wait(*settings->plugin);
    // An estimate changes once the GPU is known, and the first call must choose as later ones do.
    route_by_profile(settings, &node_profile()->profile, call, node_threads(), &route);
  }
  if (!route.use_gpu) return false;
  if (lifecycle_is_ready(reason)) return run_on_gpu(call, &route, caller, &dispatch->outcome);
  if (*reason == REASON_NOT_STARTED) {
    dispatch->missed_share = payoff_consider_start(&route, call, &found->profile);
  }
  return run_while_starting(dispatch, &route, caller);
}

// The reference CBLAS, for one, does its work by calling the Fortran interface.
static bool is_nested(const struct dispatch *dispatch) {
  return (uintptr_t)dispatch < this_thread.dispatch &&
         dispatch->call.operands[OPERAND_C].data == this_thread.output;
}

enum dispatch_result dispatch_begin(struct dispatch *dispatch) {
  const struct cpu_blas *cpu = process_prepare();
  if (!cpu || !cpu->is_standard || is_nested(dispatch)) return DISPATCH_FORWARD;
  struct caller_state caller = leave_caller();
  this_thread.dispatch = (uintptr_t)dispatch;
  this_thread.output = dispatch->call.operands[OPERAND_C].data;
  dispatch->began = clock_seconds();
  dispatch->outcome = (struct outcome){.backend = BACKEND_CPU};
  dispatch->missed_share = 0;
  bool done = decide_and_run(dispatch, caller);
  return_to_caller(caller);
  if (done) dispatch_end(dispatch);
  return done ? DISPATCH_DONE : DISPATCH_FORWARD_AND_END;
}

void dispatch_end(struct dispatch *dispatch) {
  struct caller_state caller = leave_caller();
  struct outcome *outcome = &dispatch->outcome;
  outcome->seconds = clock_seconds() - dispatch->began;
  this_thread.dispatch = 0;
  payoff_credit(outcome, dispatch->missed_share);
  counters_add(&dispatch->call, outcome->backend, outcome->reason, outcome->seconds);
  if (call_flops(&dispatch->call) < ROUTE_FLOOR_FLOPS) {
    process_note_small_call(call_routine(&dispatch->call));
  }
  if (settings_get()->log == LOG_CALLS) log_call(&dispatch->call, outcome, node_threads());
  return_to_caller(caller);
}

bool dispatch_start_gpu(void) {
  process_prepare();
  struct caller_state caller = leave_caller();
  enum reason obstacle;
  lifecycle_expect(ROUTINE(OPERATION_GEMM, PRECISION_D));
  lifecycle_start_and_wait(false);
  return_to_caller(caller);
  return lifecycle_is_ready(&obstacle);
}
