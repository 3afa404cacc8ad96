#include "src/device/plugin.h"

#include <dlfcn.h>

#include "src/base/file.h"
#include "src/base/loader_lock.h"

static const char cuda_plugin[] = "lib/switchblas/device-cuda.so";
// Packages may also have one for the previous major version of cuBLAS.
static const char older_cuda_plugin[] = "lib/switchblas/device-cuda-12.so";

bool plugin_is_installed(void) {
  char path[PATH_MAX];
  return file_find_installed(cuda_plugin, path);
}

static const struct device_api *load(const char *path, struct error *error) {
  void *handle = loader_open(path, RTLD_NOW | RTLD_LOCAL);
  if (!handle) {
    error_set(error, "cannot load the device plugin: %s", dlerror());
    return NULL;
  }
  const struct device_api *(*get_api)(void) = dlsym(handle, "switchblas_device_api");
  const struct device_api *api = get_api ? get_api() : NULL;
  if (!api || api->version != DEVICE_API_VERSION) {
    error_set(error, "%s is not a device plugin of this switchblas release", path);
    return NULL;
  }
  if (api->find_libraries() == DEVICE_OK) return api;
  error_set(error, "cannot load the device plugin: %s", api->last_error());
  return NULL;
}

const struct device_api *plugin_load(const char *path, struct error *error) {
  if (path) return load(path, error);
  char installed[PATH_MAX];
  if (!file_find_installed(cuda_plugin, installed)) {
    error_set(error, "this installation has no %s; build it where a CUDA toolkit is", cuda_plugin);
    return NULL;
  }
  const struct device_api *api = load(installed, error);
  struct error ignored;
  return api || !file_find_installed(older_cuda_plugin, installed) ? api
                                                                   : load(installed, &ignored);
}
