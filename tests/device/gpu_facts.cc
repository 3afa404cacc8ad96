#include "tests/device/gpu_facts.h"

#include <fstream>

#include "tests/device/driver.h"
#include "tests/support/installation.h"

namespace {

// The numbers of CUdevice_attribute, so that the tests build without a toolkit.
enum { CAPABILITY_MAJOR = 75, CAPABILITY_MINOR = 76, MAX_SHARED_MEMORY_PER_BLOCK_OPTIN = 97 };

int Attribute(int attribute) {
  int device = 0;
  int value = 0;
  Driver("cuInit", 0);
  Driver("cuDeviceGet", &device, 0);
  Driver("cuDeviceGetAttribute", &value, attribute, device);
  return value;
}

// As 80 or 90.
int Capability() { return 10 * Attribute(CAPABILITY_MAJOR) + Attribute(CAPABILITY_MINOR); }

}  // namespace

// Machine code runs on its own major version, from its own minor version upward.
bool GpuRunsKernels() {
  std::ifstream architectures(Installed("libexec/switchblas/cuda_archs.txt"));
  if (!architectures) throw std::runtime_error("cuda_archs.txt is not installed");
  const int capability = Capability();
  for (int built = 0; architectures >> built;) {
    if (built >= 80 && built / 10 == capability / 10 && built <= capability) return true;
  }
  return false;
}

bool GpuRunsVariant(const std::string &variant) {
  if (!GpuRunsKernels()) return false;
  for (const char *for_hopper : {"_split_tf32", "_bulk"}) {
    if (variant.find(for_hopper) != std::string::npos) return Capability() == 90;
  }
  // The others fit in the 99 KiB of shared memory that every GPU from 8.0 on gives a block.
  return variant.rfind("d_128x128", 0) != 0 ||
         Attribute(MAX_SHARED_MEMORY_PER_BLOCK_OPTIN) >= 160 << 10;
}

int64_t GpuFreeBytes() {
  size_t unused = 0;
  size_t total = 0;
  Driver("cuMemGetInfo_v2", &unused, &total);
  return static_cast<int64_t>(unused);
}
