#include "src/dispatch/solver.h"

#include <stdatomic.h>

#include "src/dispatch/payoff.h"
#include "src/runtime/lifecycle.h"
#include "src/settings/environment.h"

// A program with one unsuited matrix tends to have more, and each wastes a trip to the GPU.
enum { CALLS_SKIPPED_AFTER_UNSUITED = 8 };

// To load cuSOLVER and a routine's code.
static const double loading_seconds = 0.1;

static atomic_int calls_to_skip[ROUTINE_COUNT];

void solver_note_unsuited(const struct call *call) {
  atomic_store(&calls_to_skip[call_routine(call)], CALLS_SKIPPED_AFTER_UNSUITED);
}

// Other calls see the GPU as taken meanwhile.
static void load(void) {
  const struct route place = {.choice.gpu_seconds = loading_seconds};
  payoff_join_queue(&place);
  lifecycle_warm_up();
  payoff_leave_queue(&place);
}

// With a wider margin, since a large call's time is extrapolated.
static bool repays(const struct route *route, const struct call *call, double seconds) {
  return (route->choice.gpu_seconds + seconds) * (route->choice.margin + 1) <
         payoff_cpu_seconds(route, call);
}

bool solver_admits(const struct route *route, const struct call *call,
                   const struct profile *profile, enum reason *reason) {
  int routine = call_routine(call);
  if (route->waits) return true;
  if (!lifecycle_is_ready(reason)) {
    if (!repays(route, call, payoff_start_seconds(route, profile) + loading_seconds)) return true;
    lifecycle_start_and_wait(*settings_get()->plugin);
  }
  if (!lifecycle_is_ready(reason)) return true;
  if (atomic_load(&calls_to_skip[routine]) > 0) {
    atomic_fetch_sub(&calls_to_skip[routine], 1);
    *reason = REASON_UNSUITED;
    return false;
  }
  if (lifecycle_is_warm(routine) || repays(route, call, loading_seconds)) return true;
  lifecycle_expect(routine);
  lifecycle_prepare_in_background(load);
  *reason = REASON_STARTING;
  return false;
}
