// NVBLAS's configuration file, as settings. docs/settings.md has the table.
#ifndef SRC_SETTINGS_NVBLAS_CONFIG_H_
#define SRC_SETTINGS_NVBLAS_CONFIG_H_

#include "src/settings/settings.h"

// Changes what the file sets, or else nothing. The error starts with the path.
bool nvblas_config_read(const char *path, struct settings *settings, struct error *error);

#endif  // SRC_SETTINGS_NVBLAS_CONFIG_H_
