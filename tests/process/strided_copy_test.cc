// Series of strided copies, which threads of the CPU share. The program checks each result itself,
// and prints the number of the library's threads once they all sleep.
#include <gmock/gmock.h>

#include "tests/support/blas_program.h"
#include "tests/support/machine.h"

namespace {

class StridedCopies : public testing::Test {
 protected:
  void SetUp() override {
    if (!HasTwoCores()) GTEST_SKIP() << "this needs two cores";
  }

  std::string Threads(const std::string &manner, const Environment &environment = {}) {
    const Environment usual = {{"SWITCHBLAS_PROFILE", scratch_.Write("node.profile", profile_)},
                               {"OPENBLAS_NUM_THREADS", "2"}};
    last_ = scratch_.Run({Installed("libexec/switchblas/transpose_program"),
                          Installed("lib/libswitchblas-preload.so"), manner},
                         usual + environment);
    EXPECT_EQ(last_.status, 0) << last_.err;
    return last_.out;
  }

  std::string profile_ =
      Replaced(ThresholdProfile(9999, 5), "dgemm", "strided_copy min_size=2000\ndgemm");
  Scratch scratch_;
  Finished last_;
};

// The caller stands in for the thread of whichever core it is on, so there may be one for each.
const auto kSome = testing::MatchesRegex("([12]\n)+");

TEST_F(StridedCopies, ASeriesIsSharedInEveryPrecision) {
  EXPECT_THAT(Threads("series"), kSome);
  EXPECT_EQ(last_.err, "");
  EXPECT_THAT(Threads("series", {{"SWITCHBLAS_LOG", "summary"}}), kSome);
  EXPECT_THAT(last_.err, testing::ContainsRegex("zcopy +cpu +strided-copy +180 "));
}

TEST_F(StridedCopies, OnlySharedOnesCountInTheSaving) {
  const Environment logged = {{"SWITCHBLAS_LOG", "calls"}};
  Threads("series", logged);
  EXPECT_THAT(last_.err, testing::HasSubstr("\"saved_seconds\":"));
  Threads("pauses", logged);
  EXPECT_THAT(last_.err, testing::Not(testing::HasSubstr("\"saved_seconds\":")));
}

TEST_F(StridedCopies, CopiesWithOtherWorkBetweenThemWakeNoThread) {
  EXPECT_EQ(Threads("pauses"), "0\n");
}

TEST_F(StridedCopies, OverlappingOnesKeepTheirOrder) { EXPECT_EQ(Threads("overlap"), "0\n"); }

TEST_F(StridedCopies, AForkedChildGetsThreadsOfItsOwn) { EXPECT_THAT(Threads("fork"), kSome); }

TEST_F(StridedCopies, SeveralCallersTakeTurns) { EXPECT_THAT(Threads("threads"), kSome); }

TEST_F(StridedCopies, TheCallersLimitsHold) {
  EXPECT_EQ(Threads("series", {{"OPENBLAS_NUM_THREADS", "1"}}), "0\n");
  EXPECT_EQ(Threads("series", {{"SWITCHBLAS_COPY_THREADS", "1"}}), "0\n");
  EXPECT_EQ(Threads("series", {{"SWITCHBLAS_BACKEND", "cpu"}}), "0\n");
}

TEST_F(StridedCopies, NoneIsSharedUnlessTheTunerMeasuredAGain) {
  profile_ = Replaced(profile_, "min_size=2000", "min_size=3000");
  EXPECT_EQ(Threads("series"), "0\n");
  profile_ = ThresholdProfile(9999, 5);
  EXPECT_EQ(Threads("series"), "0\n");
}

}  // namespace
