#include "src/route/route.h"

#include "src/route/correction.h"
#include "src/route/lapack.h"
#include "src/route/loading.h"
#include "src/route/start_cost.h"
#include "src/route/strided_copy.h"

enum { CORES_FOR_EACH_COPYING_ONE = 4 };  // While the CPU takes a share.

void route_predict(const struct route_facts *facts, const struct call *call, struct route *route) {
  const struct settings *settings = facts->settings;
  const struct profile *profile = facts->profile;
  int threads = facts->threads;
  int copy_threads = route_copy_threads(facts);
  if (settings->reproducible && profile->has_gpu) {
    // Choose as on the whole node. The number of copying threads changes no bit of the result.
    int all = profile->thread_costs[profile->section_count - 1].threads;
    route->choice = profile_choose(profile, call, all, all);
  } else {
    route->choice = profile_choose(profile, call, threads, copy_threads);
  }
  struct plan *plan = &route->choice.plan;
  plan->staging.threads = (int)min64(plan->staging.threads, copy_threads);
  route->wants_gpu = route->choice.use_gpu;
  profile_share(profile, call, &facts->sharing, &route->choice);
  if (!route->waits) route_correct(facts, call, route);
  plan->backend = route->backend > BACKEND_GPU ? route->backend : BACKEND_GPU;
  plan->kernel = setting_or_null(settings->kernel);
  plan->fast_math = settings->fast_math;
  plan->forced_tile = settings->tile;
  plan->waits_for_launches = !facts->is_resident && profile_finds_launches_slow(profile, call);
  if (settings->tile) plan->gpus = MOST_GPUS;
  // How much the CPU gets to do depends on timing, and several GPUs leave it too little.
  if (route->waits || settings->gpu_count > 1) plan->cpu_share = 0;
  double asked_share = settings->cpu_shares[call_routine(call)];
  if (asked_share >= 0 && !route->waits) plan->cpu_share = asked_share;
  if (plan->cpu_share > 0)
    plan->staging.threads = (int)divide_up(plan->staging.threads, CORES_FOR_EACH_COPYING_ONE);
  if (!route->waits && route->choice.gpu_seconds > 0) {
    plan->slowdown_limit =
        route->choice.cpu_seconds / route->choice.gpu_seconds / route->choice.margin;
  }
}

static struct route answer(struct route route, enum route_action action, enum reason reason) {
  route.action = action;
  route.reason = reason;
  return route;
}

static bool can_wait_for_start(const struct route_facts *facts) {
  return !facts->gpu_is_ready && !facts->has_waited_for_start;
}

// The operands decide, whatever the settings say; those still choose the engine.
static struct route decide_resident(const struct route_facts *facts, const struct call *call,
                                    struct route route) {
  struct route_facts alone = *facts;  // The program's own context is no part of the sharing.
  alone.sharing = (struct sharing){0};
  route.waits = true;
  route_predict(&alone, call, &route);
  return answer(route, call_family(call) ? ROUTE_NOWHERE : ROUTE_GPU, REASON_RESIDENT);
}

// For a call that would go to the GPU if that were running.
static struct route decide_without_gpu(const struct route_facts *facts, const struct call *call,
                                       struct route route) {
  enum reason obstacle = facts->gpu_obstacle;
  if (obstacle == REASON_NOT_STARTED) {
    double cpu_seconds = start_cost_cpu_seconds(facts, &route, call);
    double saved = cpu_seconds - route.choice.gpu_seconds;
    bool is_earned = start_cost_is_earned(facts, cpu_seconds, saved);
    // A busy GPU would not repay the start. Ranks expect to find it busy with each other.
    if (is_earned && facts->sharing.ranks_on_gpu <= 1 && route_may_estimate_round_trip(facts))
      return answer(route, ROUTE_TIME_ROUND_TRIP, obstacle);
    route.missed_share = saved / cpu_seconds;
    route.background = is_earned ? BACKGROUND_START_GPU : BACKGROUND_EXPECT_ROUTINE;
    if (is_earned) obstacle = REASON_STARTING;
  }
  return answer(route, obstacle == REASON_STARTING ? ROUTE_CPU_WHILE_STARTING : ROUTE_CPU,
                obstacle);
}

