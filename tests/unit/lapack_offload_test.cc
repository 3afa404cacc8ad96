// LAPACK's methods on the simulated device: their checks, and recovery from every failure.
#include <sys/resource.h>

#include <cmath>
#include <cstring>
#include <fstream>

#include "tests/device/random_call.h"
#include "tests/device/simulated.h"
#include "tests/support/blas.h"

extern "C" {
#include "src/call/lapack.h"
#include "src/lapack/eigen_arguments.h"
#include "src/lapack/svd_arguments.h"
#include "src/offload/host_steps.h"
#include "tuner/workload/shapes.h"
#include "tuner/workload/workload.h"
}

namespace {

class LapackOffload : public SimulatedTest {
 protected:
  void SetUp() override {
    ASSERT_NO_FATAL_FAILURE(SimulatedTest::SetUp());
    plan_.backend = BACKEND_CUBLAS;
    plan_.staging = {2, 3, 16 * KIB, 2048, false};  // So that a small matrix has several parts.
    workload_open(&workload_, &cpu_);
    Reopen();
  }

  void TearDown() override {
    workload_close(&workload_);
    gpu_close(&gpu_);
  }

  void Reopen(int64_t capacity = 2 * MIB) {
    if (gpu_.device) gpu_close(&gpu_);
    *sim_ = {1, GIB, ++seed_};
    sim_->single_to_double = 2;
    cpu_set_t cpus;
    sched_getaffinity(0, sizeof cpus, &cpus);
    error cause;
    ASSERT_TRUE(gpu_open(api_, 0, {capacity, 0}, &cpus, &gpu_, &cause)) << cause.text;
  }

  const call &Bind(call described) {
    EXPECT_TRUE(workload_bind(&workload_, &described));
    return workload_.call;
  }

  const call &Bind(const std::string &words) { return Bind(ToCall(words)); }

  void Set(int64_t row, int64_t column, double value, operand which = OPERAND_A) const {
    const call &made = workload_.call;
    scalar_store(made.precision, {value, 0}, call_address(&made, which, row, column));
  }

  std::string Operands() const {
    std::string bytes;
    for (operand which : {OPERAND_A, OPERAND_B, OPERAND_C}) {
      bytes.append(static_cast<char *>(workload_.call.operands[which].data),
                   call_span_bytes(&workload_.call, which));
    }
    return bytes;
  }

  // Runs the bound call as it stands, and leaves it unfinished if the GPU does.
  offload_status Try() {
    offload result;
    offload_run(&gpu_, &workload_.call, &plan_, &result);
    offload_discard(&result);
    return result.status;
  }

  // Runs it afresh, has the CPU finish it if need be, and expects the right result.
  offload RunAndVerify() {
    const call &made = workload_.call;
    workload_reset(&workload_);
    lapack_set_integer(&made, made.lapack.info, 0, 99);
    offload result;
    offload_run(&gpu_, &made, &plan_, &result);
    if (result.status != OFFLOAD_DONE) offload_recover(&cpu_, &made, &result);
    EXPECT_TRUE(workload_verify(&workload_));
    return result;
  }

  // Fails each of the device's operations in turn. Returns how often the CPU resumed.
  int SweepFailures() {
    Reopen();
    EXPECT_EQ(RunAndVerify().status, OFFLOAD_DONE);
    int resumed = 0;
    for (int64_t at = sim_->operations; at > 0; at--) {
      SCOPED_TRACE("operation " + std::to_string(at));
      Reopen();
      sim_->fail_at = at;
      sim_->failure = at % 4;
      const offload result = RunAndVerify();
      EXPECT_GE(result.status, OFFLOAD_FAILED);
      resumed += result.committed > 0;
    }
    return resumed;
  }

  plan plan_ = {};
  gpu gpu_ = {};
  workload workload_ = {};
  int64_t seed_ = 0;
};

class EachRoutine : public LapackOffload, public testing::WithParamInterface<std::string> {
 protected:
  void BindOfOrder(int order, bool is_lighter) {
    Bind(shape_of_lapack(routine_find(GetParam().c_str()), order, is_lighter));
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
      EXPECT_TRUE(!has_next_method || sim_->solver_steps > steps) << at;
    }
  }
}

