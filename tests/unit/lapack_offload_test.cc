// LAPACK's methods on the simulated device: their checks, and recovery from every failure.
#include "tests/device/lapack_offload.h"

#include <sys/resource.h>

#include <fstream>

#include "tests/device/random_call.h"
#include "tests/support/blas.h"

extern "C" {
#include "tuner/workload/shapes.h"
}

namespace {

class EachRoutine : public LapackOffload, public testing::WithParamInterface<std::string> {
 protected:
  void BindOfOrder(int order, bool is_lighter) {
    Bind(shape_of_lapack(routine_find(GetParam().c_str()), order, is_lighter));
  }

  int64_t HarmlessSteps() const {
    const auto problem = call_family(&workload_.call)->tuning.problem;
    const bool is_svd = problem == PROBLEM_SINGULAR_VALUES || problem == PROBLEM_SHORTEST_SOLUTION;
    return is_svd && precision_is_double(workload_.call.precision) ? kSvdConditionSteps : 0;
  }
};

INSTANTIATE_TEST_SUITE_P(LapackOffload, EachRoutine, testing::ValuesIn(RoutinesOf(LEVEL_LAPACK)),
                         ParameterAsName);

// Of one element of the result, all but the last quarter of the bits are right.
TEST_P(EachRoutine, RejectsASlightlyWrongResultAndLeavesTheInputWhole) {
  for (bool is_lighter : {false, true}) {
    BindOfOrder(40, is_lighter);
    const std::string before = Operands();
    Reopen();
    sim_->wrong_step = 1;
    sim_->wrong_bits = precision_is_double(workload_.call.precision) ? 38 : 11;
    // Near the identity, an error in an eigenvector makes a much smaller residual.
    if (call_family(&workload_.call)->tuning.problem == PROBLEM_GENERAL_EIGENVALUES)
      sim_->wrong_bits -= 2;
    EXPECT_EQ(Try(), OFFLOAD_CHECK_FAILED) << is_lighter;
    EXPECT_TRUE(Operands() == before);
  }
}

TEST_P(EachRoutine, NoticesAnyOneWrongStep) {
  for (bool is_lighter : {false, true}) {
    BindOfOrder(40, is_lighter);
    Reopen();
    ASSERT_EQ(RunAndVerify().status, OFFLOAD_DONE);
    const int64_t steps = sim_->solver_steps;
    for (int64_t at = 1; at <= steps; at++) {
      Reopen();
      sim_->wrong_at = at;
      const offload_status status = RunAndVerify().status;
      const bool has_next_method = call_family(&workload_.call)->methods[1];
      EXPECT_EQ(status, has_next_method ? OFFLOAD_DONE : OFFLOAD_CHECK_FAILED) << at;
      EXPECT_TRUE(!has_next_method || at <= HarmlessSteps() || sim_->solver_steps > steps) << at;
    }
  }
}

TEST_P(EachRoutine, StaysOnTheCpuWithTooLittleMemory) {
  BindOfOrder(100, false);
  Reopen(16 * KIB);
  EXPECT_EQ(RunAndVerify().status, OFFLOAD_NO_MEMORY);
}

class EachShape : public LapackOffload, public testing::WithParamInterface<const char *> {};

// The columns of the last three travel in several parts each.
INSTANTIATE_TEST_SUITE_P(
    LapackOffload, EachShape,
    testing::Values("dgetrf n=90 lda=93", "cgetrf m=120 n=50", "zgetrf m=30 n=120",
                    "zgetrs n=50 k=70 transa=C", "sgesv n=100 k=90", "zpotrf n=70 lda=71",
                    "cpotrf n=90 uplo=U", "dposv n=70 k=60 uplo=U", "dpotrs n=60 k=90",
                    "dgeqrf m=110 n=60", "zgeqrf m=30 n=110", "zungqr m=70 n=50 k=30",
                    "sorgqr n=110", "ctrtrs n=60 k=90 transa=C diag=U", "dtrtri n=90",
                    "ztrtri n=70 uplo=U", "strtri n=130 uplo=U diag=U", "dgetrf m=5000 n=4",
                    "zgeqrf m=4000 n=3", "dorgqr m=3000 n=4 k=3"));

TEST_P(EachShape, IsResumedFromTheColumnsThatArrivedWithoutACopy) {
  Bind(GetParam());
  EXPECT_GT(SweepFailures(), 0);
  Reopen();
  RunAndVerify();
  EXPECT_EQ(gpu_.journal.bytes, 0);
}

TEST_F(LapackOffload, ACallThatCannotBeResumedIsUndone) {
  for (const char *words :
       {"zgetri n=60", "dsyevd n=80 jobz=V", "cheev n=80 jobz=V uplo=U",
        "zhegvd n=50 jobz=V itype=3", "dsygvx n=80 jobz=V range=I il=3", "dgesdd m=90 n=40 jobz=O",
        "cgesvd m=30 n=70 jobu=O jobvt=A", "dgelsd m=50 n=20 k=60"}) {
    SCOPED_TRACE(words);
    Bind(words);
    EXPECT_EQ(SweepFailures(), 0);
  }
  plan_.cpu_lacks_solvers = true;
  Bind("dgesv n=80 k=40");
  EXPECT_EQ(SweepFailures(), 0);
}

TEST_F(LapackOffload, SoAreSubsetsInversesAndReflections) {
  for (const char *words :
       {"dsyevr n=60 jobz=V", "cheevx n=50 jobz=V range=V", "ssygv n=70 jobz=V itype=2",
        "zhegst n=50 uplo=U", "zpotri n=60", "dormqr m=70 n=60 k=20 side=R", "dgels m=90 n=50 k=40",
        "cgels m=40 n=80 k=50"}) {
    SCOPED_TRACE(words);
    Bind(words);
    EXPECT_EQ(SweepFailures(), 0);
  }
}

TEST_F(LapackOffload, SoAreGeneralEigenproblemsIndefiniteSystemsAndEstimates) {
  for (const char *words :
       {"dgeev n=50 jobvr=V", "cgeev n=20", "dgeevx n=48 jobvr=V", "dsytrf n=70",
        "zsytrs n=30 k=50 uplo=U", "csysv n=50 k=40", "dgecon n=20", "zpocon n=20",
        "dgelss m=50 n=20 k=60", "dgeqrt m=70 n=50 nb=8"}) {
    SCOPED_TRACE(words);
    Bind(words);
    EXPECT_EQ(SweepFailures(), 0);
  }
}

// The tuner's shapes, which the tests above take, reach only one branch of each.
TEST_F(LapackOffload, EachBranchOfAMethodNoticesAnyOneWrongStep) {
  for (const char *words :
       {"zunmqr m=30 n=20 k=9 transa=C", "dormqr m=30 n=20 k=9 side=R",
        "cunmqr m=20 n=30 k=9 side=R transa=C", "dgels m=20 n=30 k=4", "zgels m=20 n=30 transa=C",
        "sgels m=30 n=20 k=2 transa=T", "dtrtri n=30 diag=U", "ztrtrs n=30 diag=U transa=T",
        "dsygst n=30 itype=2", "dgecon n=30 norm=I", "zgeqrt m=20 n=30 nb=7",
        "dgeqrt m=30 n=20 nb=1"}) {
    Bind(words);
    Reopen();
    ASSERT_EQ(RunAndVerify().status, OFFLOAD_DONE) << words;
    ASSERT_GT(sim_->solver_steps, 0) << words;
    for (int64_t at = sim_->solver_steps; at > 0; at--) {
      Reopen();
      sim_->wrong_at = at;
      EXPECT_EQ(RunAndVerify().status, OFFLOAD_CHECK_FAILED) << words << ", step " << at;
    }
  }
}

TEST_F(LapackOffload, AWrongStepSparesOrdinaryCallsOfTheBlas) {
  sim_->wrong_step = 1;
  Bind("dtrtrs n=30");
  ASSERT_EQ(Try(), OFFLOAD_CHECK_FAILED);
  Bind("dtrsm n=30");
  ASSERT_EQ(Try(), OFFLOAD_DONE);
  EXPECT_TRUE(workload_verify(&workload_));
}

TEST_F(LapackOffload, TheCopyGoesInTheCallersWorkspaceOrIsFreedAfterTheCall) {
  plan_.staging = staging_default(2);
  Reopen(16 * MIB);
  Bind("dsyevd n=200 jobz=V");
  ASSERT_EQ(Try(), OFFLOAD_DONE);
  EXPECT_EQ(gpu_.journal.bytes, 0);
  Bind("dsyev n=200 jobz=V");
  ASSERT_EQ(Try(), OFFLOAD_DONE);
  EXPECT_GT(gpu_.journal.bytes, 0) << "a small one is kept";
  plan_.cpu_lacks_solvers = true;
  Bind("dgetrf m=20000 n=40");
  ASSERT_EQ(Try(), OFFLOAD_DONE);
  EXPECT_EQ(gpu_.journal.bytes, 0);
}

#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)  // They map as they go.
TEST_F(LapackOffload, ACallThatNeedsACopyStaysOnTheCpuWithoutRoomForIt) {
  plan_.staging = staging_default(1);
  Reopen(64 * MIB);
  Bind("dgetrs n=8 k=400000");
  ASSERT_EQ(Try(), OFFLOAD_DONE);  // Takes all the memory that needs no copy.
  const std::string before = Operands();
  plan_.cpu_lacks_solvers = true;
  rlimit usual;
  getrlimit(RLIMIT_AS, &usual);
  rlim_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  const rlimit tight = {pages * getpagesize() + 24 * MIB + MIB / 2, usual.rlim_max};
  setrlimit(RLIMIT_AS, &tight);
  offload result;
  offload_run(&gpu_, &workload_.call, &plan_, &result);
  setrlimit(RLIMIT_AS, &usual);
  offload_discard(&result);
  EXPECT_EQ(result.status, OFFLOAD_NO_MEMORY);
  EXPECT_TRUE(Operands() == before);
}
#endif

TEST_F(LapackOffload, EigenpairsThatComeOutOfOrderAreSorted) {
  for (const char *words :
       {"dsyevd n=30", "zheev n=30 jobz=V", "dsygvx n=30 jobz=V range=I il=2 iu=5",
        "dgesdd m=20 n=30 jobz=A", "cgesvd n=30 jobu=S"}) {
    Bind(words);
    Reopen();
    sim_->disorders_values = 1;
    EXPECT_EQ(RunAndVerify().status, OFFLOAD_DONE) << words;
  }
}

TEST_F(LapackOffload, GeevNormalisesItsVectorsAndRejectsMisplacedPairs) {
  for (const auto &[words, fault, status] :
       {std::tuple{"dgeev n=30 jobvr=V", SIM_GEEV_STRETCHES_VECTORS, OFFLOAD_DONE},
        {"cgeev n=30 jobvr=V", SIM_GEEV_STRETCHES_VECTORS, OFFLOAD_DONE},
        {"zgeev n=30", SIM_GEEV_REPEATS_A_PAIR, OFFLOAD_CHECK_FAILED},
        {"sgeev n=30", SIM_GEEV_REVERSES_CONJUGATES, OFFLOAD_CHECK_FAILED}}) {
    Bind(words);
    Reopen();
    sim_->geev_fault = fault;
    EXPECT_EQ(RunAndVerify().status, status) << words;
  }
}

TEST_F(LapackOffload, PivotsThatSytrfCannotChooseAreLeftToTheCpu) {
  for (const auto &[at, pivot] : {std::pair{2, 0}, {2, 10}, {5, 1}, {0, -9}, {8, -9}}) {
    const call &made = Bind("dsytrs n=9 k=2");
    ASSERT_EQ(Try(), OFFLOAD_DONE);
    ASSERT_NE(lapack_integer(&made, made.lapack.small[0], at), pivot);
    lapack_set_integer(&made, made.lapack.small[0], at, pivot);
    EXPECT_EQ(Try(), OFFLOAD_UNSUITED) << at;
  }
}

}  // namespace
