// A fixture for tests that drive the simulated device and the CPU library directly.
#ifndef TESTS_DEVICE_SIMULATED_H_
#define TESTS_DEVICE_SIMULATED_H_

#include <dlfcn.h>
#include <gtest/gtest.h>

#include "tests/support/installation.h"

extern "C" {
#include "src/offload/offload.h"
#include "tests/sim/control.h"
}

class SimulatedTest : public testing::Test {
 protected:
  void SetUp() override {
    error cause;
    api_ = plugin_load(SimulatorPath().c_str(), &cause);
    ASSERT_NE(api_, nullptr) << cause.text;
    ASSERT_TRUE(cpu_blas_open("libopenblas.so.0", SPELLING_PLAIN, &cpu_, &cause)) << cause.text;
    void *plugin = dlopen(SimulatorPath().c_str(), RTLD_NOW);
    sim_ = reinterpret_cast<sim_control *(*)()>(dlsym(plugin, "switchblas_device_control"))();
  }

  const device_api *api_ = nullptr;
  sim_control *sim_ = nullptr;
  cpu_blas cpu_ = {};
};

#endif  // TESTS_DEVICE_SIMULATED_H_
