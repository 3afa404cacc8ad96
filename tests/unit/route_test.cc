// The pure routing decision, on facts that a process reaches only rarely or by a race.
#include <array>
#include <set>
#include <utility>

#include "tests/unit/route_fixture.h"

extern "C" {
#include "src/route/lapack.h"
}

namespace {

using testing::ElementsAre;

constexpr reason kLastingObstacles[] = {REASON_NO_GPU, REASON_GPU_FAILED, REASON_FORKED,
                                        REASON_EXITING};

TEST_F(Route, DirectedRoundingOutranksEverySettingThatAsksForTheGpu) {
  facts_.has_directed_rounding = true;
  EXPECT_EQ(Answer(kGemm), "cpu/rounding");
  EXPECT_EQ(Answer("dgemm n=2"), "cpu/small");
  Force(BACKEND_GPU);
  StopGpu(REASON_NOT_STARTED);
  EXPECT_EQ(Answer(kCholesky), "cpu/rounding");
  EXPECT_EQ(Decide(kCholesky).background, BACKGROUND_NONE);
  facts_.is_resident = true;
  EXPECT_EQ(Answer(kGemm), "gpu/resident");
}

// Each line takes away the fact that decided the line before.
TEST_F(Route, TheStagesComeInOrder) {
  facts_.is_resident = facts_.has_failed_screening = true;
  facts_.may_have_gpu = false;
  facts_.profile_is_being_read = true;
  facts_.calls_to_skip = 1;
  StopGpu(REASON_FORKED);
  Force(BACKEND_CPU);
  Predict(0.1, 1);
  EXPECT_EQ(Answer(kGemm), "gpu/resident");
  EXPECT_EQ(Answer(kCholesky), "nowhere/resident");
  facts_.is_resident = false;
  facts_.profile = nullptr;
  EXPECT_EQ(Answer("dpotrf n=0"), "cpu/trivial");
  EXPECT_EQ(Answer(kCholesky), "cpu/forced");
  Force(SETTING_UNSET);
  EXPECT_EQ(Answer("dpotrf n=9"), "cpu/small");
  EXPECT_EQ(Answer(kCholesky), "cpu/unsuited");
  facts_.has_failed_screening = false;
  EXPECT_EQ(Answer(kCholesky), "cpu/no-gpu");
  facts_.may_have_gpu = true;
  EXPECT_EQ(Answer(kCholesky), "cpu/too-early");
  facts_.profile = profile_.get();
  EXPECT_EQ(Answer(kCholesky), "cpu/profile");
  Predict(0.1, 0.01);
  EXPECT_EQ(Answer(kCholesky), "cpu/forked");
  facts_.gpu_is_ready = true;
  EXPECT_EQ(Answer(kCholesky), "cpu/unsuited");
  facts_.calls_to_skip = 0;
  EXPECT_EQ(Answer(kCholesky), "cpu/starting");
  EXPECT_EQ(Decide(kCholesky).background, BACKGROUND_LOAD_ROUTINE);
  facts_.routine_is_loaded = true;
  EXPECT_EQ(Answer(kCholesky), "gpu/profile");
}

// Else a log, which takes every call past the gates, would change where it goes.
TEST_F(Route, ACallThatItsGateDeclinesIsSmall) {
  const char *words = "dgetrf m=500 n=100";
  const call tall = Parsed(words);
  ASSERT_GT(call_flops(&tall), ROUTE_FLOOR_FLOPS);
  ASSERT_LT(call_volume(&tall), route_gate(settings_.get(), call_routine(&tall)));
  EXPECT_EQ(Answer(words), "cpu/small");
  EXPECT_EQ(Answer("dgetrf m=700 n=100"), "gpu/profile");
}

TEST_F(Route, ACallThatAsksForTheGpuStartsItBeforeItReadsTheProfile) {
  Force(BACKEND_GPU);
  StopGpu(REASON_NOT_STARTED);
  facts_.profile = nullptr;
  facts_.profile_is_being_read = true;
  EXPECT_EQ(Answer(kUnlisted), "wait/forced");
  EXPECT_TRUE(Decide(kUnlisted).wants_start_error);
  facts_.gpu_is_ready = facts_.has_waited_for_start = true;
  EXPECT_EQ(Answer(kUnlisted), "read/forced");
  facts_.profile = profile_.get();
  EXPECT_EQ(Answer(kUnlisted), "gpu/forced");
}

TEST_F(Route, TheProfileIsReadOnceItIsWorthItAndByOneThread) {
  facts_.profile = nullptr;
  EXPECT_EQ(Answer(kGemm), "cpu/too-early");
  EXPECT_EQ(Answer("dgemm n=1500"), "read/profile");
  facts_.threads = 2;
  EXPECT_EQ(Answer("dgemm n=1500"), "cpu/too-early");
  facts_.unidentified_seconds = 0.25;
  EXPECT_EQ(Answer(kGemm), "read/profile");
  facts_.profile_is_being_read = true;
  EXPECT_EQ(Answer(kGemm), "cpu/too-early");
  settings_->reproducible = 1;
  EXPECT_EQ(Answer(kGemm), "read/profile");
}

TEST_F(Route, AnOlderProcessReadsTheProfileSooner) {
  facts_.profile = nullptr;
  facts_.threads = 16;
  facts_.unidentified_seconds = 0.06;
  facts_.process_age = 4;
  EXPECT_EQ(Answer(kGemm), "cpu/too-early");
  facts_.process_age = 5;
  EXPECT_EQ(Answer(kGemm), "read/profile");
  facts_.process_age = 1e6;
  facts_.unidentified_seconds = 0.04;
  EXPECT_EQ(Answer(kGemm), "cpu/too-early");
}

TEST_F(Route, SlowCallsOfLapackAreWorthAProfileAtFewerOperations) {
  facts_.profile = nullptr;
  facts_.threads = 16;
  EXPECT_EQ(Answer("dgesdd n=1500 jobz=A"), "read/profile");
  EXPECT_EQ(Answer("dgemm n=3000"), "cpu/too-early");
  EXPECT_EQ(Answer("dgesdd n=500 jobz=A"), "cpu/too-early");
}

TEST_F(Route, AFirstCallWaitsOnlyForTheCodeThatIsMissing) {
  const char *solve = "dgetrs n=400";
  facts_.routine_is_loaded = false;
  Predict(0.1, 0.001);
  EXPECT_EQ(Answer(solve), "cpu/starting");
  EXPECT_EQ(Answer(kLu), "cpu/starting");
  facts_.solver_is_loaded = true;
  EXPECT_EQ(Answer(kLu), "gpu/profile");
  Predict(0.002, 0.001);
  EXPECT_EQ(Answer(solve), "gpu/profile");
  EXPECT_EQ(Answer(kLu), "cpu/starting");
}

TEST_F(Route, ACallOfTheBlasWaitsOnlyForALoadThatItRepays) {
  facts_.routine_is_loaded = false;
  facts_.cublas_loading_seconds = 0.1;
  Predict(0.1, 0.001);
  EXPECT_EQ(Answer(kGemm), "cpu/starting");
  EXPECT_EQ(Decide(kGemm).background, BACKGROUND_LOAD_ROUTINE);
  facts_.cublas_is_loaded = true;
  EXPECT_EQ(Answer(kGemm), "gpu/profile");
  facts_.round_trip_seconds = 0.002;
  EXPECT_EQ(Answer(kGemm), "cpu/starting") << "a busy GPU loads slowly";
  Force(BACKEND_GPU);
  EXPECT_EQ(Answer(kGemm), "gpu/forced");
}

TEST_F(Route, VouchedVariantsSubstituteUntilCublasWouldRepayItsLoad) {
  facts_.routine_is_loaded = false;
  facts_.cublas_loading_seconds = 0.1;
  Predict(0.1, 0.001);
  profile_->rules[profile_->rule_count++] = {routine_find("dgemm"), {}, RULE_ANY_OUTPUT, "variant"};
  EXPECT_EQ(Answer(kGemm), "gpu/profile");
  EXPECT_TRUE(Decide(kGemm).choice.plan.awaits_cublas);
  EXPECT_EQ(Decide(kGemm).background, BACKGROUND_NONE);
  facts_.substitute_seconds = 1.1;
  EXPECT_EQ(Decide(kGemm).background, BACKGROUND_LOAD_ROUTINE);
  facts_.sharing = {2, 1};
  EXPECT_EQ(Decide(kGemm).background, BACKGROUND_NONE);
  Force(BACKEND_CUBLAS);
  EXPECT_FALSE(Decide(kGemm).choice.plan.awaits_cublas);
  Force(BACKEND_GPU);
  EXPECT_TRUE(Decide(kGemm).choice.plan.awaits_cublas);
  settings_->reproducible = 1;
  EXPECT_FALSE(Decide(kGemm).choice.plan.awaits_cublas);
}

TEST_F(Route, RanksStartOnlyOnceAShortJobWouldLoseLittle) {
  StopGpu(REASON_NOT_STARTED);
  profile_->gpu.shared.start_seconds = 0.2;
  profile_->gpu.shared_by_mps.start_seconds = 0.1;
  Predict(1, 0.001);
  facts_.sharing = {11, 1};
  facts_.missed_seconds = facts_.seconds_since_first_miss = 14.5;
  EXPECT_EQ(Answer(kGemm), "cpu/not-started");
  facts_.sharing.has_mps = true;
  EXPECT_EQ(Answer(kGemm), "cpu-meanwhile/starting");
  facts_.sharing.has_mps = false;
  facts_.seconds_since_first_miss = 15.5;
  EXPECT_EQ(Answer(kGemm), "cpu-meanwhile/starting");
  facts_.missed_seconds = 2.5;
  EXPECT_EQ(Answer(kGemm), "cpu/not-started");
}

TEST_F(Route, ShortCallsOfManyRanksGainOnlyUnderMps) {
  profile_->gpu.up_gigabytes = profile_->gpu.down_gigabytes = 50;
  profile_->gpu.shared.turn_microseconds = 150;
  profile_->gpu.shared_by_mps.turn_microseconds = 20;
  Predict(1e-3, 2e-4);
  facts_.sharing = {16, 1};
  EXPECT_EQ(Answer(kGemm), "cpu/profile");
  EXPECT_TRUE(Decide(kGemm).wants_gpu) << "or the others would take it for gone";
  facts_.sharing.has_mps = true;
  EXPECT_EQ(Answer(kGemm), "gpu/profile");
  StopGpu(REASON_FORKED);
  EXPECT_FALSE(Decide(kGemm).wants_gpu);
}

TEST_F(Route, ALongStridedCopyIsSharedWhereTheTunerFoundAGain) {
  const char *column = "dcopy n=3000 incx=3000";
  profile_->section_count = 2;
  profile_->thread_costs[1] = {4, staging_default(4), 2048};
  facts_.threads = 8;
  EXPECT_EQ(Answer(column), "shared/strided-copy");
  EXPECT_EQ(Decide(column).choice.plan.staging.threads, 8);
  EXPECT_EQ(Answer("zcopy n=2048 incy=128"), "shared/strided-copy");
  for (const char *other :
       {"dcopy n=2047 incx=3000", "dcopy n=3000 incx=255", "dcopy n=3000 incx=-3000",
        "dcopy n=3000 incx=3000 incy=0", "dswap n=3000 incx=3000"})
    EXPECT_EQ(Answer(other), "cpu/small") << other;
  settings_->copy_threads = 5;
  EXPECT_EQ(Decide(column).choice.plan.staging.threads, 5);
  facts_.sharing = {4, 3};
  EXPECT_EQ(Answer(column), "cpu/small");
  facts_.sharing = {};
  Force(BACKEND_CPU);
  EXPECT_EQ(Answer(column), "cpu/forced");
}

TEST_F(Route, TheGpuStartsOnceTheMissedTimeRepaysAllRanksStarts) {
  StopGpu(REASON_NOT_STARTED);
  facts_.missed_seconds = 1;
  EXPECT_EQ(Answer(kGemm), "cpu/not-started");
  EXPECT_EQ(Decide(kGemm).background, BACKGROUND_EXPECT_ROUTINE);
  EXPECT_DOUBLE_EQ(Decide(kGemm).missed_share, 0.99);
  facts_.missed_seconds = 1.02;
  EXPECT_EQ(Answer(kGemm), "cpu-meanwhile/starting");
  EXPECT_EQ(Decide(kGemm).background, BACKGROUND_START_GPU);
  EXPECT_EQ(Decide(kUnlisted).background, BACKGROUND_NONE);
  facts_.sharing = {2, 1};
  EXPECT_EQ(Answer(kGemm), "cpu/not-started");
}

TEST_F(Route, AnOlderProcessStartsSoonerButMustEarnAQuarterOfTheStart) {
  StopGpu(REASON_NOT_STARTED);
  Predict(0.2, 0.1);  // The start takes 2 s.
  facts_.missed_seconds = 1;
  facts_.process_age = 29;
  EXPECT_EQ(Answer(kGemm), "cpu/not-started");
  facts_.process_age = 31;
  EXPECT_EQ(Answer(kGemm), "cpu-meanwhile/starting");
  facts_.process_age = 1e6;
  facts_.missed_seconds = 0.39;
  EXPECT_EQ(Answer(kGemm), "cpu/not-started");
  facts_.missed_seconds = 0.41;
  EXPECT_EQ(Answer(kGemm), "cpu-meanwhile/starting");
}

TEST_F(Route, AgeDoesNotPayForTheStartsOfOtherRanks) {
  StopGpu(REASON_NOT_STARTED);
  profile_->gpu.shared.start_seconds = 0.2;
  Predict(1, 0.001);
  facts_.sharing = {11, 1};
  facts_.process_age = facts_.seconds_since_first_miss = 1e6;
  facts_.missed_seconds = 1.4;
  EXPECT_EQ(Answer(kGemm), "cpu/not-started");
  facts_.missed_seconds = 1.7;
  EXPECT_EQ(Answer(kGemm), "cpu-meanwhile/starting");
}

TEST_F(Route, LapackWaitsForAStartThatItRepaysWithoutAMarginOnTheStart) {
  StopGpu(REASON_NOT_STARTED);
  Predict(2.35, 0.1);  // The start takes 2 s, and the rest 0.2 s times the margin of 1.5.
  EXPECT_EQ(Answer(kLu), "wait/profile");
  Predict(2.25, 0.1);
  EXPECT_EQ(Answer(kLu), "cpu-meanwhile/starting");
}

TEST_F(Route, ReproducibleWaitsForAnEstimateToBeCorrected) {
  StopGpu(REASON_STARTING);
  Predict(1, 2);
  settings_->reproducible = 1;
  EXPECT_EQ(Answer(kGemm), "cpu/profile");
  facts_.profile_is_estimate = true;
  EXPECT_EQ(Answer(kGemm), "wait/profile");
}

// Whatever the other facts are or become meanwhile, nothing is asked for twice.
TEST_F(Route, AskingAgainAlwaysEnds) {
  Predict(30, 0.01);
  const call calls[] = {Parsed(kGemm), Parsed(kCholesky), Parsed(kUnlisted)};
  std::set<route_action> seen;
  facts_.round_trip_age = 100;
  for (int combination = 0; combination < 1 << 16; combination++) {
    auto take = [rest = combination](int choices) mutable {
      return std::exchange(rest, rest / choices) % choices;
    };
    Force(take(2) ? int{BACKEND_GPU} : int{SETTING_UNSET});
    settings_->reproducible = take(2);
    facts_.profile = take(2) ? profile_.get() : nullptr;
    facts_.gpu_obstacle =
        std::array{REASON_NOT_STARTED, REASON_STARTING, REASON_NO_GPU, REASON_EXITING}[take(4)];
    facts_.calls_to_skip = take(2);
    for (bool *fact :
         {&facts_.profile_is_estimate, &facts_.profile_is_named_file, &facts_.profile_is_being_read,
          &facts_.may_have_gpu, &facts_.gpu_is_ready, &facts_.routine_is_loaded,
          &facts_.has_read_profile, &facts_.has_waited_for_start, &facts_.has_failed_screening,
          &facts_.has_timed_round_trip}) {
      *fact = take(2);
    }
    for (const call &asked : calls) {
      const route answer = route_decide(&facts_, &asked);
      seen.insert(answer.action);
      ASSERT_FALSE(facts_.has_read_profile && answer.action == ROUTE_READ_PROFILE) << combination;
      ASSERT_FALSE(facts_.has_waited_for_start && answer.action == ROUTE_WAIT_FOR_START)
          << combination;
      ASSERT_FALSE(facts_.has_timed_round_trip && answer.action == ROUTE_TIME_ROUND_TRIP)
          << combination;
      ASSERT_FALSE(facts_.has_failed_screening && (answer.action != ROUTE_CPU || answer.screening))
          << combination;
      ASSERT_FALSE(answer.action == ROUTE_GPU && !(facts_.gpu_is_ready && facts_.profile))
          << combination;
    }
  }
  EXPECT_THAT(seen, testing::IsSupersetOf({ROUTE_GPU, ROUTE_READ_PROFILE, ROUTE_WAIT_FOR_START,
                                           ROUTE_TIME_ROUND_TRIP}));
}

TEST_F(Route, ACallJoinsAQueueOnlyIfItStillGains) {
  Predict(3, 1);  // With the margin, the wait must be under a second.
  const route chosen = Decide(kGemm);
  EXPECT_TRUE(route_accepts_queue(&chosen, 0.99, 1));
  EXPECT_FALSE(route_accepts_queue(&chosen, 1.01, 1));
  EXPECT_TRUE(route_accepts_queue(&chosen, 3.9, 4));
  EXPECT_FALSE(route_accepts_queue(&chosen, 4.1, 4));
  EXPECT_TRUE(route_accepts_queue(&chosen, 0.99, 0)) << "the last GPU may just have been dropped";
  settings_->reproducible = 1;
  const route waiting = Decide(kGemm);
  EXPECT_TRUE(route_accepts_queue(&waiting, 1e6, 1));
}

TEST_F(Route, ACallWithoutCostsTakesOnlyAFreeGpu) {
  profile_->thread_costs[0].routines[routine_find("dgemm")].has_costs = false;
  const route chosen = Decide(kGemm);
  ASSERT_EQ(chosen.action, ROUTE_GPU);
  EXPECT_TRUE(route_accepts_queue(&chosen, 0, 1));
  EXPECT_FALSE(route_accepts_queue(&chosen, 1e-9, 1));
}

TEST_F(Route, TheBackOffGrowsWithWastedTripsUpToALimit) {
  std::vector<int> skipped;
  for (const int trips : {0, 1, 2, 3, 4, 5, INT32_MAX})
    skipped.push_back(route_calls_to_skip(trips));
  EXPECT_THAT(skipped, ElementsAre(0, 0, 2, 4, 8, 8, 8));
}

TEST_F(Route, TheBackOffCountsOnlyCallsOfLapackThatItKeepsFromTheGpu) {
  facts_.calls_to_skip = 1;
  EXPECT_EQ(Answer(kLu), "cpu/unsuited");
  EXPECT_TRUE(Decide(kLu).is_skipped);
  EXPECT_EQ(Answer(kGemm), "gpu/profile");
  settings_->reproducible = 1;
  EXPECT_EQ(Answer(kLu), "gpu/profile");
  settings_->reproducible = 0;
  Predict(1, 2);
  EXPECT_FALSE(Decide(kLu).is_skipped);
  Force(BACKEND_GPU);
  EXPECT_EQ(Answer(kLu), "gpu/forced");
  facts_.calls_to_skip = -1;  // Two threads took the last one.
  Force(SETTING_UNSET);
  Predict(1, 0.01);
  EXPECT_EQ(Answer(kLu), "gpu/profile");
}

TEST_F(Route, TheScreeningIsThoroughBeforeAWait) {
  Predict(30, 0.01);
  EXPECT_EQ(Decide(kCholesky).screening, SCREENING_QUICK);
  EXPECT_EQ(Decide(kLu).screening, SCREENING_NONE);
  EXPECT_EQ(Decide(kGemm).screening, SCREENING_NONE);
  facts_.routine_is_loaded = false;
  EXPECT_EQ(Answer(kCholesky), "gpu/profile");
  EXPECT_EQ(Decide(kCholesky).screening, SCREENING_THOROUGH);
  for (const reason obstacle : {REASON_NOT_STARTED, REASON_STARTING}) {
    StopGpu(obstacle);
    EXPECT_EQ(Answer(kCholesky), "wait/profile");
    EXPECT_EQ(Decide(kCholesky).screening, SCREENING_THOROUGH);
  }
  facts_.profile = nullptr;
  facts_.profile_is_named_file = true;
  EXPECT_EQ(Answer(kCholesky), "read/profile");
  EXPECT_EQ(Decide(kCholesky).screening, SCREENING_THOROUGH);
}

TEST_F(Route, ACallThatStaysOnTheCpuIsNotScreened) {
  EXPECT_EQ(Decide("dpotrf n=9").screening, SCREENING_NONE);
  facts_.calls_to_skip = 1;
  EXPECT_EQ(Decide(kCholesky).screening, SCREENING_NONE);
  facts_.calls_to_skip = 0;
  Predict(1, 2);
  EXPECT_EQ(Decide(kCholesky).screening, SCREENING_NONE);
  Predict(1, 0.01);
  StopGpu(REASON_STARTING);
  EXPECT_EQ(Decide(kCholesky).screening, SCREENING_NONE);
  Force(BACKEND_GPU);
  facts_.may_have_gpu = false;
  EXPECT_EQ(Decide(kCholesky).screening, SCREENING_NONE);
}

// The wait is then none. And a call during exit must keep its reason, by which it is awaited.
TEST_F(Route, NothingIsScreenedForAGpuThatIsGoneForGood) {
  Predict(30, 0.01);
  for (const int choice : {int{SETTING_UNSET}, int{BACKEND_GPU}}) {
    for (const reason obstacle : kLastingObstacles) {
      Force(choice);
      StopGpu(obstacle);
      facts_.has_waited_for_start = false;
      EXPECT_EQ(Decide(kCholesky).screening, SCREENING_NONE);
      facts_.has_waited_for_start = true;
      EXPECT_EQ(Answer(kCholesky), std::string("cpu/") + reason_names[obstacle]);
    }
  }
}

}  // namespace
