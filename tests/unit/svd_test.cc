// The SVD's choice among its methods, on the simulated device.
#include <cmath>

#include "tests/device/lapack_offload.h"

extern "C" {
#include "src/lapack/svd_arguments.h"
}

namespace {

class Svd : public LapackOffload {
 protected:
  double Value(int64_t index) const {
    const precision real = precision_real(workload_.call.precision);
    const char *values = static_cast<char *>(workload_.call.lapack.small[SVD_VALUES]);
    return scalar_load(real, values + index * precision_bytes(real)).real;
  }

  // The first method then takes the matrix for ill-conditioned, and leaves it to cuSOLVER's.
  void ReopenWithoutNewtonSchulz() {
    Reopen();
    sim_->false_info = 1;
    sim_->false_info_at = kSvdConditionSteps;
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

TEST_F(Svd, NewtonSchulzNoticesAnyOneWrongStepAfterEachReduction) {
  for (const char *words :
       {"dgesdd m=50 n=20", "zgesdd m=20 n=70 jobz=A", "sgesvd m=70 n=20 jobu=S",
        "cgelsd m=50 n=20 k=5", "dgelss m=70 n=20 k=3"}) {
    Bind(words);
    Reopen();
    ASSERT_EQ(RunAndVerify().status, OFFLOAD_DONE) << words;
    EXPECT_EQ(sim_->polar_decompositions, 0) << words << " took a second method";
    int unnoticed = 0;
    for (int64_t at = sim_->solver_steps; at > kSvdConditionSteps; at--) {
      Reopen();
      sim_->wrong_at = at;
      EXPECT_EQ(RunAndVerify().status, OFFLOAD_DONE) << words << ", step " << at;
      unnoticed += sim_->polar_decompositions == 0;
    }
    // In single precision the last correction is so small that a fault in it leaves a right result.
    EXPECT_LE(unnoticed, precision_is_double(workload_.call.precision) ? 0 : 1) << words;
  }
}

// With u of length 1, A = a I + (b - a) u u^T has one value b, and the others are a. The iteration
// must raise the least value to 1 without losing the largest, which may be as large as the norm.
TEST_F(Svd, NewtonSchulzConvergesUpToItsLimitAndGivesUpEarlyBeyondIt) {
  for (const char *words : {"dgesdd n=30", "zgesvd n=30 jobu=S", "sgesdd m=31 n=30"}) {
    for (const bool has_one_small_value : {false, true}) {
      for (const double share_of_limit : {0.3, 1.7}) {
        const call &made = Bind(words);
        const double epsilon = precision_is_double(made.precision) ? 0x1p-52 : 0x1p-23;
        const double least =
            share_of_limit * 2 * std::sqrt(epsilon * (has_one_small_value ? 29 : 1));
        const auto [a, b] = has_one_small_value ? std::pair{1.0, least} : std::pair{least, 1.0};
        Scale([](int64_t, int64_t) { return 0.0; });
        for (int j = 0; j < 30; j++) {
          for (int i = 0; i < 30; i++) Set(i, j, (i == j ? a : 0) + (b - a) / 30);
        }
        Reopen();
        ASSERT_EQ(Try(), OFFLOAD_DONE) << words;
        EXPECT_NEAR(Value(0), 1, 16 * epsilon) << words;
        EXPECT_NEAR(Value(29), least, 16 * epsilon) << words;
        EXPECT_EQ(sim_->polar_decompositions, share_of_limit < 1) << words;
        EXPECT_TRUE(share_of_limit > 1 || sim_->solver_steps <= kSvdConditionSteps + 3) << words;
      }
    }
  }
}

TEST_F(Svd, APermutedDiagonalMatrixHasExactValues) {
  for (const char *words : {"dgesdd n=3", "dgesdd m=5 n=3", "zgesvd n=23", "sgesdd m=24 n=23",
                            "cgesdd m=11 n=20", "dgesdd m=40 n=11"}) {
    for (const int spacing : {0, 1}) {
      const call &made = Bind(words);
      const int64_t order = svd_order(&made);
      Scale([](int64_t, int64_t) { return 0.0; });
      for (int64_t i = 0; i < order; i++)
        Set((2 * i + 1) % order, i, double((i % 2 ? -1 : 1) * (1 + spacing * i)));
      Reopen();
      ASSERT_EQ(Try(), OFFLOAD_DONE) << words;
      EXPECT_EQ(sim_->polar_decompositions, 0) << words << " took a second method";
      for (int64_t i = 0; i < order; i++) EXPECT_EQ(Value(order - 1 - i), 1 + spacing * i) << words;
    }
  }
}

TEST_F(Svd, NoticesAWrongStepOfTheReductionByQr) {
  for (const char *words :
       {"dgesdd m=50 n=20", "zgesdd m=20 n=50 jobz=A", "sgesvd m=21 n=20 jobu=A"}) {
    Bind(words);
    for (int64_t at = 1; at <= 3; at++) {
      ReopenWithoutNewtonSchulz();
      sim_->wrong_at = kSvdConditionSteps + at;
      EXPECT_EQ(RunAndVerify().status, OFFLOAD_DONE) << words;
      EXPECT_EQ(sim_->solver_steps, kSvdConditionSteps + 6) << words << ", step " << at;
    }
  }
}

TEST_F(Svd, ATallMatrixIsReducedByCholeskyUnlessItsColumnsAreNearlyDependent) {
  for (const char *words :
       {"dgesdd m=90 n=20 jobz=S", "cgesvd m=20 n=90 jobvt=O", "sgesdd m=60 n=20",
        "zgelsd m=90 n=20 k=70", "dgelss m=90 n=20 k=3", "dgelsd m=20 n=90 k=3"}) {
    Bind(words);
    ReopenWithoutNewtonSchulz();
    ASSERT_EQ(RunAndVerify().status, OFFLOAD_DONE) << words;
    EXPECT_EQ(sim_->polar_decompositions, 1) << words << " took a further method";
    const int64_t steps = sim_->solver_steps;
    for (int64_t at = kSvdConditionSteps + 1; at <= steps; at++) {
      ReopenWithoutNewtonSchulz();
      sim_->wrong_at = at;
      EXPECT_EQ(RunAndVerify().status, OFFLOAD_DONE) << words << ", step " << at;
      EXPECT_GT(sim_->solver_steps, at + 2) << words << ", step " << at;
    }
  }
  const call &made = Bind("dgesdd m=90 n=20");
  Reopen();
  std::memcpy(call_address(&made, OPERAND_A, 0, 9), call_address(&made, OPERAND_A, 0, 3),
              made.m * sizeof(double));
  ASSERT_EQ(Try(), OFFLOAD_DONE);
  EXPECT_LT(Value(19), 1e-14);
  EXPECT_GT(Value(18), 0.1);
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
          return std::pow(10, -decades * double((by_rows ? i : j) * 17 % 40) / 39);
        });
        EXPECT_EQ(Try(), decades == 6 ? OFFLOAD_DONE : OFFLOAD_UNSUITED) << words << ' ' << decades;
      }
    }
  }
}

