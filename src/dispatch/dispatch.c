#include "src/dispatch/dispatch.h"

#include <string.h>

#include "src/base/clock.h"
#include "src/base/thread.h"
#include "src/dispatch/first_call.h"
#include "src/dispatch/gate.h"
#include "src/dispatch/run.h"
#include "src/log/counters.h"
#include "src/resident/error_handler.h"
#include "src/resident/resident.h"
#include "src/route/by_settings.h"
#include "src/runtime/copy_series.h"
#include "src/runtime/exit_guard.h"
#include "src/runtime/history.h"
#include "src/runtime/lifecycle.h"
#include "src/runtime/live_timings.h"
#include "src/runtime/node.h"
#include "src/runtime/routine_code.h"
#include "src/settings/environment.h"

// The call in progress on this thread, if any. A longjmp can leave these stale.
static THREAD_LOCAL struct {
  uintptr_t dispatch;
  int routine;
  const void *array;
  const char *symbol;
} this_thread;

static const void *first_array(const struct call *call) {
  const void *a = call->operands[OPERAND_A].data;
  return a ? a : call->operands[OPERAND_B].data;
}

// The reference CBLAS, for one, does its work by calling the Fortran interface.
static bool is_nested(const struct dispatch *dispatch) {
  return team_is_at_work() || ((uintptr_t)dispatch < this_thread.dispatch &&
                               call_routine(&dispatch->call) == this_thread.routine &&
                               first_array(&dispatch->call) == this_thread.array &&
                               dispatch->outcome.symbol != this_thread.symbol);
}

static void start_clock(struct dispatch *dispatch) {
  struct outcome *outcome = &dispatch->outcome;
  *outcome = (struct outcome){outcome->symbol, outcome->spelling, .backend = BACKEND_CPU};
  this_thread.dispatch = (uintptr_t)dispatch;
  this_thread.routine = call_routine(&dispatch->call);
  this_thread.symbol = outcome->symbol;
  this_thread.array = first_array(&dispatch->call);
  dispatch->result = (union element){.doubles = {0, 0}};
  dispatch->call.result = &dispatch->result;
  dispatch->missed_share = 0;
  dispatch->is_guarded_from_exit = false;
  dispatch->cpu_seconds = dispatch->timed_from = 0;
  call_timer_start(&dispatch->timer, routine_name(call_routine(&dispatch->call)));
}

static void refuse(struct dispatch *dispatch, const char *cause) {
  memset(&dispatch->result, 0xff, sizeof dispatch->result);  // NaN, or the index -1.
  error_handler_report(spelling_apply(dispatch->outcome.spelling, dispatch->outcome.symbol).name,
                       cause);
}

__attribute__((noinline)) static void run_resident(struct dispatch *dispatch,
                                                   const struct operand_location *where,
                                                   struct caller_state caller) {
  struct error error;
  struct blocked_interrupts interrupts;
  start_clock(dispatch);
  thread_block_interrupts(&interrupts);
  const struct resident_caller asker = {dispatch->cpu, gate_thread_backend()};
  bool done = resident_run_call(&asker, &dispatch->call, where, &dispatch->outcome, &error);
  thread_restore_interrupts(&interrupts);
  if (!done) dispatch->outcome.reason = REASON_GPU_FAILED;
  return_to_caller(caller);
  dispatch_end(dispatch);
  if (!done) refuse(dispatch, error.text);
}

enum dispatch_result dispatch_begin(struct dispatch *dispatch) {
  struct call *call = &dispatch->call;
  if (is_nested(dispatch)) return DISPATCH_FORWARD;
  struct caller_state caller = leave_caller();
  if (gate_checks_pointers() && !call_family(call)) {
    const struct operand_location where = operand_location_of_call(call);
    if (operand_location_is_resident(&where)) {
      run_resident(dispatch, &where, caller);
      return DISPATCH_DONE;
    }
  }
  if (gate_declines(call) && !run_ignores_inputs(call)) {
    return_to_caller(caller);
    return DISPATCH_FORWARD;
  }
  start_clock(dispatch);
  bool done = run_by_route(dispatch, caller);
  dispatch->is_guarded_from_exit = !done && dispatch->outcome.reason == REASON_EXITING;
  if (dispatch->is_guarded_from_exit) exit_guard_enter();
  return_to_caller(caller);
  if (done) dispatch_end(dispatch);
  return done ? DISPATCH_DONE : DISPATCH_FORWARD_AND_END;
}

void dispatch_end(struct dispatch *dispatch) {
  struct caller_state caller = leave_caller();
  const struct call *call = &dispatch->call;
  struct outcome *outcome = &dispatch->outcome;
  call_timer_stop(&dispatch->timer, outcome);
  if (dispatch->cpu_seconds > 0) outcome->saved_seconds = dispatch->cpu_seconds - outcome->seconds;
  if (outcome->saved_seconds != 0) counters_add_saving(outcome->saved_seconds);
  this_thread.dispatch = 0;
  history_credit(call, outcome->reason, outcome->began, outcome->seconds, dispatch->missed_share);
  if (dispatch->timed_from > 0) {
    live_timings_note(call, &dispatch->forecast, outcome->backend == BACKEND_CPU ? ON_CPU : ON_GPU,
                      outcome->began + outcome->seconds - dispatch->timed_from);
  }
  struct totals totals = outcome->batch;
  if (!totals.calls)
    totals = (struct totals){1, .flops = call_is_trivial(call) ? 0 : call_flops(call)};
  totals.seconds = outcome->seconds;
  totals = totals_without_nested(totals, outcome->nested_seconds);
  counters_add(call_routine(call), outcome->backend, outcome->reason, totals);
  if (call_flops(call) < ROUTE_FLOOR_FLOPS) gate_note_small_call(call_routine(call));
  if (settings_get()->log == LOG_CALLS) log_call(call, outcome, node_threads_of(dispatch->cpu));
  if (outcome->reason == REASON_STRIDED_COPY) copy_series_note(outcome->began, clock_seconds());
  if (dispatch->is_guarded_from_exit) exit_guard_leave();
  return_to_caller(caller);
}

enum dispatch_result dispatch_pass_on(struct dispatch *dispatch, const void *const *arrays,
                                      int count, int invalid_position) {
  struct caller_state caller = leave_caller();
  const struct location owner = operand_location_of_arrays(arrays, count).owner;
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
  const struct operand_location where = operand_location_of_call(call);
  return_to_caller(caller);
  return operand_location_is_resident(&where);
}

bool dispatch_start_gpu(const struct cpu_blas *cpu) {
  struct caller_state caller = leave_caller();
  first_call_prepare(cpu);
  enum reason obstacle;
  routine_code_expect(ROUTINE(OPERATION_GEMM, PRECISION_D));
  lifecycle_start_and_wait(false);
  return_to_caller(caller);
  return lifecycle_is_ready(&obstacle);
}
