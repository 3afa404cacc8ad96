// Chooses among a plugin's engines: cuBLAS and the in-house variants.
#ifndef SRC_DEVICE_ENGINE_H_
#define SRC_DEVICE_ENGINE_H_

#include "src/device/device.h"
#include "src/plan/plan.h"

struct engine {
  int kernel;               // Or DEVICE_CUBLAS.
  const struct rule *rule;  // The one that chose it, if one did.
  bool is_substitute;       // cuBLAS would have been chosen, had it been loaded.
};

// Whether `kernel` is a variant that can run the call in arithmetic that the plan allows.
bool engine_is_usable(const struct device_api *api, const struct device *device,
                      const struct plan *plan, const struct call *call, int kernel);

// The engine that `plan` gives a resident call. A variant that the plugin lacks, that cannot run
// the call, or whose arithmetic the plan does not allow is passed over, whatever asked for it.
// `device` may be NULL.
struct engine engine_choose(const struct device_api *api, const struct device *device,
                            const struct plan *plan, const struct call *call);

int engine_count_kernels(const struct device_api *api);

static inline const char *engine_name(const struct device_api *api, int kernel) {
  return kernel == DEVICE_CUBLAS ? backend_names[BACKEND_CUBLAS] : api->kernels[kernel];
}

#endif  // SRC_DEVICE_ENGINE_H_
