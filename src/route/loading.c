#include "src/route/loading.h"

#include "src/route/correction.h"
#include "src/route/start_cost.h"

// Once cuSOLVER is there. A routine without a factorisation of its own needs next to nothing more.
static const double factorisation_loading_seconds = 0.04;

// Of the time to load cuBLAS, what each further routine's code takes.
static const double share_of_a_routine = 0.5;

// Loading waits for the GPU this often.
static const double waits_a_loading_second = 3000;

// Of a substitute's time, what cuBLAS might save.
static const double gain_of_cublas = 0.1;

static double idle_loading_seconds(const struct route_facts *facts, const struct call *call) {
  const struct family *family = call_family(call);
  double cublas = facts->cublas_loading_seconds;
  if (!family) return facts->cublas_is_loaded ? share_of_a_routine * cublas : cublas;
  if (!facts->solver_is_loaded)
    return ROUTE_LOADING_SECONDS + (facts->cublas_is_loaded ? 0 : cublas);
  return family->takes_factors ? 0 : factorisation_loading_seconds;
}

double route_with_delays(const struct route_facts *facts, double loading_seconds) {
  return loading_seconds * (1 + waits_a_loading_second * route_delay_seconds(facts));
}

double route_loading_seconds(const struct route_facts *facts, const struct call *call,
                             const struct plan *plan) {
  if (facts->routine_is_loaded || plan->awaits_cublas) return 0;
  return route_with_delays(facts, idle_loading_seconds(facts, call));
}

// The start needs no margin, since it would also slow the call on the CPU, where it takes a core
// from threads that all wait for each other.
bool route_repays(const struct route_facts *facts, const struct route *route,
                  const struct call *call, double loading_seconds, double start_seconds) {
  return (route->choice.gpu_seconds + loading_seconds) * route->choice.margin + start_seconds <
         start_cost_cpu_seconds(facts, route, call);
}

// The engines differ in their bits, so REPRODUCIBLE keeps to the rules.
static bool has_substitutes(const struct route_facts *facts, const struct call *call,
                            const struct plan *plan) {
  return call_level(call) == LEVEL_3 && plan->backend != BACKEND_CUBLAS &&
         !facts->settings->reproducible &&
         (plan->backend == BACKEND_KERNEL ||
          profile_vouches_for_kernels(facts->profile, call_routine(call)));
}

void route_loading(const struct route_facts *facts, const struct call *call, struct route *route) {
  struct plan *plan = &route->choice.plan;
  double seconds = route_loading_seconds(facts, call, plan);
  if (seconds == 0) return;
  if (has_substitutes(facts, call, plan)) {
    plan->awaits_cublas = true;
    // Each rank's load holds up the others.
    if (gain_of_cublas * facts->substitute_seconds >
        seconds * (double)max64(facts->sharing.ranks_on_gpu, 1))
      route->background = BACKGROUND_LOAD_ROUTINE;
  } else if (!route->waits && !route_repays(facts, route, call, seconds, 0)) {
    route->action = ROUTE_CPU;
    route->reason = REASON_STARTING;
    route->background = BACKGROUND_LOAD_ROUTINE;
  }
}
