#include "src/dispatch/run.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "src/base/clock.h"
#include "src/base/loader_lock.h"
#include "src/base/message.h"
#include "src/base/stack.h"
#include "src/base/thread.h"
#include "src/dispatch/gate.h"
#include "src/offload/host_steps.h"
#include "src/route/route.h"
#include "src/route/start_cost.h"
#include "src/runtime/copy_series.h"
#include "src/runtime/history.h"
#include "src/runtime/lifecycle.h"
#include "src/runtime/node.h"
#include "src/runtime/peers.h"
#include "src/runtime/pool.h"
#include "src/runtime/routine_code.h"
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
    outcome->backend = outcome->kernel ? BACKEND_KERNEL : worker->offload.backend;
  }
  outcome->gpu_share = flops / call_flops(queue->call);
}

// Warns, once for each cause, where the user asked for the GPU. A failed GPU is the pool's concern.
static enum reason explain_failure(const struct offload *offload, const struct route *route) {
  static atomic_bool warned_of_memory;
  static atomic_bool warned_of_solver;
  if (offload->status == OFFLOAD_NO_MEMORY && route->waits &&
      !atomic_exchange(&warned_of_memory, true)) {
    message_warn("%s; such calls stay on the CPU (free some memory, or see %sGPU_MEMORY)",
                 offload->error.text, SETTINGS_PREFIX);
  }
  if (offload->status == OFFLOAD_NO_SOLVER && route->waits &&
      !atomic_exchange(&warned_of_solver, true)) {
    message_warn("%s; such calls of LAPACK stay on the CPU", offload->error.text);
  }
  return offload_reason(offload->status);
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

static bool confirm_refusal(const struct dispatch *dispatch, int64_t info,
                            struct caller_state caller) {
  return_to_caller(caller);
  bool is_confirmed = host_steps_confirm_refusal(dispatch->cpu, &dispatch->call, info);
  leave_caller();
  return is_confirmed;
}

// Runs `call`, which is all or the rest of the dispatched one. False if the CPU is still to run it
// whole. Calls that stay on the CPU are spared its stack.
__attribute__((noinline)) static bool run_on_gpu(struct dispatch *dispatch, const struct call *call,
                                                 const struct route *route,
                                                 struct caller_state caller) {
  struct outcome *outcome = &dispatch->outcome;
  if (!lifecycle_has_loader(call_routine(call), route->waits)) {
    outcome->reason = REASON_STARTING;
    return false;
  }
  struct strip_queue queue;  // Large, and strip_queue_run clears what it uses.
  queue.call = call;
  queue.cpu = dispatch->cpu;
  queue.plan = route->choice.plan;
  queue.plan.cpu_lacks_solvers = !queue.cpu->has_solvers;
  if (queue.plan.cpu_share > 0) wake_cpu_library(queue.cpu);
  struct blocked_interrupts interrupts;
  thread_block_interrupts(&interrupts);
  double ahead = history_join_queue(route->choice.gpu_seconds);
  bool ran = route_accepts_queue(route, ahead, pool_size()) && lifecycle_offload(&queue);
  history_leave_queue(route->choice.gpu_seconds);
  thread_restore_interrupts(&interrupts);
  if (!ran) {
    outcome->reason = REASON_BUSY;
    lifecycle_is_ready(&outcome->reason);
    return false;
  }
  outcome->reason = route->reason;
  if (ahead > 0) dispatch->timed_from = 0;  // It waited for other threads.
  if (queue.workers[0].offload.missed_cublas)
    history_note_substitute(call_routine(call), route->choice.least.compute);
  note_gpus(&queue, outcome);
  const struct worker *failed = strip_queue_failure(&queue);
  history_note_trip(call_routine(call), failed && offload_was_wasted(&failed->offload));
  if (failed) {
    outcome->reason = explain_failure(&failed->offload, route);
    // Such a call may not suit the Fortran interface, or may belong to the program's LAPACK.
    if (call_level(call) != LEVEL_3 && offload_left_no_trace(&failed->offload)) {
      offload_discard(&queue.workers[0].offload);
      return failed->offload.refusal && confirm_refusal(dispatch, failed->offload.refusal, caller);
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

static struct route_facts facts_of(const struct dispatch *dispatch) {
  return lifecycle_gather_facts(dispatch->cpu, gate_thread_backend(), &dispatch->call);
}

// Keeps the CPU busy on a long call while the GPU starts, and hands the GPU what is left.
static bool run_while_starting(struct dispatch *dispatch, const struct route *route,
                               struct caller_state caller) {
  struct outcome *outcome = &dispatch->outcome;
  struct route_facts facts = facts_of(dispatch);
  struct call rest = dispatch->call;
  struct call head;
  double seconds_a_flop = start_cost_cpu_seconds(&facts, route, &rest) / call_flops(&rest);
  bool sliced = false;
  while (!lifecycle_is_ready(&outcome->reason) && outcome->reason == REASON_STARTING &&
         seconds_a_flop * call_flops(&rest) > 2 * slice_seconds &&
         tile_split_head(&rest, slice_seconds / (seconds_a_flop * call_flops(&rest)), &head)) {
    run_on_cpu(dispatch, &head, caller);
    sliced = true;
  }
  if (!sliced) return false;
  facts = facts_of(dispatch);
  const struct route for_rest = route_decide(&facts, &rest);
  if (for_rest.action == ROUTE_GPU && run_on_gpu(dispatch, &rest, &for_rest, caller)) {
    outcome->gpu_share *= call_flops(&rest) / call_flops(&dispatch->call);
  } else {
    run_on_cpu(dispatch, &rest, caller);
  }
  return true;
}

// It takes the loader to identify the node. Where that is not free, an eager start may be at the
// same work. Otherwise a later call tries again.
static void read_profile(bool waits) {
  struct blocked_interrupts interrupts;
  thread_block_interrupts(&interrupts);
  if (waits ? loader_wait(LOADER_LOAD) : loader_is_free(LOADER_LOAD) && history_claim_profile()) {
    node_profile();
  } else {
    lifecycle_wait_for_profile();
  }
  thread_restore_interrupts(&interrupts);
}

static bool starts_unasked(const struct route *route) {
  return !route->waits &&
         (route->action == ROUTE_WAIT_FOR_START || route->action == ROUTE_TIME_ROUND_TRIP ||
          route->background == BACKGROUND_START_GPU);
}

// Asks, and does what the answer asks for first, until the answer is final.
static struct route settle_route(const struct dispatch *dispatch, const struct route *by_settings,
                                 struct caller_state caller, bool *loads_code) {
  const struct call *call = &dispatch->call;
  bool has_read_profile = false;
  bool has_counted_peers = false;
  bool has_waited = false;
  bool has_timed_round_trip = false;
  bool has_failed_screening = false;
  enum screening screened = SCREENING_NONE;
  for (;;) {
    struct route_facts facts = facts_of(dispatch);
    facts.has_directed_rounding = !float_mode_rounds_to_nearest(caller.float_mode);
    facts.has_read_profile = has_read_profile;
    facts.has_waited_for_start = has_waited;
    facts.has_timed_round_trip = has_timed_round_trip;
    facts.has_failed_screening = has_failed_screening;
    const struct route route = route_decide_rest(&facts, call, by_settings);
    if (facts.may_have_gpu && starts_unasked(&route) && lifecycle_bars_start()) continue;
    if (route.screening > screened) {
      screened = route.screening;
      has_failed_screening =
          !host_steps_screen(dispatch->cpu, call, screened == SCREENING_THOROUGH);
    } else if (starts_unasked(&route) && !facts.gpu_is_ready && !has_counted_peers) {
      // The cost of a start depends on them. Cores that this process leaves idle are a sign.
      peers_count_afresh(node_job_place().ranks == 1 && 2 * facts.threads <= node_online_cpus());
      has_counted_peers = true;
    } else if (route.action == ROUTE_READ_PROFILE) {
      read_profile(route.waits);
      has_read_profile = true;
    } else if (route.action == ROUTE_WAIT_FOR_START) {
      lifecycle_start_and_wait(route.wants_start_error);
      has_waited = true;
    } else if (route.action == ROUTE_TIME_ROUND_TRIP) {
      lifecycle_time_round_trip(call_routine(call));
      has_timed_round_trip = true;
    } else {
      *loads_code =
          route.action == ROUTE_GPU && !facts.routine_is_loaded && !route.choice.plan.awaits_cublas;
      if (facts.profile) gate_admit_strided_copies(route_least_shared_length(&facts));
      return route;
    }
  }
}

static void prepare_for_later_calls(const struct route *route, int routine) {
  if (route->wants_gpu) peers_announce();
  if (route->rules_routine_out) gate_rule_out(routine);
  if (route->is_skipped) history_note_skipped_call(routine);
  if (route->background != BACKGROUND_NONE) routine_code_expect(routine);
  if (route->background == BACKGROUND_START_GPU)
    lifecycle_start_in_background(route->wants_start_error);
}

// A call that the settings alone do not keep on the CPU.
struct open_call {
  struct dispatch *dispatch;
  struct caller_state caller;
  struct route by_settings;
  bool is_done;
};

// A trip that the GPU did not finish is a loss of the time so far.
static void note_saving(struct dispatch *dispatch, const struct route *route, bool is_done) {
  if (is_done && dispatch->outcome.backend != BACKEND_CPU) {
    const struct route_facts facts = facts_of(dispatch);
    dispatch->cpu_seconds = start_cost_cpu_seconds(&facts, route, &dispatch->call);
  } else if (!is_done && route->action == ROUTE_GPU) {
    dispatch->outcome.saved_seconds = dispatch->timer.began - clock_seconds();
  }
}

// Whether the call ran as it was routed, and not merely because the GPU was out of reach.
static bool is_typical(const struct outcome *outcome, const struct route *route) {
  if (route->action == ROUTE_GPU)
    return outcome->reason == REASON_PROFILE && outcome->backend != BACKEND_CPU;
  return route->reason == REASON_PROFILE || route->reason == REASON_SLOWER ||
         route->reason == REASON_NOT_STARTED;
}

static void route_and_run(void *argument) {
  struct open_call *open = argument;
  struct dispatch *dispatch = open->dispatch;
  bool loads_code = false;
  const struct route route = settle_route(dispatch, &open->by_settings, open->caller, &loads_code);
  dispatch->outcome.reason = route.reason;
  dispatch->missed_share = route.missed_share;
  prepare_for_later_calls(&route, call_routine(&dispatch->call));
  dispatch->forecast = route.forecast;
  if (route.forecast.predicted[ON_CPU] > 0 && !loads_code) dispatch->timed_from = clock_seconds();
  if (route.action == ROUTE_GPU)
    open->is_done = run_on_gpu(dispatch, &dispatch->call, &route, open->caller);
  if (route.action == ROUTE_CPU_WHILE_STARTING)
    open->is_done = run_while_starting(dispatch, &route, open->caller);
  if (route.action == ROUTE_SHARED_COPY) {
    open->is_done = copy_series_run(&dispatch->call, route.choice.plan.staging.threads,
                                    &dispatch->outcome.saved_seconds);
  }
  // After the call, which would otherwise find the GPU taken.
  if (route.background == BACKGROUND_LOAD_ROUTINE)
    lifecycle_load_in_background(call_routine(&dispatch->call));
  if (!is_typical(&dispatch->outcome, &route)) dispatch->timed_from = 0;
  note_saving(dispatch, &route, open->is_done);
}

bool run_by_route(struct dispatch *dispatch, struct caller_state caller) {
  const struct call *call = &dispatch->call;
  struct open_call open = {dispatch, caller,
                           route_by_settings(settings_get(), gate_thread_backend(), call)};
  dispatch->outcome.reason = open.by_settings.reason;
  if (!route_is_settled(&open.by_settings) && !stack_try_run(route_and_run, &open))
    dispatch->outcome.reason = REASON_NO_GPU;
  if (open.is_done || !run_ignores_inputs(call)) return open.is_done;
  struct call scaling = *call;
  scaling.k = 0;
  run_on_cpu(dispatch, &scaling, caller);
  return true;
}
