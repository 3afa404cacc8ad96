#include "src/runtime/facts.h"

#include "src/base/clock.h"
#include "src/runtime/history.h"
#include "src/runtime/live_timings.h"
#include "src/runtime/node.h"
#include "src/runtime/placement.h"
#include "src/settings/environment.h"

struct route_facts facts_gather(const struct cpu_blas *cpu, int thread_backend,
                                const struct call *call) {
  const struct found_profile *found = node_profile_if_loaded();
  struct route_facts facts = {.settings = settings_get(),
                              .thread_backend = thread_backend,
                              .threads = node_threads_of(cpu),
                              .sharing = placement_sharing(),
                              .profile = found ? &found->profile : NULL,
                              .profile_is_estimate = found && found->origin == PROFILE_ESTIMATED,
                              .profile_is_named_file = node_profile_is_named_file(),
                              .may_have_gpu = node_may_have_gpu()};
  double now = clock_seconds();
  history_read(call_routine(call), now, &facts);
  live_timings_read(call, now, &facts);
  return facts;
}

struct plan facts_plan_for_gpu(struct route_facts facts, const struct call *call) {
  static const struct profile without_gpu;
  const struct found_profile *found = node_profile();
  facts.profile = found ? &found->profile : &without_gpu;
  facts.may_have_gpu = facts.gpu_is_ready = true;
  return route_decide(&facts, call).choice.plan;
}
