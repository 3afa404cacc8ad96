// What the driver's and the control groups' files say about a node.
#include <gtest/gtest.h>

#include <climits>

#include "tests/support/process.h"

extern "C" {
#include "src/base/text.h"
#include "src/topology/topology.h"
}

namespace {

TEST(Topology, UnlikeOrDividedCardsHaveNoOneName) {
  Scratch driver;
  auto add_card = [&driver](const std::string &minor, const std::string &model) {
    driver.Write("gpus/0000:0" + minor + ":00.0/information",
                 "Model: \t\t " + model + "\nIRQ: \t 9\nDevice Minor: \t " + minor + "\n");
    driver.Write("capabilities/gpu" + minor + "/mig/.empty", "");
  };
  auto name = [&driver] {
    char found[128];
    const bool is_certain = topology_name_gpu(driver.Path().c_str(), found, sizeof found);
    return std::string(found) + (is_certain ? "" : "?");
  };
  const char *visible = getenv("CUDA_VISIBLE_DEVICES");
  if (visible && text_starts_with(visible, "MIG-")) GTEST_SKIP() << "on a MIG instance";
  EXPECT_EQ(name(), "unknown");
  add_card("0", "NVIDIA H200 NVL");
  add_card("1", "NVIDIA H200 NVL");
  EXPECT_EQ(name(), "NVIDIA H200 NVL");
  add_card("2", "NVIDIA H200");
  EXPECT_EQ(name(), "NVIDIA H200 NVL + NVIDIA H200?");
  driver.Write("capabilities/gpu2/mig/gi1/access", "");
  EXPECT_EQ(name(), "NVIDIA H200 NVL + NVIDIA H200 MIG?");
}

TEST(Topology, TheTightestQuotaOfAGroupAndItsAncestorsCounts) {
  Scratch root;
  auto quota = [&root](std::string membership) {
    return topology_quota(root.Path().c_str(), membership.data());
  };
  root.Write("job/cpu.max", "450000 100000\n");
  root.Write("job/step/cpu.max", "max 100000\n");
  root.Write("cpu/old/cpu.cfs_quota_us", "50000\n");
  root.Write("cpu/old/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(quota("0::/job/step\n"), 4);
  EXPECT_EQ(quota("3:cpuset:/old\n0::/\n"), INT_MAX);
  EXPECT_EQ(quota("2:cpu,cpuacct:/old\n"), 1);
}

}  // namespace
