#include "src/route/route.h"

enum { CORES_FOR_EACH_COPYING_ONE = 4 };  // While the CPU takes a share.

uint64_t route_floor(int routine) {
  return (uint64_t)(ROUTE_FLOOR_FLOPS / routine_flop_weight(routine));
}

int64_t route_min_size(const struct settings *settings, int routine) {
  return routine_level(routine) < LEVEL_3 ? settings->min_sizes[routine]
                                          : setting_for(settings->min_sizes, routine);
}

// Each step of such a call needs the one before.
static bool repeats_an_element(const struct call *call) {
  return call_level(call) == LEVEL_1 &&
         (call->operands[OPERAND_B].ld == 0 ||
          (call_takes(call, ARGUMENT_C) && call->operands[OPERAND_C].ld == 0));
}

static bool is_turned_off(const struct settings *settings, int routine) {
  return routine_level(routine) == LEVEL_LAPACK && !settings->lapack;
}

uint64_t route_gate(const struct settings *settings, int routine) {
  int64_t size = route_min_size(settings, routine);
  if (is_turned_off(settings, routine)) return UINT64_MAX;
  if (setting_for(settings->backends, routine) > BACKEND_CPU) return 0;
  if (size == SETTING_UNSET || size > 1024) return route_floor(routine);
  return (uint64_t)min64(size * size * size, (int64_t)route_floor(routine));
}

bool route_may_start_in_background(const struct settings *settings) {
  bool any_automatic = false;
  for (int routine = 0; routine < ROUTINE_COUNT; routine++) {
    if (!routine_name(routine)) continue;
    int64_t backend = setting_for(settings->backends, routine);
    if (backend == BACKEND_CPU) continue;
    if (backend > BACKEND_CPU || route_min_size(settings, routine) != SETTING_UNSET) return false;
    any_automatic = true;
  }
  return any_automatic && !settings->reproducible;
}

struct route route_by_settings(const struct settings *settings, int thread_backend,
                               const struct call *call) {
  int routine = call_routine(call);
  int64_t backend = thread_backend;
  if (backend == SETTING_UNSET) backend = setting_for(settings->backends, routine);
  if (is_turned_off(settings, routine)) backend = BACKEND_CPU;
  int64_t size = route_min_size(settings, routine);
  struct route route = {.backend = backend == SETTING_UNSET ? BACKEND_AUTO : (enum backend)backend};
  if (call_is_trivial(call)) {
    route.reason = REASON_TRIVIAL;
  } else if (route.backend != BACKEND_AUTO) {
    route.reason = REASON_FORCED;
    route.use_gpu = route.backend != BACKEND_CPU;
  } else if (repeats_an_element(call)) {
    route.reason = REASON_SMALL;
  } else if (size != SETTING_UNSET) {
    route.reason = REASON_MIN_SIZE;
    route.use_gpu = call_reaches_size(call, size);
  } else {
    route.reason = call_flops(call) < ROUTE_FLOOR_FLOPS ? REASON_SMALL : REASON_PROFILE;
  }
  route.waits = route.use_gpu || settings->reproducible;
  return route;
}

void route_by_profile(const struct settings *settings, const struct profile *profile,
                      const struct call *call, int threads, struct route *route) {
  int copy_threads = settings->copy_threads ? (int)min64(threads, settings->copy_threads) : threads;
  if (route->sharing.copy_threads)
    copy_threads = (int)min64(copy_threads, route->sharing.copy_threads);
  if (settings->reproducible && profile->has_gpu) {
    // Choose as on the whole node. The number of copying threads changes no bit of the result.
    int all = profile->thread_costs[profile->section_count - 1].threads;
    route->choice = profile_choose(profile, call, all, all);
  } else {
    route->choice = profile_choose(profile, call, threads, copy_threads);
  }
  profile_share(profile, call, route->sharing.ranks_on_gpu, &route->choice);
  if (route->reason == REASON_PROFILE) route->use_gpu = route->choice.use_gpu;
  struct plan *plan = &route->choice.plan;
  plan->staging.threads = (int)min64(plan->staging.threads, copy_threads);
  plan->backend = route->backend > BACKEND_GPU ? route->backend : BACKEND_GPU;
  plan->kernel = setting_or_null(settings->kernel);
  plan->fast_math = settings->fast_math;
  plan->forced_tile = settings->tile;
  plan->waits_for_launches = !route->is_resident && profile_finds_launches_slow(profile, call);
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
