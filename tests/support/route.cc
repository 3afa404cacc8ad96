#include "tests/support/route.h"

#include "tests/support/installation.h"

Environment RouteSettings(const std::string &route) {
  if (route == "cpu") return {{"SWITCHBLAS_BACKEND", "cpu"}};
  Environment settings = {{"SWITCHBLAS_BACKEND", route == "cuda_kernel" ? "kernel" : "cublas"}};
  if (route == "sim") settings["SWITCHBLAS_PLUGIN"] = SimulatorPath();
  return settings;
}
