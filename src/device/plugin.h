// Loads a device plugin.
#ifndef SRC_DEVICE_PLUGIN_H_
#define SRC_DEVICE_PLUGIN_H_

#include "src/base/message.h"
#include "src/device/device.h"

// Whether this installation has the CUDA plugin. Loads nothing.
bool plugin_is_installed(void);

// Loads `path`, or the installed CUDA plugin for NULL. It stays loaded.
const struct device_api *plugin_load(const char *path, struct error *error);

#endif  // SRC_DEVICE_PLUGIN_H_
