// Every in-house variant against the oracle, on operands that lie on the device as no staged tile
// would. Whatever a variant says that it can run must be right. The simulator checks only this
// file.
#include <gmock/gmock.h>

#include <cstring>
#include <map>
#include <memory>
#include <sstream>

#include "tests/device/device.h"
#include "tests/device/gpu_facts.h"

namespace {

using RouteAndName = std::tuple<std::string, std::string>;

// Many variants meet the same problem, and working out its answer takes longer than they do.
const Problem &FreshProblem(const Case &described) {
  struct Kept {
    std::unique_ptr<Problem> problem;
    std::vector<char> output;
  };
  static std::map<std::string, Kept> kept;
  std::ostringstream key;
  key << described << described.padding;
  auto &[problem, output] = kept[key.str()];
  if (!problem) {
    problem = std::make_unique<Problem>(described);
    output.assign(problem->c.data, problem->c.data + problem->c.span_bytes());
  }
  std::memcpy(problem->c.data, output.data(), output.size());
  return *problem;
}

class Variant : public testing::TestWithParam<RouteAndName> {
 protected:
  void SetUp() override {
    const auto &[route, variant] = GetParam();
    device_ = TestDevice::For(route);
    if (!device_) GTEST_SKIP() << "no GPU";
    if (route == "cuda" && !GpuRunsVariant(variant)) GTEST_SKIP() << "not for this GPU";
    kernel_ = device_->Find(variant);
    for (const std::string &routine : AllRoutines()) {
      const call whole = ToCall(routine + " n=128");
      if (device_->state.api->can_run(device_->state.device, kernel_, &whole))
        routines_.push_back(routine);
    }
    ASSERT_FALSE(routines_.empty())
        << "the variant takes no routine. " << device_->state.properties.without_kernels;
  }

  bool Has(const char *trait) const {
    return device_->Describe(kernel_).find(trait) != std::string::npos;
  }

  // Runs each of the variant's routines, with all flags or with the first and the last set of them,
  // and returns how many calls it took.
  int Sweep(std::array<int, 3> sizes, int padding, Placement placement = {},
            bool all_flags = true) {
    int taken = 0;
    for (const std::string &routine : routines_) {
      std::vector<Case> cases = AllFlags(routine, sizes[0], sizes[1], sizes[2]);
      if (!all_flags) cases = {cases.front(), cases.back()};
      for (size_t i = 0; i < cases.size() && !HasFailure(); i++) {
        cases[i].padding = padding;
        if (i % 3 == 1) cases[i].beta = 0;
        const Problem &problem = FreshProblem(cases[i]);
        if (!device_->Run(ToCall(problem), kernel_, placement)) continue;
        EXPECT_TRUE(problem.Check());
        taken++;
      }
    }
    return taken;
  }

  TestDevice *device_ = nullptr;
  int kernel_ = 0;
  std::vector<std::string> routines_;
};

auto AllOf(const std::string &route) {
  return testing::Combine(testing::Values(route), testing::ValuesIn(VariantsOf(route)));
}

std::string NameOf(const testing::TestParamInfo<RouteAndName> &info) {
  return std::get<1>(info.param);
}

INSTANTIATE_TEST_SUITE_P(sim, Variant, AllOf("sim"), NameOf);
INSTANTIATE_TEST_SUITE_P(cuda, Variant, AllOf("cuda"), NameOf);

// The padding makes each leading dimension a multiple of 4, so a wide load can straddle an edge.
TEST_P(Variant, RaggedSizes) {
  const bool takes_ragged = !Has("full tiles only");
  EXPECT_EQ(Sweep({149, 137, 85}, 3) > 0, takes_ragged);
  EXPECT_EQ(Sweep({2, 6, 34}, 2) > 0, takes_ragged);
  EXPECT_EQ(Sweep({263, 19, 35}, 1, {0, true}) > 0, takes_ragged);
  Sweep({1, 1, 1}, 3);
}

TEST_P(Variant, WholeTiles) { EXPECT_GT(Sweep({128, 256, 128}, 0), 0); }

TEST_P(Variant, ALongInnerDimension) {
  EXPECT_GT(Sweep({13, 9, 4001}, 3, {}, false) + Sweep({128, 128, 768}, 0, {}, false), 0);
}

// Blocks take several tiles each, and then runs of stages that begin and end within tiles.
TEST_P(Variant, MoreTilesThanFitOneWave) {
  if (!Has("bulk")) GTEST_SKIP() << "only a bulk variant shares its last wave";
  routines_ = {"dgemm", "dsyrk"};
  EXPECT_GT(Sweep({1542, 2050, 6}, 2, {}, false), 0);
  EXPECT_GT(Sweep({770, 646, 330}, 0, {}, false), 0);
}

TEST_P(Variant, UnalignedPointersAndColumns) {
  const bool needs_alignment = Has("wide loads") && routines_[0][0] != 'z';
  EXPECT_EQ(Sweep({128, 128, 64}, 1, {}, false) == 0, needs_alignment);
  EXPECT_EQ(Sweep({128, 128, 64}, 0, {1}, false) == 0, needs_alignment);
  Sweep({149, 137, 85}, 0, {1});
}

// Just inside the limits of a texture and of 32-bit offsets, and then beyond them.
TEST_P(Variant, HugeStrides) {
  const int64_t largest = device_->LargestSpan(ToCall(routines_[0] + " n=1").precision);
  auto taken = [&](int64_t span) {
    const Placement spread = {0, false, span};
    return Sweep({128, 128, 128}, 0, spread, false) + Sweep({47, 45, 46}, 0, spread, false);
  };
  EXPECT_GT(taken(1 << 27), 0);
  EXPECT_TRUE(taken(INT32_MAX) > 0 || Has("texture"));
  if (largest < int64_t{17} << 27) GTEST_SKIP() << "too little memory for offsets beyond 32 bits";
  EXPECT_EQ(taken(largest) == 0, Has("32-bit index"));
}

// For compute-sanitizer: whole and edge tiles, more stages than fit at once, and a split k.
TEST_P(Variant, Small) {
  routines_.resize(std::min<size_t>(routines_.size(), 2));
  if (routines_[0].substr(1) == "gemm" && !Has("64-bit")) routines_.resize(1);
  const std::array<int, 3> ragged = {133, 133, 77};
  const std::array<int, 3> whole = {128, 128, 80};
  EXPECT_GT(
      Sweep(Has("full tiles only") ? whole : ragged, Has("full tiles only") ? 0 : 3, {}, false), 0);
  Sweep({9, 5, 1025}, 3, {}, false);
}

}  // namespace
