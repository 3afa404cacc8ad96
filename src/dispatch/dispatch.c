#include "src/dispatch/dispatch.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>

#include "src/base/clock.h"
#include "src/base/file.h"
#include "src/base/processor.h"
#include "src/base/thread.h"
#include "src/dispatch/counters.h"
#include "src/dispatch/lifecycle.h"
#include "src/dispatch/node.h"
#include "src/dispatch/route.h"
#include "src/tile/terms.h"

// Identifying the node takes some 20 ms, so it waits for ten times that of large calls, or for
// one call that will take about as long.
static const double seconds_worth_a_profile = 0.2;
static const double flops_a_thread_worth_a_profile = 6e9;

// While the GPU starts, a long call runs on the CPU in slices of about this length.
static const double slice_seconds = 0.08;

// For a profile without costs: a guess at the CPU's speed, all of which the GPU would save.
static const double presumed_flops_a_thread = 3e10;

volatile struct gates dispatch_gates;

static atomic_bool prepared;
static atomic_bool wants_summary, summary_omits_calls;
static _Atomic int64_t unidentified_nanoseconds;  // In large calls before the profile was read.
static _Atomic int64_t missed_nanoseconds;        // What a running GPU would have saved so far.
static _Atomic int64_t queued_nanoseconds;        // Predicted, of the calls that hold or await it.

static THREAD_LOCAL struct {
  int backend;
  // The call in progress, if any, and its output. A longjmp can leave these stale.
  uintptr_t dispatch;
  const void *output;
} this_thread = {.backend = SETTING_UNSET};

// What the program may notice of its thread, and must find as it left it.
struct caller_state {
  int error_number;
  uint64_t float_mode;
};

static struct caller_state leave_caller(void) {
  struct caller_state caller = {errno, float_mode_get()};
  float_mode_set(FLOAT_MODE_DEFAULT);
  return caller;
}

static void return_to_caller(struct caller_state caller) {
  float_mode_set(caller.float_mode);
  errno = caller.error_number;
}

// Saturates, so that sums cannot overflow whatever a profile predicts.
static int64_t nanoseconds(double seconds) {
  return (int64_t)(1e9 * (seconds < 1e6 ? seconds : 1e6));
}

static void set_gate(int routine, uint64_t below) {
  __atomic_store_n(&dispatch_gates.below[routine], below, __ATOMIC_RELAXED);
}

// Opens a routine's short way for small calls once the summary has seen enough of them.
static void count_small_call(int routine) {
  static atomic_int counted[ROUTINE_COUNT];
  if (atomic_load(&counted[routine]) >= LOG_MOST_SMALL_CALLS ||
      atomic_fetch_add(&counted[routine], 1) + 1 != LOG_MOST_SMALL_CALLS) {
    return;
  }
  uint64_t gate = route_gate(settings_get(), routine);
  set_gate(routine, gate);
  if (gate) atomic_store(&summary_omits_calls, true);
}

static void start_afresh_in_child(void) {
  counters_clear();
  node_forget_limits();
  dispatch_gates.forcing_threads = this_thread.backend > BACKEND_CPU;
}

static void prepare_once(const struct settings *settings, const struct cpu_blas *cpu) {
  pthread_atfork(NULL, NULL, start_afresh_in_child);
  atomic_store(&wants_summary, settings->log == LOG_SUMMARY);
  bool routes = cpu && cpu->is_standard;
  for (int routine = 0; routine < ROUTINE_COUNT; routine++) {
    if (!routes) set_gate(routine, UINT64_MAX);
    if (routes && settings->log == LOG_OFF) set_gate(routine, route_gate(settings, routine));
  }
  if (routes && settings->eager && route_may_start_in_background(settings) && node_may_have_gpu()) {
    lifecycle_expect(ROUTINE(OPERATION_GEMM, PRECISION_D));
    lifecycle_start_in_background(true);
  }
}