TEST_F(Svd, AMildGradingInFallingOrderIsLeftToTheCpu) {
  for (const char *words : {"zgesdd m=107 n=26", "dgesvd m=26 n=107", "dgelsd n=26"}) {
    for (const bool by_rows : {false, true}) {
      for (const double decades : {1.5, 3.0, 6.0, -5.0}) {
        Bind(words);
        Scale([&](int64_t i, int64_t j) {
          return std::pow(10, -decades * double(std::min<int64_t>(by_rows ? i : j, 26)) / 26);
        });
        EXPECT_EQ(Try(), decades >= 3 ? OFFLOAD_UNSUITED : OFFLOAD_DONE) << words << ' ' << decades;
      }
    }
  }
}

// The 26 largest of the 107 lines span a quarter of the decades.
TEST_F(Svd, TheLongSideNeedsNoOrderForAMildGrading) {
  for (const char *words : {"zgesdd m=107 n=26", "dgesvd m=26 n=107", "dgelsd m=107 n=26"}) {
    for (const int step : {1, 41}) {
      for (const double decades : {3, 16}) {
        const call &made = Bind(words);
        Scale([&](int64_t i, int64_t j) {
          return std::pow(10, decades * double((made.m > made.n ? i : j) * step % 107) / 107);
        });
        EXPECT_EQ(Try(), decades == 3 ? OFFLOAD_DONE : OFFLOAD_UNSUITED) << words << ' ' << step;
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
    ReopenWithoutNewtonSchulz();
    sim_->wrong_at = kSvdConditionSteps + at;
    EXPECT_EQ(RunAndVerify().status, OFFLOAD_DONE) << at;
    EXPECT_GT(sim_->solver_steps, kSvdConditionSteps + 5) << at;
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

}  // namespace
