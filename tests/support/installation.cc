#include "tests/support/installation.h"

#include <cstdlib>
#include <filesystem>

#include "tests/support/gpu_mark.h"

namespace fs = std::filesystem;

std::string Installed(const std::string &relative) {
  // Installed test programs lie in PREFIX/libexec/switchblas.
  static const fs::path prefix =
      std::getenv("TEST_SRCDIR")
          ? fs::canonical("tests/installation/lib/switchblas/device-sim.so")
                .parent_path()
                .parent_path()
                .parent_path()
          : fs::canonical("/proc/self/exe").parent_path().parent_path().parent_path();
  return prefix / relative;
}

// Processes with the same plugin count each other, so each of Bazel's tests names it in its own
// way.
std::string SimulatorPath() {
  static const std::string path =
      std::getenv("TEST_SRCDIR")
          ? fs::absolute("tests/installation/lib/switchblas/device-sim.so").string()
          : Installed("lib/switchblas/device-sim.so");
  return path;
}

bool HasGpu() {
  const char *visible = std::getenv("CUDA_VISIBLE_DEVICES");
  const bool has_gpu = fs::exists("/dev/nvidiactl") && (!visible || *visible) &&
                       fs::exists(Installed("lib/switchblas/device-cuda.so"));
  if (has_gpu) MarkTestAsOnGpu();
  return has_gpu;
}
