// What the CUDA variants accept. This needs the plugin, but no GPU.
#include <gmock/gmock.h>

#include <filesystem>

#include "tests/device/device.h"
#include "tests/support/installation.h"

namespace {

class KernelLimits : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(Installed("lib/switchblas/device-cuda.so"))) {
      GTEST_SKIP() << "built without CUDA";
    }
    api_ = PluginFor("cuda");
    ASSERT_NE(api_, nullptr);
  }

  bool CanRun(const char *variant, const call &resident) const {
    const int kernel = text_find(variant, api_->kernels);
    EXPECT_GE(kernel, 0) << variant;
    return kernel >= 0 && api_->can_run(nullptr, kernel, &resident);
  }

  bool CanRun(const char *variant, const char *words) const {
    return CanRun(variant, ToCall(words));
  }

  std::string Chosen(const plan &given, const std::string &words) const {
    const call resident = ToCall(words);
    return engine_name(api_, engine_choose(api_, nullptr, &given, &resident).kernel);
  }

  const device_api *api_ = nullptr;
};

TEST_F(KernelLimits, SomeVariantTakesEveryCall) {
  const plan forced = {BACKEND_KERNEL};
  for (const std::string &routine : AllRoutines()) {
    for (const char *sizes : {" n=1", " n=129", " n=4096", " n=70001", " n=9 lda=2147483647"}) {
      EXPECT_EQ(Chosen(forced, routine + sizes).substr(0, 2), routine.substr(0, 1) + "_")
          << routine << sizes;
    }
  }
  for (const char *words : {"sgemm m=2147483647 n=2 k=2", "sgemm m=2 n=2147483647 k=2",
                            "sgemm m=2 n=2 k=2147483647", "strsm m=2 n=2147483647"}) {
    EXPECT_THAT(Chosen(forced, words), testing::StartsWith("s_")) << words;
  }
}

TEST_F(KernelLimits, WideLoadsNeedAlignedPointersAndColumns) {
  EXPECT_TRUE(CanRun("d_128x64", "dgemm n=99 lda=100 ldb=100"));
  EXPECT_FALSE(CanRun("d_128x64", "dgemm n=99 lda=100 ldb=101"));
  alignas(16) static char memory[16];
  call shifted = ToCall("dgemm n=64");
  shifted.operands[OPERAND_A].data = memory + 8;
  EXPECT_FALSE(CanRun("d_128x64", shifted));
  EXPECT_TRUE(CanRun("d_128x64_element", shifted));
  shifted.operands[OPERAND_A].data = memory + 4;
  EXPECT_FALSE(CanRun("d_general", shifted));
}

TEST_F(KernelLimits, TheFastIndexEndsAt31Bits) {
  EXPECT_TRUE(CanRun("d_128x64", "dgemm n=2 lda=2147483644"));
  for (const char *words : {"dgemm n=2 lda=2147483646", "dgemm n=2 ldb=2147483646",
                            "dgemm n=2 ldc=2147483646", "dsyrk n=46342 k=2"}) {
    EXPECT_FALSE(CanRun("d_128x64", words)) << words;
    EXPECT_TRUE(CanRun("d_general", words)) << words;
  }
}

TEST_F(KernelLimits, FullTilesAndTexturesHaveTheirOwn) {
  EXPECT_TRUE(CanRun("s_128x64_full", "sgemm m=256 n=64 k=48"));
  for (const char *words :
       {"sgemm m=192 n=64 k=48", "sgemm m=256 n=96 k=48", "sgemm m=256 n=64 k=40", "ssyrk n=256"}) {
    EXPECT_FALSE(CanRun("s_128x64_full", words)) << words;
  }
  EXPECT_TRUE(CanRun("s_64x64_texture", "sgemm n=8191"));
  EXPECT_FALSE(CanRun("s_64x64_texture", "sgemm n=16385"));
}

TEST_F(KernelLimits, NoRuleOrSettingGetsAVariantThatDoesNotFit) {
  rule rules[2];
  error cause;
  char fast[] = "any use=s_split_tf32";
  char full[] = "any use=s_128x64_full";
  ASSERT_TRUE(rule_parse(fast, &rules[0], &cause) && rule_parse(full, &rules[1], &cause));
  plan given = {BACKEND_GPU, "s_split_tf32", false, rules, 2};
  EXPECT_EQ(Chosen(given, "sgemm n=1024"), "s_128x64_full");
  EXPECT_EQ(Chosen(given, "sgemm n=1020"), "cublas");
  EXPECT_EQ(Chosen(given, "dgemm n=1024"), "cublas");
  EXPECT_EQ(Chosen(given, "strsm n=1024"), "cublas");
  given.fast_math = true;
  EXPECT_EQ(Chosen(given, "sgemm n=1020"), "s_split_tf32");
  EXPECT_NE(Chosen({BACKEND_KERNEL}, "sgemm n=8192"), "s_split_tf32");
  EXPECT_EQ(Chosen({BACKEND_KERNEL, nullptr, true}, "sgemm n=8192"), "s_split_tf32");
}

}  // namespace
