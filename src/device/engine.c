#include "src/device/engine.h"

struct question {
  const struct device_api *api;
  const struct device *device;
  const struct plan *plan;
  const struct call *call;
};

static bool is_usable(const struct question *question, int kernel) {
  const struct device_api *api = question->api;
  return kernel >= 0 && (question->plan->fast_math || !api->is_fast(kernel)) &&
         api->can_run(question->device, kernel, question->call);
}

static int likely_quickest(const struct question *question) {
  int best = DEVICE_CUBLAS;
  double least = 0;
  for (int kernel = 0; question->api->kernels[kernel]; kernel++) {
    if (!is_usable(question, kernel)) continue;
    double time = question->api->estimate(question->device, kernel, question->call);
    if (best != DEVICE_CUBLAS && time >= least) continue;
    best = kernel;
    least = time;
  }
  return best;
}

struct engine engine_choose(const struct device_api *api, const struct device *device,
                            const struct plan *plan, const struct call *call) {
  const struct question question = {api, device, plan, call};
  if (plan->backend == BACKEND_CUBLAS) return (struct engine){DEVICE_CUBLAS};
  int forced = plan->kernel ? text_find(plan->kernel, api->kernels) : -1;
  if (is_usable(&question, forced)) return (struct engine){forced};
  for (int i = 0; i < plan->rule_count; i++) {
    const struct rule *rule = &plan->rules[i];
    if (!rule_matches(rule, call)) continue;
    int kernel = text_find(rule->engine, api->kernels);
    if (is_usable(&question, kernel)) return (struct engine){kernel, rule};
    if (text_equal(rule->engine, backend_names[BACKEND_CUBLAS]) &&
        plan->backend != BACKEND_KERNEL) {
      return (struct engine){DEVICE_CUBLAS, rule};
    }
  }
  return (struct engine){plan->backend == BACKEND_KERNEL ? likely_quickest(&question)
                                                         : DEVICE_CUBLAS};
}

int engine_count_kernels(const struct device_api *api) {
  int count = 0;
  while (api->kernels[count]) count++;
  return count;
}