TEST_P(EachRoutine, StaysOnTheCpuWithTooLittleMemory) {
  BindOfOrder(100, false);
  Reopen(32 * KIB);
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

// The tuner's shapes, which the tests above take, reach only one branch of each.
TEST_F(LapackOffload, EachBranchOfAMethodNoticesAnyOneWrongStep) {
  for (const char *words :
       {"zunmqr m=30 n=20 k=9 transa=C", "dormqr m=30 n=20 k=9 side=R",
        "cunmqr m=20 n=30 k=9 side=R transa=C", "dgels m=20 n=30 k=4", "zgels m=20 n=30 transa=C",
        "sgels m=30 n=20 k=2 transa=T", "dtrtri n=30 diag=U", "ztrtrs n=30 diag=U transa=T",
        "dsygst n=30 itype=2"}) {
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

TEST_F(LapackOffload, TheScreensOfSyevrAndOfATriangleFindWhatIsForTheCpu) {
  const call &made = Bind("dsyevr n=30");
  EXPECT_TRUE(host_steps_screen(&cpu_, &made, true));
  *static_cast<double *>(made.lapack.small[EIGEN_ABSTOL]) = 1e-20;
  EXPECT_FALSE(host_steps_screen(&cpu_, &made, false));
  for (const std::string diag : {"N", "U"}) {
    Bind("dtrtri n=30 diag=" + diag);
    Set(29, 29, 0);
    EXPECT_EQ(host_steps_screen(&cpu_, &made, false), diag == "U");
  }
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

class Svd : public LapackOffload {
 protected:
  double Value(int64_t index) const {
    const precision real = precision_real(workload_.call.precision);
    const char *values = static_cast<char *>(workload_.call.lapack.small[SVD_VALUES]);
    return scalar_load(real, values + index * precision_bytes(real)).real;
  }

  // Multiplies each element of A by a function of its row and column.
  template <typename Factor>
  void Scale(Factor factor) {
    const call &made = workload_.call;
    for (int64_t j = 0; j < made.n; j++) {
      for (int64_t i = 0; i < made.m; i++) {
        char *at = call_address(&made, OPERAND_A, i, j);
        const scalar value = scalar_load(made.precision, at);
        scalar_store(made.precision, {value.real * factor(i, j), value.imaginary * factor(i, j)},
                     at);
      }
    }
  }
};

TEST_F(Svd, NoticesAWrongStepOfTheReductionByQr) {
  for (const char *words :
       {"dgesdd m=50 n=20", "zgesdd m=20 n=50 jobz=A", "sgesvd m=21 n=20 jobu=A"}) {
    Bind(words);
    for (int64_t at = 1; at <= 3; at++) {
      Reopen();
      sim_->wrong_at = at;
      EXPECT_EQ(RunAndVerify().status, OFFLOAD_DONE) << words;
      EXPECT_EQ(sim_->solver_steps, 6) << words << ", step " << at;
    }
  }
}

// The smaller fault is too small for the residual of the whole matrix to show.
TEST_F(Svd, ANullValueThatThePolarSolverRaisesIsComputedAgain) {
  for (const char *words : {"dgesdd n=60", "zgesvd m=64 n=60 jobu=S", "sgesdd n=60 jobz=A"}) {
    for (const int64_t roundings : {0, 45}) {
      const call &made = Bind(words);
      std::memcpy(call_address(&made, OPERAND_A, 0, 50), call_address(&made, OPERAND_A, 0, 3),
                  made.m * precision_bytes(made.precision));
      Reopen();
      sim_->null_roundings = roundings;
      ASSERT_EQ(Try(), OFFLOAD_DONE) << words;
      const double epsilon = precision_is_double(made.precision) ? 0x1p-52 : 0x1p-23;
      EXPECT_LT(Value(59), 16 * epsilon * Value(0)) << words << ' ' << roundings;
      EXPECT_GT(Value(58), 0.1) << words;
    }
  }
}

TEST_F(Svd, AZeroMatrixSkipsThePolarSolver) {
  Bind("dgesdd n=30 jobz=S");
  Scale([](int64_t, int64_t) { return 0.0; });
  EXPECT_EQ(Try(), OFFLOAD_DONE);
  EXPECT_EQ(Value(0), 0);
  EXPECT_EQ(sim_->solver_steps, 1);
}

TEST_F(Svd, GradedMatricesAreLeftToTheCpuButDataInUnlikeUnitsIsNot) {
  for (const char *words : {"dgesdd n=40", "cgesvd n=40 jobu=S"}) {
    for (const bool by_rows : {false, true}) {
      for (const double decades : {6, 12, 30}) {
        Bind(words);
        Scale([&](int64_t i, int64_t j) {
          return std::pow(10, -decades * double(by_rows ? i : j) / 39);
        });
        EXPECT_EQ(Try(), decades == 6 ? OFFLOAD_DONE : OFFLOAD_UNSUITED) << words << ' ' << decades;
      }
    }
  }
}

TEST_F(Svd, SmallRowsDoNotCountBesideEnoughLargeOnes) {
  for (const int large : {20, 19}) {
    Bind("dgesdd m=60 n=20");
    Scale([&](int64_t i, int64_t) { return i < large ? 1 : 1e-200; });
    EXPECT_EQ(Try(), large == 20 ? OFFLOAD_DONE : OFFLOAD_UNSUITED);
  }
}

TEST_F(Svd, NoticesAWrongStepTowardsTheResiduals) {
  Bind("dgelsd m=50 n=20 k=5");
  for (int64_t at = 1; at <= 5; at++) {
    Reopen();
    sim_->wrong_at = at;
    EXPECT_EQ(RunAndVerify().status, OFFLOAD_DONE) << at;
    EXPECT_GT(sim_->solver_steps, 5) << at;
  }
}

TEST_F(Svd, ARankThatRoundingCouldChangeIsLeftToTheCpu) {
  for (const auto &[rcond, rank] :
       {std::pair{0.3, 29}, {0.2, 30}, {-1.0, 30}, {2.0, 30}, {0.25, 0}, {NAN, 0}}) {
    const call &made = Bind("dgelsd n=30 k=2");
    Scale([](int64_t, int64_t) { return 0.0; });
    for (int i = 0; i < 30; i++) Set(i, i, i == 7 ? 1 : 4);
    Set(7, 1, 3, OPERAND_B);
    *static_cast<double *>(made.lapack.small[SVD_RCOND]) = rcond;
    ASSERT_EQ(Try(), rank ? OFFLOAD_DONE : OFFLOAD_UNSUITED) << rcond;
    EXPECT_EQ(lapack_integer(&made, made.lapack.small[SVD_RANK], 0), rank);
    EXPECT_NEAR(scalar_load(made.precision, call_address(&made, OPERAND_B, 7, 1)).real,
                rank == 29 ? 0 : 3, 1e-13);
  }
}

TEST_F(Svd, TheWorkloadNoticesAWrongVector) {
  for (const auto &[words, which] : {std::pair{"dgesdd m=30 n=9 jobz=A", OPERAND_B},
                                     {"zgesvd m=9 n=30 jobvt=O", OPERAND_A},
                                     {"dgesdd n=9 jobz=S", OPERAND_C}}) {
    const call &made = Bind(words);
    ASSERT_EQ(Try(), OFFLOAD_DONE);
    Set(2, made.n - 1 + (made.m > made.n), 0.9, which);
    EXPECT_FALSE(workload_verify(&workload_)) << words;
  }
}

TEST_F(LapackOffload, AnAbstolThatTheGpuCannotMeetIsLeftToTheCpu) {
  const call &made = Bind("dsygvx n=30 range=I iu=2");
  for (const auto &[abstol, suits] :
       {std::pair{-1.0, true}, {0.0, true}, {1e-9, true}, {1e-20, false}}) {
    workload_reset(&workload_);
    *static_cast<double *>(made.lapack.small[EIGEN_ABSTOL]) = abstol;
    EXPECT_EQ(host_steps_screen(&cpu_, &made, false), suits) << abstol;
    EXPECT_EQ(Try(), suits ? OFFLOAD_DONE : OFFLOAD_UNSUITED) << abstol;
  }
}

TEST_F(LapackOffload, AnEarlyBadPivotIsFoundOnTheCpuWithoutChangingTheMatrix) {
  for (const char *words : {"dpotrf n=1100", "cposv n=1100 k=1 uplo=U"}) {
    const call &made = Bind(words);
    EXPECT_TRUE(host_steps_screen(&cpu_, &made, true));
    for (const int64_t column : {400, 20}) {
      made.uplo == PART_LOWER ? Set(column, 3, 9) : Set(3, column, 9);
      const std::string before = Operands();
      EXPECT_FALSE(host_steps_screen(&cpu_, &made, true));
      EXPECT_EQ(host_steps_screen(&cpu_, &made, false), column == 400);
      EXPECT_TRUE(Operands() == before);
    }
  }
}

TEST_F(LapackOffload, ALaterOneEndsTheCallBeforeTheWholeMatrixIsFactored) {
  plan_.staging = {1, 2, 64 * KIB, 2048, false};
  Reopen(64 * MIB);
  const call &made = Bind("dpotrf n=1920");
  Set(200, 3, 9);
  EXPECT_EQ(Try(), OFFLOAD_UNSUITED);
  EXPECT_EQ(sim_->solver_steps, 1);
  EXPECT_LT(sim_->uploaded_bytes, 0.6 * call_bytes(&made, OPERAND_A));
}

TEST_F(LapackOffload, TheCpuConfirmsOnlyTheLeadingMinorThatTheGpuRefused) {
  Reopen(16 * MIB);
  for (const char *words : {"dpotrf n=530", "zposv n=530 k=2 uplo=U"}) {
    const call &made = Bind(words);
    const bool is_lower = made.uplo == PART_LOWER;
    const auto at = [&](int i, int j) {
      return scalar_load(made.precision,
                         call_address(&made, OPERAND_A, is_lower ? i : j, is_lower ? j : i))
          .real;
    };
    const auto spoil = [&] {
      workload_reset(&workload_);
      is_lower ? Set(200, 3, 9) : Set(3, 200, 9);
    };
    spoil();
    cpu_run(cpu_.routines, &made);
    const double factor = at(199, 7);
    spoil();
    const double beyond = at(400, 7);
    offload result;
    offload_run(&gpu_, &made, &plan_, &result);
    ASSERT_EQ(result.status, OFFLOAD_UNSUITED);
    lapack_set_integer(&made, made.lapack.info, 0, 0);
    offload_discard(&result);
    EXPECT_TRUE(host_steps_confirm_refusal(&cpu_, &made, result.refusal));
    EXPECT_EQ(lapack_integer(&made, made.lapack.info, 0), 201);
    EXPECT_NEAR(at(199, 7), factor, 1e-15);
    EXPECT_EQ(at(400, 7), beyond);
  }
}

TEST_F(LapackOffload, TheCpuDoesNotConfirmAFalseRefusal) {
  Reopen(16 * MIB);
  sim_->false_info = 200;
  for (const char *words : {"cpotrf n=530", "dposv n=530 k=2 uplo=U"}) {
    Bind(words);
    EXPECT_EQ(RunAndVerify().refusal, 200);
    workload_reset(&workload_);
    EXPECT_FALSE(host_steps_confirm_refusal(&cpu_, &workload_.call, 200));
  }
}

TEST_F(LapackOffload, ARefusalThatRoundingDecidesIsLeftToTheWholeCall) {
  const call &made = Bind("dpotrf n=530");
  for (int j = 0; j < 530; j++) {
    for (int i = j; i < 530; i++) Set(i, j, i == j);
  }
  Set(200, 3, 1);
  EXPECT_FALSE(host_steps_confirm_refusal(&cpu_, &made, 201));
  EXPECT_EQ(scalar_load(made.precision, call_address(&made, OPERAND_A, 200, 200)).real, 1);
  Set(200, 3, 1.1);
  EXPECT_TRUE(host_steps_confirm_refusal(&cpu_, &made, 201));
}

TEST_F(LapackOffload, APlainlySingularMatrixIsRefusedBeforeItIsFactored) {
  for (int kind = 0; kind < 4; kind++) {
    const call &made = Bind(kind % 2 ? "cgetrf n=60" : "dgesv n=60 k=1");
    const auto address = [&](int line, int i) {
      return call_address(&made, OPERAND_A, kind < 2 ? line : i, kind < 2 ? i : line);
    };
    for (const bool repeats : {true, false}) {
      for (int i = 0; i < made.n; i++) {
        scalar_store(made.precision,
                     repeats ? scalar_load(made.precision, address(7, i)) : scalar{},
                     address(41, i));
      }
      EXPECT_EQ(Try(), OFFLOAD_UNSUITED);
    }
  }
  EXPECT_EQ(sim_->solver_steps, 0);
}

}  // namespace
