#include "src/route/lapack.h"

#include "src/route/correction.h"
#include "src/route/loading.h"
#include "src/route/start_cost.h"

// One bad matrix says nothing of the next, since programs probe with factorisations. A run of them
// does: two in a row skip 2 calls, three skip 4, and more skip 8.
int route_calls_to_skip(int wasted_trips) {
  return wasted_trips < 2 ? 0 : 1 << min64(wasted_trips - 1, 3);
}

void route_lapack(const struct route_facts *facts, const struct call *call, struct route *route) {
  if (!facts->gpu_is_ready) {
    double loading = route_with_delays(facts, ROUTE_LOADING_SECONDS);
    if (!facts->has_waited_for_start &&
        route_repays(facts, route, call, loading, start_cost_seconds(facts))) {
      route->action =
          route_may_estimate_round_trip(facts) ? ROUTE_TIME_ROUND_TRIP : ROUTE_WAIT_FOR_START;
    }
  } else if (facts->calls_to_skip > 0) {
    route->action = ROUTE_CPU;
    route->reason = REASON_UNSUITED;
    route->is_skipped = true;
  }
}

enum screening route_screening(const struct route_facts *facts, const struct call *call,
                               const struct route *route) {
  if (!call_family(call)->screen || !facts->may_have_gpu) return SCREENING_NONE;
  if (route->action == ROUTE_GPU)
    return route_loading_seconds(facts, call, &route->choice.plan) > 0 ? SCREENING_THOROUGH
                                                                       : SCREENING_QUICK;
  bool waits = route->action == ROUTE_READ_PROFILE || route->action == ROUTE_WAIT_FOR_START ||
               (route->action == ROUTE_TIME_ROUND_TRIP && !facts->gpu_is_ready);
  return waits && route_gpu_may_yet_run(facts) ? SCREENING_THOROUGH : SCREENING_NONE;
}
