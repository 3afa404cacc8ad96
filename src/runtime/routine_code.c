#include "src/runtime/routine_code.h"

#include <stdatomic.h>

#include "src/binding/binding.h"
#include "src/call/call_text.h"
#include "src/runtime/facts.h"
#include "src/runtime/pool.h"
#include "src/settings/environment.h"

static atomic_bool expected[ROUTINE_COUNT], wanted[ROUTINE_COUNT], loaded[ROUTINE_COUNT];
static atomic_bool cublas_is_loaded, solver_is_loaded;
static _Atomic double cublas_loading_seconds;

void routine_code_read(int routine, struct route_facts *facts) {
  facts->routine_is_loaded = routine_code_is_loaded(routine);
  facts->cublas_is_loaded = atomic_load(&cublas_is_loaded);
  facts->solver_is_loaded = atomic_load(&solver_is_loaded);
  facts->cublas_loading_seconds = atomic_load(&cublas_loading_seconds);
}

bool routine_code_is_loaded(int routine) { return atomic_load(&loaded[routine]); }

bool routine_code_note_call(int routine, const struct plan *plan) {
  if (plan->awaits_cublas || atomic_exchange(&loaded[routine], true)) return false;
  atomic_store(&cublas_is_loaded, true);
  if (routine_table[routine].family) atomic_store(&solver_is_loaded, true);
  return true;
}

void routine_code_expect(int routine) { atomic_store(&expected[routine], true); }

void routine_code_want(int routine) { atomic_store(&wanted[routine], true); }

void routine_code_set_cublas_seconds(double seconds) {
  atomic_store(&cublas_loading_seconds, seconds);
}

static void warm_up(int routine, bool allows_substitutes) {
  if (routine_code_is_loaded(routine)) return;
  struct call call = call_of_routine(routine);
  call.m = call.n = call.k = 1;
  call_set_leading_dimensions(&call, 0);
  int backend = (int)max64(setting_for(settings_get()->backends, routine), BACKEND_GPU);
  struct route_facts facts = facts_gather(binding_first_cpu(), backend, &call);
  routine_code_read(routine, &facts);
  struct plan plan = facts_plan_for_gpu(facts, &call);
  plan.awaits_cublas &= allows_substitutes;
  pool_warm_up(routine, &plan);
  routine_code_note_call(routine, &plan);
}

void routine_code_prepare_if_expected(int routine) {
  if (atomic_load(&expected[routine])) warm_up(routine, true);
}

void routine_code_load_if_wanted(int routine) {
  if (atomic_load(&wanted[routine])) warm_up(routine, false);
}
