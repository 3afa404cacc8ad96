#ifndef SRC_RUNTIME_KERNEL_SETTING_H_
#define SRC_RUNTIME_KERNEL_SETTING_H_

#include "src/device/device.h"
#include "src/settings/settings.h"

// Warns if KERNEL names a variant that the plugin lacks or that MATH does not allow.
void kernel_setting_check(const struct settings *settings, const struct device_api *api);

#endif  // SRC_RUNTIME_KERNEL_SETTING_H_
