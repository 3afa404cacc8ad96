#include "src/dispatch/decide.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "src/base/message.h"
#include "src/dispatch/gate.h"
#include "src/dispatch/payoff.h"
#include "src/dispatch/solver.h"
#include "src/runtime/lifecycle.h"
#include "src/runtime/node.h"
#include "src/runtime/placement.h"
#include "src/settings/environment.h"
#include "src/tile/terms.h"

// While the GPU starts, a long call runs on the CPU in slices of about this length.
static const double slice_seconds = 0.08;

static void note_gpus(const struct strip_queue *queue, struct outcome *outcome) {
  double flops = 0;
  for (const struct worker *worker = queue->workers; worker < queue->workers + queue->worker_count;
       worker++) {
    if (worker->flops == 0) continue;
    flops += worker->flops;
    outcome->gpus[outcome->gpu_count++] = worker->gpu->index;
    if (!outcome->kernel) outcome->kernel = worker->kernel;
    outcome->backend = outcome->kernel ? BACKEND_KERNEL : BACKEND_CUBLAS;
    if (call_level(queue->call) == LEVEL_LAPACK) outcome->backend = BACKEND_CUSOLVER;
  }
  outcome->gpu_share = flops / call_flops(queue->call);
}

// Warns, once for each cause, where the user asked for the GPU. A failed GPU is the pool's concern.
static enum reason explain_failure(const struct offload *offload, const struct route *route) {
  static atomic_bool warned_of_memory;
  static atomic_bool warned_of_solver;
  if (offload->status == OFFLOAD_NO_MEMORY) {
    if (route->waits && !atomic_exchange(&warned_of_memory, true)) {
      message_warn("%s; such calls stay on the CPU (free some memory, or see %sGPU_MEMORY)",
                   offload->error.text, SETTINGS_PREFIX);
    }
    return REASON_GPU_MEMORY;
  }
  if (offload->status == OFFLOAD_NO_SOLVER && route->waits &&
      !atomic_exchange(&warned_of_solver, true)) {
    message_warn("%s; such calls of LAPACK stay on the CPU", offload->error.text);
  }
  return offload->status < OFFLOAD_FAILED ? REASON_UNSUITED : REASON_GPU_FAILED;
}

// Threads that the CPU library started during its share would keep all signals blocked for good.
static void wake_cpu_library(const struct cpu_blas *cpu) {
  enum { ORDER = 160 };
  double *zeros = calloc((size_t)2 * ORDER * ORDER, sizeof *zeros);
  if (!zeros) return;
  struct call call = call_of_routine(ROUTINE(OPERATION_GEMM, PRECISION_D));
  call.m = call.n = call.k = ORDER;
  call.operands[OPERAND_A] = call.operands[OPERAND_B] = (struct matrix){zeros, ORDER};
  call.operands[OPERAND_C] = (struct matrix){zeros + (size_t)ORDER * ORDER, ORDER};
  cpu_run(cpu->routines, &call);
  free(zeros);
}

// A GPU raises no floating-point flag, and NumPy reads them after a dot. A dot writes no operand,
// so the CPU can repeat one that overflowed or was invalid.
static bool needs_its_flags(const struct call *call) {
  if (call->operation != OPERATION_DOT && call->operation != OPERATION_DOTC) return false;
  const struct scalar sum = scalar_load(call->precision, call->result);
  return !isfinite(sum.real) || !isfinite(sum.imaginary);
}

