#include "src/dispatch/first_call.h"

#include <pthread.h>
#include <stdatomic.h>

#include "src/dispatch/caller.h"
#include "src/dispatch/gate.h"
#include "src/log/counters.h"
#include "src/log/log.h"
#include "src/route/by_settings.h"
#include "src/runtime/lifecycle.h"
#include "src/runtime/node.h"
#include "src/runtime/peers.h"
#include "src/runtime/routine_code.h"
#include "src/settings/environment.h"

static atomic_bool wants_summary;

static void start_afresh_in_child(void) {
  counters_clear();
  node_forget_limits();
  peers_disown();
  gate_forget_other_threads();
}

static void prepare_once(const struct settings *settings, const struct cpu_blas *cpu) {
  pthread_atfork(NULL, NULL, start_afresh_in_child);
  atomic_store(&wants_summary, settings->log == LOG_SUMMARY);
  gate_apply_settings();
  if (cpu && cpu->is_standard && settings->eager && route_may_start_in_background(settings) &&
      node_may_have_gpu()) {
    routine_code_expect(ROUTINE(OPERATION_GEMM, PRECISION_D));
    lifecycle_start_in_background(true);
  }
}

void first_call_prepare(const struct cpu_blas *cpu) {
  static atomic_bool prepared;
  if (atomic_load(&prepared)) return;
  struct caller_state caller = leave_caller();
  gate_read_pointer_setting();
  if (!atomic_exchange(&prepared, true)) prepare_once(settings_get(), cpu);
  return_to_caller(caller);
}

__attribute__((destructor)) static void summarise_at_exit(void) {
  if (!atomic_load(&wants_summary)) return;
  struct caller_state caller = leave_caller();
  log_summary(gate_has_hidden_calls_from_summary());
  return_to_caller(caller);
}