const struct cpu_blas *dispatch_prepare(void) {
  if (atomic_load(&prepared)) return node_cpu();
  struct caller_state caller = leave_caller();
  const struct cpu_blas *cpu = node_cpu();
  if (!atomic_exchange(&prepared, true)) prepare_once(settings_get(), cpu);
  return_to_caller(caller);
  return cpu;
}

__attribute__((destructor)) static void summarise_at_exit(void) {
  if (!atomic_load(&wants_summary)) return;
  struct caller_state caller = leave_caller();
  log_summary(atomic_load(&summary_omits_calls));
  return_to_caller(caller);
}

// The profile, or NULL while reading it would cost more than it could gain.
static const struct found_profile *profile_when_worthwhile(const struct settings *settings,
                                                           const struct call *call, bool needed) {
  static atomic_bool reading;
  static atomic_bool checked_setting;
  const struct found_profile *found = node_profile_if_loaded();
  if (found || needed) return found ? found : node_profile();
  // A file that the user named needs no identity, and a fault in it should show early.
  bool is_file = *settings->profile && !atomic_exchange(&checked_setting, true) &&
                 !file_is_folder(settings->profile);
  bool worthwhile =
      node_may_have_gpu() &&
      (settings->log == LOG_CALLS ||
       atomic_load(&unidentified_nanoseconds) > nanoseconds(seconds_worth_a_profile) ||
       call_flops(call) > flops_a_thread_worth_a_profile * node_threads());
  return (is_file || worthwhile) && !atomic_exchange(&reading, true) ? node_profile() : NULL;
}

static double predicted_cpu_seconds(const struct route *route, const struct call *call) {
  if (route->choice.cpu_seconds > 0) return route->choice.cpu_seconds;
  return call_flops(call) / presumed_flops_a_thread / node_threads();
}

// Starts the GPU once the time that it would have saved, this call included, covers its start.
static void start_if_earned(struct dispatch *dispatch, const struct route *route,
                            const struct profile *profile) {
  double cpu_seconds = predicted_cpu_seconds(route, &dispatch->call);
  double saved = cpu_seconds - route->choice.gpu_seconds;
  dispatch->missed_share = saved / cpu_seconds;
  lifecycle_expect(call_routine(&dispatch->call));
  if (atomic_load(&missed_nanoseconds) + nanoseconds(saved) >=
      nanoseconds(profile->gpu.start_seconds)) {
    lifecycle_start_in_background(*settings_get()->plugin);
  }
}

