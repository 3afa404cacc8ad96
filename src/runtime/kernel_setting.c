#include "src/runtime/kernel_setting.h"

#include "src/base/message.h"

void kernel_setting_check(const struct settings *settings, const struct device_api *api) {
  if (!*settings->kernel) return;
  int kernel = text_find(settings->kernel, api->kernels);
  if (kernel < 0) {
    message_warn(
        "%sKERNEL: there is no variant '%s' ('switchblas check' lists them); choosing as usual",
        SETTINGS_PREFIX, settings->kernel);
  } else if (api->is_fast(kernel) && !settings->fast_math) {
    message_warn("%sKERNEL: %s needs %sMATH=fast; choosing as usual", SETTINGS_PREFIX,
                 settings->kernel, SETTINGS_PREFIX);
  }
}