// Runs `call`, which is all or the rest of the dispatched one. False if the CPU is still to run it
// whole. Calls that stay on the CPU are spared its stack.
__attribute__((noinline)) static bool run_on_gpu(struct dispatch *dispatch, const struct call *call,
                                                 const struct route *route,
                                                 struct caller_state caller) {
  struct outcome *outcome = &dispatch->outcome;
  struct strip_queue queue;  // Large, and strip_queue_run clears what it uses.
  queue.call = call;
  queue.cpu = dispatch->cpu;
  queue.plan = route->choice.plan;
  if (queue.plan.cpu_share > 0) wake_cpu_library(queue.cpu);
  bool ran = payoff_join_queue(route) && lifecycle_offload(&queue);
  payoff_leave_queue(route);
  if (!ran) {
    outcome->reason = REASON_BUSY;
    lifecycle_is_ready(&outcome->reason);
    return false;
  }
  outcome->reason = route->reason;
  note_gpus(&queue, outcome);
  const struct worker *failed = strip_queue_failure(&queue);
  if (failed) {
    outcome->reason = explain_failure(&failed->offload, route);
    if (failed->offload.status == OFFLOAD_UNSUITED) solver_note_unsuited(call);
    // Such a call may not suit the Fortran interface, or may belong to the program's LAPACK.
    if (call_level(call) != LEVEL_3 && failed->offload.committed == 0) {
      schedule_free(&queue.workers[0].offload.schedule);
      return false;
    }
  }
  return_to_caller(caller);
  strip_queue_finish(&queue);
  leave_caller();
  return !needs_its_flags(call);
}

static void run_on_cpu(const struct dispatch *dispatch, const struct call *call,
                       struct caller_state caller) {
  return_to_caller(caller);
  cpu_run(dispatch->cpu->routines, call);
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
    run_on_cpu(dispatch, &head, caller);
    sliced = true;
  }
  if (!sliced) return false;
  route_by_profile(settings_get(), &node_profile()->profile, &rest, node_threads_of(dispatch->cpu),
                   route);
  if (route->use_gpu && run_on_gpu(dispatch, &rest, route, caller)) {
    outcome->gpu_share *= call_flops(&rest) / call_flops(&dispatch->call);
  } else {
    run_on_cpu(dispatch, &rest, caller);
  }
  return true;
}

bool decide_and_run(struct dispatch *dispatch, struct caller_state caller) {
  const struct settings *settings = settings_get();
  const struct call *call = &dispatch->call;
  enum reason *reason = &dispatch->outcome.reason;
  struct route route = route_by_settings(settings, gate_thread_backend(), call);
  *reason = route.reason;
  if (decide_ignores_inputs(call)) {
    struct call scaling = *call;
    scaling.k = 0;
    run_on_cpu(dispatch, &scaling, caller);
    return true;
  }
  if (!route.use_gpu && route.reason != REASON_PROFILE) return false;

  if (route.use_gpu) lifecycle_start_and_wait(true);
  const struct found_profile *found = payoff_profile(call, route.waits && node_may_have_gpu());
  if (!found || !node_may_have_gpu()) {
    *reason = node_may_have_gpu() ? REASON_TOO_EARLY : REASON_NO_GPU;
    if (!node_may_have_gpu()) gate_rule_out(call_routine(call));
    return false;
  }
  route.sharing = placement_sharing();
  route_by_profile(settings, &found->profile, call, node_threads_of(dispatch->cpu), &route);
  bool may_change = found->origin == PROFILE_ESTIMATED && route.choice.basis == BASIS_COSTS;
  if ((route.use_gpu || may_change) && route.waits && route.reason == REASON_PROFILE) {
    lifecycle_start_and_wait(*settings->plugin);
    // An estimate changes once the GPU is known, and the first call must choose as later ones do.
    route_by_profile(settings, &node_profile()->profile, call, node_threads_of(dispatch->cpu),
                     &route);
  }
  if (route.choice.basis == BASIS_NOT_LISTED && !profile_lists(&found->profile, call_routine(call)))
    gate_rule_out(call_routine(call));
  if (!route.use_gpu) return false;
  if (call_level(call) == LEVEL_LAPACK && !solver_admits(&route, call, &found->profile, reason))
    return false;
  if (lifecycle_is_ready(reason)) return run_on_gpu(dispatch, call, &route, caller);
  if (*reason == REASON_NOT_STARTED) {
    dispatch->missed_share = payoff_consider_start(&route, call, &found->profile);
  }
  return run_while_starting(dispatch, &route, caller);
}