// Runs `call`, which is all or the rest of the dispatched one. False if nothing was computed.
static bool run_on_gpu(const struct call *call, const struct route *route,
                       struct caller_state caller, struct outcome *outcome) {
  int64_t own = nanoseconds(route->choice.gpu_seconds);
  int64_t ahead = atomic_fetch_add(&queued_nanoseconds, own);
  bool worth_waiting =
      route->waits || ahead == 0 ||
      (double)(ahead + own) * 1e-9 * route->choice.margin < route->choice.cpu_seconds;
  struct offload offload;
  bool ran = worth_waiting && lifecycle_offload(call, &route->choice.plan, &offload);
  atomic_fetch_sub(&queued_nanoseconds, own);
  if (!ran) {
    outcome->reason = REASON_BUSY;
    lifecycle_is_ready(&outcome->reason);
    return false;
  }
  outcome->reason = route->reason;
  outcome->gpu_share = offload.gpu_share;
  if (offload.gpu_share > 0) outcome->backend = offload.backend;
  if (offload.status == OFFLOAD_DONE) return true;

  static atomic_bool warned;
  outcome->reason = offload.status == OFFLOAD_NO_MEMORY ? REASON_GPU_MEMORY : REASON_GPU_FAILED;
  if (offload.status == OFFLOAD_NO_MEMORY && route->waits && !atomic_exchange(&warned, true)) {
    message_warn("%s; such calls stay on the CPU (free some memory, or see %sGPU_MEMORY)",
                 offload.error.text, SETTINGS_PREFIX);
  }
  return_to_caller(caller);
  offload_recover(node_cpu(), call, &offload);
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
  double seconds_a_flop = predicted_cpu_seconds(route, &rest) / call_flops(&rest);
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
  struct route route = route_by_settings(settings, this_thread.backend, call);
  *reason = route.reason;
  if (route.reason == REASON_TRIVIAL && call->operation == OPERATION_GEMM && call->k > 0) {
    // OpenBLAS's kernels for small matrices read A and B even when alpha is 0, and spread their
    // NaN.
    struct call scaling = *call;
    scaling.k = 0;
    run_on_cpu(&scaling, caller);
    return true;
  }
  if (!route.use_gpu && route.reason != REASON_PROFILE) return false;

  if (route.use_gpu) lifecycle_start_and_wait(true);
  const struct found_profile *found =
      profile_when_worthwhile(settings, call, route.waits && node_may_have_gpu());
  if (!found || !node_may_have_gpu()) {
    *reason = node_may_have_gpu() ? REASON_TOO_EARLY : REASON_NO_GPU;
    return false;
  }
  route_by_profile(settings, &found->profile, call, node_threads(), &route);
  if (route.use_gpu && route.waits && route.reason == REASON_PROFILE) {
    lifecycle_start_and_wait(*settings->plugin);
    // An estimate changes once the GPU is known, and the first call must choose as later ones do.
    route_by_profile(settings, &node_profile()->profile, call, node_threads(), &route);
  }
  if (!route.use_gpu) return false;
  if (lifecycle_is_ready(reason)) return run_on_gpu(call, &route, caller, &dispatch->outcome);
  if (*reason == REASON_NOT_STARTED) start_if_earned(dispatch, &route, &found->profile);
  return run_while_starting(dispatch, &route, caller);
}

// The reference CBLAS, for one, does its work by calling the Fortran interface.
static bool is_nested(const struct dispatch *dispatch) {
  return (uintptr_t)dispatch < this_thread.dispatch &&
         dispatch->call.operands[OPERAND_C].data == this_thread.output;
}

enum dispatch_result dispatch_begin(struct dispatch *dispatch) {
  const struct cpu_blas *cpu = dispatch_prepare();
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
  if (outcome->reason == REASON_TOO_EARLY) {
    atomic_fetch_add(&unidentified_nanoseconds, nanoseconds(outcome->seconds));
  } else if (outcome->reason == REASON_NOT_STARTED) {
    atomic_fetch_add(&missed_nanoseconds, nanoseconds(outcome->seconds * dispatch->missed_share));
  }
  counters_add(&dispatch->call, outcome->backend, outcome->reason, outcome->seconds);
  if (atomic_load(&wants_summary) && call_flops(&dispatch->call) < ROUTE_FLOOR_FLOPS) {
    count_small_call(call_routine(&dispatch->call));
  }
  if (settings_get()->log == LOG_CALLS) log_call(&dispatch->call, outcome, node_threads());
  return_to_caller(caller);
}

static pthread_key_t thread_end;

static void unset_thread_backend(void *unused) {
  (void)unused;
  dispatch_set_thread_backend(SETTING_UNSET);
}

static void create_thread_end(void) { pthread_key_create(&thread_end, unset_thread_backend); }

int dispatch_set_thread_backend(int backend) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, create_thread_end);
  pthread_setspecific(thread_end, backend > BACKEND_CPU ? &thread_end : NULL);
  int previous = this_thread.backend;
  this_thread.backend = backend;
  __atomic_fetch_add(&dispatch_gates.forcing_threads,
                     (backend > BACKEND_CPU) - (previous > BACKEND_CPU), __ATOMIC_RELAXED);
  return previous;
}

bool dispatch_start_gpu(void) {
  dispatch_prepare();
  struct caller_state caller = leave_caller();
  enum reason obstacle;
  lifecycle_expect(ROUTINE(OPERATION_GEMM, PRECISION_D));
  lifecycle_start_and_wait(false);
  return_to_caller(caller);
  return lifecycle_is_ready(&obstacle);
}
