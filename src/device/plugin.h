// Loads a device plugin and chooses among its engines.
#ifndef SRC_DEVICE_PLUGIN_H_
#define SRC_DEVICE_PLUGIN_H_

#include "src/base/message.h"
#include "src/device/device.h"
#include "src/plan/plan.h"

// Whether this installation has the CUDA plugin. Loads nothing.
bool plugin_is_installed(void);

// Loads `path`, or the installed CUDA plugin for NULL. It stays loaded.
const struct device_api *plugin_load(const char *path, struct error *error);

struct engine {
  int kernel;               // Or DEVICE_CUBLAS.
  const struct rule *rule;  // The one that chose it, if one did.
};

// The engine that `plan` gives a resident call. A variant that the plugin lacks, or that cannot run
// the call, is passed over whatever asked for it.
struct engine plugin_choose_engine(const struct device_api *api, const struct plan *plan,
                                   const struct call *call);

#endif  // SRC_DEVICE_PLUGIN_H_
