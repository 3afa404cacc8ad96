#include "src/device/engine.h"

bool engine_is_usable(const struct device_api *api, const struct device *device,
                      const struct plan *plan, const struct call *call, int kernel) {
  return kernel >= 0 && (plan->fast_math || !api->is_fast(kernel)) &&
         api->can_run(device, kernel, call);
}

static int likely_quickest(const struct device_api *api, const struct device *device,
                           const struct plan *plan, const struct call *call) {
  int best = DEVICE_CUBLAS;
  double least = 0;
  for (int kernel = 0; api->kernels[kernel]; kernel++) {
    if (!engine_is_usable(api, device, plan, call, kernel)) continue;
    double time = api->estimate(device, kernel, call);
    if (best != DEVICE_CUBLAS && time >= least) continue;
    best = kernel;
    least = time;
  }
  return best;
}

struct engine engine_choose(const struct device_api *api, const struct device *device,
                            const struct plan *plan, const struct call *call) {
  if (plan->backend == BACKEND_CUBLAS || call_level(call) != LEVEL_3 || call_is_trivial(call)) {
    return (struct engine){DEVICE_CUBLAS};
  }
  int forced = plan->kernel ? text_find(plan->kernel, api->kernels) : -1;
  if (engine_is_usable(api, device, plan, call, forced)) return (struct engine){forced};
  // cuBLAS has no gemmt, and needs two launches a column to make one.
  bool avoids_cublas = plan->backend == BACKEND_KERNEL || plan->waits_for_launches ||
                       call->operation == OPERATION_GEMMT;
  struct engine engine = {DEVICE_CUBLAS};
  for (int i = 0; i < plan->rule_count && !engine.rule; i++) {
    const struct rule *rule = &plan->rules[i];
    if (!rule_matches(rule, call)) continue;
    int kernel = text_find(rule->engine, api->kernels);
    if (engine_is_usable(api, device, plan, call, kernel)) return (struct engine){kernel, rule};
    if (text_equal(rule->engine, backend_names[BACKEND_CUBLAS]) && !avoids_cublas)
      engine.rule = rule;
  }
  if (!avoids_cublas && !plan->awaits_cublas) return engine;
  return (struct engine){likely_quickest(api, device, plan, call), NULL, !avoids_cublas};
}

int engine_count_kernels(const struct device_api *api) {
  int count = 0;
  while (api->kernels[count]) count++;
  return count;
}
