// Calls of LAPACK that are for the CPU library, and how early that is found.
#include <cmath>

#include "tests/device/lapack_offload.h"

extern "C" {
#include "src/lapack/eigen_arguments.h"
#include "src/offload/host_steps.h"
}

namespace {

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

TEST_F(LapackOffload, ALeadingBlockIsTriedOnlyBehindALongUpload) {
  Reopen(64 * MIB);
  for (const auto &[words, factorisations] :
       {std::pair{"dpotrf n=1920", 2}, {"spotrf n=1920", 1}, {"spotrf n=2720", 2}}) {
    Bind(words);
    const int64_t before = sim_->solver_steps;
    EXPECT_EQ(Try(), OFFLOAD_DONE) << words;
    EXPECT_EQ(sim_->solver_steps - before, factorisations) << words;
  }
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
