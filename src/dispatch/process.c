#include "src/dispatch/process.h"

#include <pthread.h>
#include <stdatomic.h>

#include "src/base/thread.h"
#include "src/dispatch/caller.h"
#include "src/log/counters.h"
#include "src/log/log.h"
#include "src/route/route.h"
#include "src/runtime/lifecycle.h"
#include "src/runtime/node.h"

volatile struct gates process_gates = {.obstacles = GATES_CHECK_POINTERS};

static atomic_bool prepared;
static atomic_bool wants_summary, summary_omits_calls;
static THREAD_LOCAL int thread_backend = SETTING_UNSET;

static void set_gate(int routine, uint64_t below) {
  __atomic_store_n(&process_gates.below[routine], below, __ATOMIC_RELAXED);
}

// Opens a routine's short way for small calls once the summary has seen enough of them.
void process_note_small_call(int routine) {
  static atomic_int counted[ROUTINE_COUNT];
  if (!atomic_load(&wants_summary) || atomic_load(&counted[routine]) >= LOG_MOST_SMALL_CALLS ||
      atomic_fetch_add(&counted[routine], 1) + 1 != LOG_MOST_SMALL_CALLS) {
    return;
  }
  uint64_t gate = route_gate(settings_get(), routine);
  set_gate(routine, gate);
  if (gate) atomic_store(&summary_omits_calls, true);
}

void process_rule_out(int routine) {
  if (routine_level(routine) < LEVEL_3 && settings_get()->log == LOG_OFF &&
      route_gate(settings_get(), routine) == route_floor(routine) &&
      route_min_size(settings_get(), routine) == SETTING_UNSET) {
    set_gate(routine, UINT64_MAX);
  }
}

bool process_declines(const struct call *call) {
  uint64_t gate = __atomic_load_n(&process_gates.below[call_routine(call)], __ATOMIC_RELAXED);
  return thread_backend <= BACKEND_CPU && call_volume(call) < (double)gate;
}

static bool store_pointer_checks(bool checks) {
  volatile unsigned *obstacles = &process_gates.obstacles;
  return (checks
              ? __atomic_fetch_or(obstacles, GATES_CHECK_POINTERS, __ATOMIC_RELAXED)
              : __atomic_fetch_and(obstacles, ~(unsigned)GATES_CHECK_POINTERS, __ATOMIC_RELAXED)) &
         GATES_CHECK_POINTERS;
}

static void apply_pointer_setting(void) { store_pointer_checks(settings_get()->any_pointers); }

static void read_pointer_setting(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, apply_pointer_setting);
}

bool process_set_pointer_checks(bool checks) {
  struct caller_state caller = leave_caller();
  read_pointer_setting();
  return_to_caller(caller);
  return store_pointer_checks(checks);
}

static void start_afresh_in_child(void) {
  counters_clear();
  node_forget_limits();
  process_gates.obstacles =
      (process_gates.obstacles & GATES_CHECK_POINTERS) + (thread_backend > BACKEND_CPU);
}

static void prepare_once(const struct settings *settings, const struct cpu_blas *cpu) {
  pthread_atfork(NULL, NULL, start_afresh_in_child);
  atomic_store(&wants_summary, settings->log == LOG_SUMMARY);
  for (int routine = 0; routine < ROUTINE_COUNT && settings->log == LOG_OFF; routine++) {
    set_gate(routine, route_gate(settings, routine));
  }
  if (cpu && cpu->is_standard && settings->eager && route_may_start_in_background(settings) &&
      node_may_have_gpu()) {
    lifecycle_expect(ROUTINE(OPERATION_GEMM, PRECISION_D));
    lifecycle_start_in_background(true);
  }
}

const struct cpu_blas *process_prepare(enum spelling spelling) {
  static atomic_bool prepared_spellings[SPELLING_COUNT];
  if (atomic_load(&prepared_spellings[spelling])) return node_cpu_for(spelling);
  struct caller_state caller = leave_caller();
  const struct cpu_blas *cpu = node_cpu_for(spelling);
  read_pointer_setting();
  if (!atomic_exchange(&prepared, true)) prepare_once(settings_get(), cpu);
  atomic_store(&prepared_spellings[spelling], true);
  return_to_caller(caller);
  return cpu;
}

__attribute__((destructor)) static void summarise_at_exit(void) {
  if (!atomic_load(&wants_summary)) return;
  struct caller_state caller = leave_caller();
  log_summary(atomic_load(&summary_omits_calls));
  return_to_caller(caller);
}

int process_thread_backend(void) { return thread_backend; }

static pthread_key_t thread_end;

static void unset_thread_backend(void *unused) {
  (void)unused;
  process_set_thread_backend(SETTING_UNSET);
}

static void create_thread_end(void) { pthread_key_create(&thread_end, unset_thread_backend); }

int process_set_thread_backend(int backend) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, create_thread_end);
  pthread_setspecific(thread_end, backend > BACKEND_CPU ? &thread_end : NULL);
  int previous = thread_backend;
  thread_backend = backend;
  __atomic_fetch_add(&process_gates.obstacles,
                     (unsigned)((backend > BACKEND_CPU) - (previous > BACKEND_CPU)),
                     __ATOMIC_RELAXED);
  return previous;
}
