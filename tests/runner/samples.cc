// Input for run_tests_test.sh, not tests of their own: one case for each way that a test can end.
#include <gtest/gtest.h>
#include <unistd.h>

#include "tests/support/gpu_mark.h"

namespace {

TEST(Cuda, PassesOnGpu) { MarkTestAsOnGpu(); }

TEST(Cuda, SkipsAfterFindingAGpu) {
  MarkTestAsOnGpu();
  GTEST_SKIP();
}

TEST(Cuda, PassesWithoutGpu) { SUCCEED(); }

TEST(Cuda, Skips) { GTEST_SKIP(); }

TEST(Cuda, Fails) { FAIL() << "the sample's complaint"; }

TEST(Cuda, ExitsEarly) { _exit(0); }

}  // namespace
