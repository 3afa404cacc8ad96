#include "src/dispatch/dispatch.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "src/base/clock.h"
#include "src/base/thread.h"
#include "src/dispatch/caller.h"
#include "src/dispatch/counters.h"
#include "src/dispatch/lifecycle.h"
#include "src/dispatch/node.h"
#include "src/dispatch/payoff.h"
#include "src/dispatch/placement.h"
#include "src/dispatch/process.h"
#include "src/dispatch/refusal.h"
#include "src/dispatch/resident.h"
#include "src/tile/terms.h"

// While the GPU starts, a long call runs on the CPU in slices of about this length.
static const double slice_seconds = 0.08;

// The call in progress on this thread, if any. A longjmp can leave these stale.
static THREAD_LOCAL struct {
  uintptr_t dispatch;
  int routine;
  const void *array;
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

// Runs `call`, which is all or the rest of the dispatched one. False if nothing was computed. Calls
// that stay on the CPU are spared its stack.
__attribute__((noinline)) static bool run_on_gpu(struct dispatch *dispatch, const struct call *call,
                                                 const struct route *route,
                                                 struct caller_state caller) {
  struct outcome *outcome = &dispatch->outcome;
  struct spread spread;  // Large, and spread_run clears what it uses.
  spread.call = call;
  spread.cpu = dispatch->cpu;
  spread.plan = route->choice.plan;
  if (spread.plan.cpu_share > 0) wake_cpu_library(spread.cpu);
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
    // Not every such call can be put to the Fortran interface.
    if (call_level(call) != LEVEL_3 && failed->offload.committed == 0) {
      schedule_free(&spread.workers[0].offload.schedule);
      return false;
    }
  }
  return_to_caller(caller);
  spread_finish(&spread);
  leave_caller();
  return true;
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
  if (call_level(&rest) != LEVEL_3) return false;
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

// OpenBLAS's kernels for small matrices spread NaN from A and B even when alpha is 0.
static bool ignores_its_inputs(const struct call *call) {
  return call->operation == OPERATION_GEMM && call->k > 0 && scalar_is(call->alpha, 0);
}

// False if the call is still to be run, whole, on the CPU.
static bool decide_and_run(struct dispatch *dispatch, struct caller_state caller) {
  const struct settings *settings = settings_get();
  const struct call *call = &dispatch->call;
  enum reason *reason = &dispatch->outcome.reason;
  struct route route = route_by_settings(settings, process_thread_backend(), call);
  *reason = route.reason;
  if (ignores_its_inputs(call)) {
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
    if (!node_may_have_gpu()) process_rule_out(call_routine(call));
    return false;
  }
  route.company = placement_company();
  route_by_profile(settings, &found->profile, call, node_threads_of(dispatch->cpu), &route);
  bool may_change = found->origin == PROFILE_ESTIMATED && route.choice.basis == BASIS_COSTS;
  if ((route.use_gpu || may_change) && route.waits && route.reason == REASON_PROFILE) {
    lifecycle_start_and_wait(*settings->plugin);
    // An estimate changes once the GPU is known, and the first call must choose as later ones do.
    route_by_profile(settings, &node_profile()->profile, call, node_threads_of(dispatch->cpu),
                     &route);
  }
  if (route.choice.basis == BASIS_NOT_LISTED && !profile_lists(&found->profile, call_routine(call)))
    process_rule_out(call_routine(call));
  if (!route.use_gpu) return false;
  if (lifecycle_is_ready(reason)) return run_on_gpu(dispatch, call, &route, caller);
  if (*reason == REASON_NOT_STARTED) {
    dispatch->missed_share = payoff_consider_start(&route, call, &found->profile);
  }
  return run_while_starting(dispatch, &route, caller);
}

static const void *first_array(const struct call *call) {
  const void *a = call->operands[OPERAND_A].data;
  return a ? a : call->operands[OPERAND_B].data;
}

// The reference CBLAS, for one, does its work by calling the Fortran interface.
static bool is_nested(const struct dispatch *dispatch) {
  return team_is_at_work() || ((uintptr_t)dispatch < this_thread.dispatch &&
                               call_routine(&dispatch->call) == this_thread.routine &&
                               first_array(&dispatch->call) == this_thread.array);
}

static void start_clock(struct dispatch *dispatch) {
  struct outcome *outcome = &dispatch->outcome;
  *outcome = (struct outcome){outcome->symbol, outcome->spelling, .backend = BACKEND_CPU};
  this_thread.dispatch = (uintptr_t)dispatch;
  this_thread.routine = call_routine(&dispatch->call);
  this_thread.array = first_array(&dispatch->call);
  dispatch->result = (union element){.doubles = {0, 0}};
  dispatch->call.result = &dispatch->result;
  dispatch->missed_share = 0;
  dispatch->began = clock_seconds();
}

static void refuse(struct dispatch *dispatch, const char *cause) {
  memset(&dispatch->result, 0xff, sizeof dispatch->result);  // NaN, or the index -1.
  refusal_report(spelling_apply(dispatch->outcome.spelling, dispatch->outcome.symbol).name, cause);
}

__attribute__((noinline)) static void run_resident(struct dispatch *dispatch,
                                                   const struct whereabouts *whereabouts,
                                                   struct caller_state caller) {
  struct error error;
  int cancellation;
  start_clock(dispatch);
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
  bool done =
      resident_run_call(dispatch->cpu, &dispatch->call, whereabouts, &dispatch->outcome, &error);
  pthread_setcancelstate(cancellation, NULL);
  if (!done) dispatch->outcome.reason = REASON_GPU_FAILED;
  return_to_caller(caller);
  dispatch_end(dispatch);
  if (!done) refuse(dispatch, error.text);
}

enum dispatch_result dispatch_begin(struct dispatch *dispatch) {
  struct call *call = &dispatch->call;
  if (is_nested(dispatch)) return DISPATCH_FORWARD;
  struct caller_state caller = leave_caller();
  if (process_checks_pointers()) {
    const struct whereabouts whereabouts = whereabouts_of_call(call);
    if (whereabouts_are_resident(&whereabouts)) {
      run_resident(dispatch, &whereabouts, caller);
      return DISPATCH_DONE;
    }
  }
  if (process_declines(call) && !ignores_its_inputs(call)) {
    return_to_caller(caller);
    return DISPATCH_FORWARD;
  }
  start_clock(dispatch);
  bool done = decide_and_run(dispatch, caller);
  return_to_caller(caller);
  if (done) dispatch_end(dispatch);
  return done ? DISPATCH_DONE : DISPATCH_FORWARD_AND_END;
}

void dispatch_end(struct dispatch *dispatch) {
  struct caller_state caller = leave_caller();
  const struct call *call = &dispatch->call;
  struct outcome *outcome = &dispatch->outcome;
  outcome->seconds = clock_seconds() - dispatch->began;
  this_thread.dispatch = 0;
  payoff_credit(call, outcome, dispatch->missed_share);
  struct totals totals = outcome->batch;
  if (!totals.calls)
    totals = (struct totals){1, .flops = call_is_trivial(call) ? 0 : call_flops(call)};
  totals.seconds = outcome->seconds;
  counters_add(call_routine(call), outcome->backend, outcome->reason, totals);
  if (call_flops(call) < ROUTE_FLOOR_FLOPS) process_note_small_call(call_routine(call));
  if (settings_get()->log == LOG_CALLS) log_call(call, outcome, node_threads_of(dispatch->cpu));
  return_to_caller(caller);
}

enum dispatch_result dispatch_pass_on(struct dispatch *dispatch, const void *const *arrays,
                                      int count, int invalid_position) {
  struct caller_state caller = leave_caller();
  const struct location owner = whereabouts_of_arrays(arrays, count).owner;
  struct error error;
  bool is_reachable = owner.residence < RESIDES_MANAGED ||
                      (owner.residence == RESIDES_MANAGED && resident_wait(&owner, &error));
  if (owner.residence == RESIDES_ON_DEVICE) {
    error_set(&error, invalid_position ? "argument %d is invalid" : "it has no form for the GPU",
              invalid_position);
  }
  return_to_caller(caller);
  if (!is_reachable) refuse(dispatch, error.text);
  return is_reachable ? DISPATCH_FORWARD : DISPATCH_DONE;
}

bool dispatch_is_resident(struct call *call) {
  struct caller_state caller = leave_caller();
  const struct whereabouts whereabouts = whereabouts_of_call(call);
  return_to_caller(caller);
  return whereabouts_are_resident(&whereabouts);
}

bool dispatch_start_gpu(void) {
  struct caller_state caller = leave_caller();
  process_prepare(node_cpu() ? node_cpu()->spelling : SPELLING_PLAIN);
  enum reason obstacle;
  lifecycle_expect(ROUTINE(OPERATION_GEMM, PRECISION_D));
  lifecycle_start_and_wait(false);
  return_to_caller(caller);
  return lifecycle_is_ready(&obstacle);
}