static struct route decide(const struct route_facts *facts, const struct call *call,
                           struct route route) {
  // 1. What the settings said.
  if (facts->is_resident) return decide_resident(facts, call, route);
  if (route_is_settled(&route)) return route;
  if (facts->has_directed_rounding) return answer(route, ROUTE_CPU, REASON_ROUNDING);
  if (facts->has_failed_screening || !call_job_suits_device(call))
    return answer(route, ROUTE_CPU, REASON_UNSUITED);
  bool is_asked_for = route.action == ROUTE_GPU;
  route.wants_start_error = is_asked_for || *facts->settings->plugin;
  if (is_asked_for && can_wait_for_start(facts))
    return answer(route, ROUTE_WAIT_FOR_START, route.reason);

  // 2. The profile, once it is worth reading.
  if (!facts->profile && !facts->has_read_profile &&
      start_cost_repays_profile(facts, &route, call)) {
    return answer(route, ROUTE_READ_PROFILE, route.reason);
  }
  if (!is_asked_for && route_is_strided_copy(call)) {
    int64_t least = facts->profile ? route_least_shared_length(facts) : 0;
    route.choice.plan.staging.threads = route_copy_threads(facts);
    if (least && call->n >= least) return answer(route, ROUTE_SHARED_COPY, REASON_STRIDED_COPY);
    if (call_flops(call) < ROUTE_FLOOR_FLOPS) return answer(route, ROUTE_CPU, REASON_SMALL);
  }
  route.rules_routine_out = !facts->may_have_gpu;
  if (!facts->may_have_gpu) return answer(route, ROUTE_CPU, REASON_NO_GPU);
  if (!facts->profile)
    return answer(route, ROUTE_CPU, route.waits ? REASON_STARTING : REASON_TOO_EARLY);
  route_predict(facts, call, &route);
  route.rules_routine_out =
      route.choice.basis == BASIS_NOT_LISTED && !profile_lists(facts->profile, call_routine(call));
  bool favours_gpu = is_asked_for || route.choice.use_gpu;
  // An estimate changes once the GPU is known, and the first call must choose as later ones do.
  bool may_change = facts->profile_is_estimate && route.choice.basis == BASIS_COSTS;
  if (route.waits && (favours_gpu || may_change) && can_wait_for_start(facts))
    return answer(route, ROUTE_WAIT_FOR_START, route.reason);
  route.wants_gpu = (route.wants_gpu || favours_gpu) && route_gpu_may_yet_run(facts);
  if (route_needs_round_trip(facts, call, &route))
    return answer(route, ROUTE_TIME_ROUND_TRIP, route.reason);
  if (!favours_gpu)
    return route.forecast.favoured == ON_GPU ? answer(route, ROUTE_CPU, REASON_SLOWER) : route;

  // 3. The GPU's state.
  route.action = ROUTE_GPU;
  if (call_family(call) && !route.waits) route_lapack(facts, call, &route);
  if (route.action != ROUTE_GPU) return route;
  if (!facts->gpu_is_ready) return decide_without_gpu(facts, call, route);
  route_loading(facts, call, &route);
  return route;
}

struct route route_decide(const struct route_facts *facts, const struct call *call) {
  const struct route by_settings = route_by_settings(facts->settings, facts->thread_backend, call);
  return route_decide_rest(facts, call, &by_settings);
}

struct route route_decide_rest(const struct route_facts *facts, const struct call *call,
                               const struct route *by_settings) {
  struct route route = decide(facts, call, *by_settings);
  if (call_family(call)) route.screening = route_screening(facts, call, &route);
  return route;
}

bool route_accepts_queue(const struct route *route, double seconds_ahead, int gpus) {
  const struct choice *choice = &route->choice;
  double seconds = seconds_ahead / (double)max64(gpus, 1) + choice->gpu_seconds;
  return route->waits || seconds_ahead == 0 || seconds * choice->margin < choice->cpu_seconds;
}
