#include "src/device/plugin.h"

#include <dlfcn.h>

#include "src/base/file.h"

static const char cuda_plugin[] = "lib/switchblas/device-cuda.so";

bool plugin_is_installed(void) {
  char path[PATH_MAX];
  return file_find_installed(cuda_plugin, path);
}

const struct device_api *plugin_load(const char *path, struct error *error) {
  char installed[PATH_MAX];
  if (!path && !file_find_installed(cuda_plugin, installed)) {
    error_set(error, "this installation has no %s; build it where a CUDA toolkit is", cuda_plugin);
    return NULL;
  }
  if (!path) path = installed;
  void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  if (!handle) {
    error_set(error, "cannot load the device plugin: %s", dlerror());
    return NULL;
  }
  const struct device_api *(*get_api)(void) = dlsym(handle, "switchblas_device_api");
  const struct device_api *api = get_api ? get_api() : NULL;
  if (api && api->version == DEVICE_API_VERSION) return api;
  error_set(error, "%s is not a device plugin of this switchblas release", path);
  return NULL;
}

static int runnable(const struct device_api *api, const char *name, const struct call *call) {
  int kernel = text_find(name, api->kernels);
  return kernel >= 0 && api->can_run(kernel, call) ? kernel : DEVICE_CUBLAS;
}

struct engine plugin_choose_engine(const struct device_api *api, const struct plan *plan,
                                   const struct call *call) {
  if (plan->backend == BACKEND_CUBLAS) return (struct engine){DEVICE_CUBLAS};
  int forced = plan->kernel ? runnable(api, plan->kernel, call) : DEVICE_CUBLAS;
  if (forced != DEVICE_CUBLAS) return (struct engine){forced};
  for (int i = 0; i < plan->rule_count; i++) {
    const struct rule *rule = &plan->rules[i];
    if (!rule_matches(rule, call)) continue;
    int kernel = runnable(api, rule->engine, call);
    bool takes_cublas = text_equal(rule->engine, "cublas") && plan->backend != BACKEND_KERNEL;
    if (kernel != DEVICE_CUBLAS || takes_cublas) return (struct engine){kernel, rule};
  }
  for (int kernel = 0; plan->backend == BACKEND_KERNEL && api->kernels[kernel]; kernel++) {
    if (api->can_run(kernel, call)) return (struct engine){kernel};
  }
  return (struct engine){DEVICE_CUBLAS};
}
