#include "tests/device/program.h"

#include <dlfcn.h>

#include "tests/device/driver.h"
#include "tests/support/installation.h"

extern "C" {
#include "tests/sim/control.h"
}

namespace {

class SimulatedProgram : public Program {
  void CopyLater(void *to, const void *from, size_t bytes) override {
    sim_->copy_later(to, from, bytes);
  }

  std::shared_ptr<char> AllocateKnown(residence where, size_t bytes, int device) override {
    return {static_cast<char *>(sim_->allocate(where, device, bytes)), sim_->release};
  }

  void CopyNow(void *to, const void *from, size_t bytes) override {
    sim_->copy_later(to, from, bytes);
    sim_->wait();
  }

  const sim_program *sim_ = reinterpret_cast<const sim_program *(*)()>(
      dlsym(dlopen(SimulatorPath().c_str(), RTLD_NOW), "switchblas_device_program"))();
};

class CudaProgram : public Program {
 public:
  CudaProgram() {
    void *context = nullptr;
    Driver("cuInit", 0);
    Driver("cuDevicePrimaryCtxRetain", &context, 0);
    Driver("cuCtxSetCurrent", context);
    Driver("cuMemAlloc_v2", &ballast_, ballast_bytes);
  }

 private:
  static constexpr size_t ballast_bytes = 1 << 30;

  void CopyLater(void *to, const void *from, size_t bytes) override {
    for (int i = 0; i < 50; i++) Driver("cuMemsetD8Async", ballast_, 0, ballast_bytes, nullptr);
    Driver("cuMemcpyAsync", to, from, bytes, nullptr);
  }

  std::shared_ptr<char> AllocateKnown(residence where, size_t bytes, int) override {
    char *memory = nullptr;
    if (where == RESIDES_PINNED) Driver("cuMemHostAlloc", &memory, bytes, 0);
    if (where == RESIDES_MANAGED) Driver("cuMemAllocManaged", &memory, bytes, 1);
    if (where == RESIDES_ON_DEVICE) Driver("cuMemAlloc_v2", &memory, bytes);
    return {memory, [where](char *data) {
              Driver(where == RESIDES_PINNED ? "cuMemFreeHost" : "cuMemFree_v2", data);
            }};
  }

  void CopyNow(void *to, const void *from, size_t bytes) override {
    Driver("cuMemcpy", to, from, bytes);
    Driver("cuCtxSynchronize");
  }

  void *ballast_ = nullptr;
};

}  // namespace

Program &Program::For(const std::string &route) {
  if (route == "sim") {
    static SimulatedProgram simulated;
    return simulated;
  }
  static CudaProgram real;
  return real;
}

std::shared_ptr<char> Program::Allocate(residence where, size_t bytes, int device) {
  if (where == RESIDES_PAGEABLE || bytes == 0)
    return {static_cast<char *>(malloc(bytes + 1)), free};
  return AllocateKnown(where, bytes, device);
}

void Program::Copy(void *to, const void *from, size_t bytes) {
  if (bytes > 0) CopyNow(to, from, bytes);
}
