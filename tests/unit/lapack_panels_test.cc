// LU, Cholesky, their solves and QR by panels, in core and out of core.
#include "tests/device/device.h"
#include "tests/device/lapack_offload.h"

namespace {

struct Case {
  const char *words;
  int64_t width;      // Forced, or 0.
  int64_t kibibytes;  // Of GPU memory, or 0 for plenty.
};

void PrintTo(const Case &one, std::ostream *out) { *out << one.words << ", " << one.kibibytes; }

class Panels : public LapackOffload {
 protected:
  void Pose(const Case &one) {
    plan_.forced_tile = one.width;
    if (one.kibibytes) capacity_ = one.kibibytes * KIB;
    Bind(one.words);
    Reopen();
  }

  // Runs the bound call as it stands, and has the CPU finish it.
  offload Finish() {
    offload result;
    offload_run(&gpu_, &workload_.call, &plan_, &result);
    if (result.status != OFFLOAD_DONE) offload_recover(&cpu_, &workload_.call, &result);
    return result;
  }

  int64_t Info() const { return lapack_integer(&workload_.call, workload_.call.lapack.info, 0); }
};

class EachCase : public Panels, public testing::WithParamInterface<Case> {};

INSTANTIATE_TEST_SUITE_P(
    InCore, EachCase,
    testing::Values(Case{"dgetrf n=70 lda=73", 24}, Case{"cgetrf m=90 n=40", 16},
                    Case{"zgetrf m=30 n=70", 20}, Case{"sgesv n=60 k=9", 25}, Case{"sgetrf n=4", 1},
                    Case{"dgetrf m=3000 n=4", 2}, Case{"zpotrf n=70 lda=71", 30},
                    Case{"zpotrf n=110 uplo=U", 48}, Case{"spotrf n=4 uplo=U", 1},
                    Case{"dposv n=50 k=9 uplo=U", 20}));

INSTANTIATE_TEST_SUITE_P(
    OutOfCore, EachCase,
    testing::Values(Case{"dgetrf n=96", 0, 76}, Case{"zgetrf m=20 n=150", 0, 56},
                    Case{"sgesv n=80 k=70", 0, 48}, Case{"zgetrs n=40 k=80 transa=C", 0, 64},
                    Case{"cgetrs n=40 k=80 transa=T", 0, 34}, Case{"dpotrf n=96", 0, 76},
                    Case{"cpotrf n=96 uplo=U", 0, 76}, Case{"zposv n=48 k=70 uplo=U", 0, 84},
                    Case{"dpotrs n=40 k=90", 0, 36}, Case{"dtrtrs n=40 k=90 uplo=U diag=U", 0, 36},
                    Case{"dgeqrf n=128 lda=131", 0, 160}, Case{"zgeqrf m=40 n=100", 0, 200},
                    Case{"cgeqrf m=150 n=81", 0, 170}));

TEST_P(EachCase, FinishesOnTheGpuWithoutACopyOnTheHost) {
  Pose(GetParam());
  EXPECT_EQ(RunAndVerify().status, OFFLOAD_DONE);
  EXPECT_LE(sim_->peak_device_bytes, capacity_);
  EXPECT_EQ(gpu_.journal.bytes, 0);
}

TEST_P(EachCase, EndsRightWhicheverOperationFails) {
  Pose(GetParam());
  EXPECT_GT(SweepFailures(), 0);
}

// The first panel's failure leaves the call whole, and so for the next method if that fits.
TEST_P(EachCase, EndsRightWhicheverStepIsWrong) {
  Pose(GetParam());
  ASSERT_EQ(RunAndVerify().status, OFFLOAD_DONE);
  const int64_t steps = sim_->solver_steps;
  int resumed = 0;
  for (int64_t at = 1; at <= steps; at++) {
    SCOPED_TRACE(at);
    Reopen();
    sim_->wrong_at = at;
    const offload result = RunAndVerify();
    EXPECT_TRUE(result.status != OFFLOAD_DONE || sim_->solver_steps != steps);
    resumed += result.committed > 0;
  }
  EXPECT_GT(resumed, 0);
}

TEST_F(Panels, TheCpuTakesOverAtThePanelWithABadPivot) {
  for (const Case &one :
       {Case{"dpotrf n=96", 32}, Case{"zpotrf n=96 uplo=U", 32}, Case{"dposv n=96 k=2", 32, 76}}) {
    SCOPED_TRACE(one.words);
    Pose(one);
    const double large = 1e3;
    workload_.call.uplo == PART_LOWER ? Set(70, 69, large) : Set(69, 70, large);
    const std::string before = Operands();
    const offload result = Finish();
    EXPECT_EQ(result.status, OFFLOAD_UNSUITED);
    EXPECT_GT(result.gpu_share, 0.5);
    EXPECT_FALSE(offload_was_wasted(&result));
    EXPECT_EQ(Info(), 71);
    const size_t right_sides = call_span_bytes(&workload_.call, OPERAND_A);
    EXPECT_TRUE(Operands().substr(right_sides) == before.substr(right_sides));
  }
}

TEST_F(Panels, AZeroColumnGetsTheCpuLibrarysInfo) {
  for (const Case &one : {Case{"dgetrf n=96", 32}, Case{"dgetrf n=96", 32, 76}}) {
    Pose(one);
    for (int64_t i = 0; i < 96; i++) Set(i, 70, 0);
    EXPECT_GT(Finish().gpu_share, 0.5);
    EXPECT_EQ(Info(), 71);
  }
}

// Only the CPU library's own order of operations makes such a pivot exactly 0.
TEST_F(Panels, EqualRowsLeaveTheMatrixWholeForTheCpu) {
  Pose({"dgetrf n=96", 32});
  for (int64_t j = 0; j < 96; j++) {
    for (int64_t i : {5, 80}) Set(i, j, 1.0 / static_cast<double>(j + 3));
  }
  const std::string before = Operands();
  EXPECT_EQ(Try(), OFFLOAD_UNSUITED);
  EXPECT_TRUE(Operands() == before);
}

TEST_F(Panels, ZeroRowsInTheFirstPanelAloneDoNotCostTheGpu) {
  Pose({"dgetrf n=96", 32});
  for (int64_t j = 0; j < 96; j++) {
    for (int64_t i = 0; i < 96; i++) Set(i, j, i == j);
  }
  EXPECT_EQ(Try(), OFFLOAD_DONE);
}

TEST_F(Panels, ACallThatCrampedMemoryWouldSlowTooMuchStaysOnTheCpu) {
  Pose({"dgetrf n=200", 0, 160});
  ASSERT_EQ(RunAndVerify().status, OFFLOAD_DONE);
  plan_.slowdown_limit = 3;
  EXPECT_EQ(RunAndVerify().status, OFFLOAD_NO_MEMORY);
}

TEST_F(Panels, NothingIsCommittedEarlyIfTheCpuCouldNotResume) {
  Pose({"dgetrf n=96", 32, 76});
  plan_.cpu_lacks_solvers = true;
  EXPECT_EQ(RunAndVerify().status, OFFLOAD_NO_MEMORY);
}

using CudaPanels = Panels;

TEST_F(CudaPanels, FinishAtTheirDefaultWidths) {
  TestDevice *tested = TestDevice::For("cuda");
  if (!tested) GTEST_SKIP() << "no GPU";
  plan_.staging = staging_default(4);
  for (const int64_t capacity : {24 * MIB, GIB}) {
    tested->state.capacity = capacity;
    for (const char *words :
         {"dgetrf n=5100", "cgetrf m=5100 n=5400", "sgesv n=7200 k=2000", "zpotrf n=3600",
          "cpotrf n=5300 uplo=U", "dposv n=5200 k=900 uplo=U", "zgetrs n=1500 k=700 transa=C",
          "strtrs n=3000 k=5 uplo=U diag=U", "dgeqrf m=3100 n=2000", "cgeqrf m=1500 n=3000"}) {
      offload result;
      offload_run(&tested->state, &Bind(words), &plan_, &result);
      offload_discard(&result);
      EXPECT_EQ(result.status, OFFLOAD_DONE) << words << ": " << result.error.text;
      EXPECT_TRUE(workload_verify(&workload_)) << words;
    }
  }
}

}  // namespace
