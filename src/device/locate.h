// Tells where the program's pointers lie, without starting CUDA or loading anything.
#ifndef SRC_DEVICE_LOCATE_H_
#define SRC_DEVICE_LOCATE_H_

#include "src/device/device.h"

// Whether the process has loaded the CUDA driver. Quick while no library has been loaded since it
// last looked.
bool locate_has_driver(void);

// Asks that driver, which must be loaded.
struct location locate_with_driver(const void *pointer);

#endif  // SRC_DEVICE_LOCATE_H_
