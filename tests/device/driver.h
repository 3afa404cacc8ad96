// Calls the CUDA driver directly, with nothing of the product's in between.
#ifndef TESTS_DEVICE_DRIVER_H_
#define TESTS_DEVICE_DRIVER_H_

#include <dlfcn.h>

#include <stdexcept>
#include <string>

// The arguments must have the function's own types. A failure throws.
template <typename... Arguments>
void Driver(const char *name, Arguments... arguments) {
  static void *const library = dlopen("libcuda.so.1", RTLD_NOW);
  void *function = library ? dlsym(library, name) : nullptr;
  if (!function) throw std::runtime_error(std::string("no CUDA driver with ") + name);
  const int result = reinterpret_cast<int (*)(Arguments...)>(function)(arguments...);
  if (result) throw std::runtime_error(name + (" returned " + std::to_string(result)));
}

#endif  // TESTS_DEVICE_DRIVER_H_
