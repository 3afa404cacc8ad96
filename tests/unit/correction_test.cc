// Live correction, in a process whose clock and whose calls' times the test makes up.
#include "tests/unit/route_fixture.h"

namespace {

constexpr double kIdleRoundTrip = 15e-6;

class Correction : public Route {
 protected:
  struct Totals {
    int calls = 0, on_gpu = 0, round_trips = 0;
    double seconds = 0;
    std::string last;
  };

  // What calls really take.
  void Take(double cpu_seconds, double gpu_seconds, double round_trip = kIdleRoundTrip) {
    seconds_[ON_CPU] = cpu_seconds;
    seconds_[ON_GPU] = gpu_seconds;
    round_trip_ = round_trip;
  }

  // Does for one call what src/dispatch does.
  void Call(const char *words, Totals &totals) {
    const double began = now_;
    facts_.correction = timings_correction(&timings_);
    facts_.round_trip_age = now_ - round_trip_timed_at_;
    facts_.has_timed_round_trip = false;
    if (Decide(words).action == ROUTE_TIME_ROUND_TRIP) {
      facts_.round_trip_seconds = round_trip_;
      round_trip_timed_at_ = now_ += round_trip_;
      facts_.has_timed_round_trip = true;
      totals.round_trips++;
    }
    const route chosen = Decide(words);
    const processor ran_on = chosen.action == ROUTE_GPU ? ON_GPU : ON_CPU;
    totals.last = Answer(words);
    if (chosen.forecast.predicted[ran_on] > 0)
      timings_note(&timings_, &chosen.forecast, ran_on, seconds_[ran_on]);
    now_ += seconds_[ran_on];
    totals.calls++;
    totals.on_gpu += ran_on == ON_GPU;
    totals.seconds += now_ - began;
  }

  Totals Repeat(const char *words, double seconds) {
    Totals totals;
    while (totals.seconds < seconds) Call(words, totals);
    return totals;
  }

  double OverBest(const Totals &totals) const {
    return totals.seconds / totals.calls / std::min(seconds_[ON_CPU], seconds_[ON_GPU]);
  }

  timings timings_ = {};

 private:
  double now_ = 1000, round_trip_timed_at_ = 0;
  double seconds_[PROCESSOR_COUNT] = {}, round_trip_ = 0;
};

TEST_F(Correction, AHealthyNodeKeepsToItsProfileAndTimesNoRoundTrip) {
  Predict(1e-3, 4e-4);
  Take(1.2e-3, 5e-4);
  const Totals totals = Repeat(kGemm, 5);
  EXPECT_EQ(totals.on_gpu, totals.calls);
  EXPECT_EQ(totals.round_trips, 0);
}

TEST_F(Correction, OneSlowCallChangesNothing) {
  Predict(1e-3, 4e-4);
  for (const double seconds : {0.5, 4e-4, 4e-4, 4e-4}) {
    Take(1e-3, seconds);
    EXPECT_EQ(Repeat(kGemm, 1e-9).on_gpu, 1);
  }
}

TEST_F(Correction, CallsThatLoseGoBackAndAreTriedAgainAtABoundedCost) {
  for (const double cpu : {1e-4, 1e-3, 3e-2}) {
    for (const double slowdown : {1.2, 3.0, 50.0}) {
      SCOPED_TRACE(testing::Message() << cpu << " s, " << slowdown << " times");
      timings_ = {};
      Predict(cpu, cpu / 4);
      Take(cpu, slowdown * cpu);
      Repeat(kGemm, 0.1 + 5 * slowdown * cpu);
      const Totals settled = Repeat(kGemm, 5 + 1000 * slowdown * cpu);
      EXPECT_LT(OverBest(settled), 1.03);
      EXPECT_GT(settled.on_gpu, 0);
    }
  }
  EXPECT_EQ(Repeat(kGemm, 1e-9).last, "cpu/slower");
}

TEST_F(Correction, AGpuThatIsFastAgainIsRegainedByTrials) {
  Predict(1e-3, 4e-4);
  Take(1e-3, 3e-3);
  Repeat(kGemm, 60);
  Take(1e-3, 4e-4);
  Repeat(kGemm, 2);
  EXPECT_LT(OverBest(Repeat(kGemm, 1)), 1.01);
}

TEST_F(Correction, LapackNeverMeetsABusyGpuAndRegainsItSoon) {
  Predict(0.023, 0.006);
  Take(0.023, 1.3, 0.002);
  const Totals beside = Repeat(kLu, 2);
  EXPECT_EQ(beside.on_gpu, 0);
  EXPECT_EQ(beside.last, "cpu/slower");
  EXPECT_LT(OverBest(beside), 1.02);
  EXPECT_LT(OverBest(Repeat(kLu, 600)), 1.04);
  Take(0.023, 0.006);
  Repeat(kLu, 0.3);
  EXPECT_LT(OverBest(Repeat(kLu, 1)), 1.02);
}

TEST_F(Correction, ACallThatStillGainsBesideAnotherJobKeepsTheGpu) {
  Predict(2, 0.03);
  Take(2, 0.4, 0.002);
  EXPECT_LT(OverBest(Repeat(kLu, 20)), 1.02);
}

TEST_F(Correction, CallsLeaveACpuThatIsSlowerThanItsProfileAndComeBack) {
  Predict(1e-3, 2e-3);
  Take(1e-2, 2e-3);
  Repeat(kGemm, 0.2);
  const Totals moved = Repeat(kGemm, 10);
  EXPECT_LT(OverBest(moved), 1.03);
  EXPECT_LT(moved.on_gpu, moved.calls);
  Take(1e-3, 2e-3);
  Repeat(kGemm, 3);
  EXPECT_EQ(Repeat(kGemm, 1).on_gpu, 0);
}

TEST_F(Correction, CallsStayWhereBothAreSlower) {
  Predict(1e-3, 4e-4);
  Take(5e-3, 2e-3);
  Repeat(kGemm, 2);
  EXPECT_LT(OverBest(Repeat(kGemm, 5)), 1.01);
}

TEST_F(Correction, ACpuThatWasSlowForAWhileIsTriedAgain) {
  Predict(1e-3, 4e-4);
  Take(4e-3, 2.4e-3);
  EXPECT_LT(OverBest(Repeat(kGemm, 5)), 1.02);
  Take(1e-3, 2.4e-3);
  Repeat(kGemm, 2);
  EXPECT_LT(OverBest(Repeat(kGemm, 5)), 1.03);
}

TEST_F(Correction, ABusyGpuIsNotStartedForCallsThatWouldLose) {
  StopGpu(REASON_NOT_STARTED);
  facts_.missed_seconds = 100;
  Predict(1e-3, 4e-4);
  Take(1e-3, 2.4e-3, 0.002);
  const Totals beside = Repeat(kGemm, 5);
  EXPECT_EQ(beside.last, "cpu/slower");
  EXPECT_EQ(beside.round_trips, 3);
  Take(1e-3, 4e-4, 0);
  EXPECT_EQ(Repeat(kGemm, 1.5).last, "cpu-meanwhile/starting");
}

TEST_F(Correction, ASlowCpuStartsTheGpu) {
  StopGpu(REASON_NOT_STARTED);
  Predict(1e-3, 2e-3);
  Take(1e-2, 2e-3);
  EXPECT_EQ(Answer(kGemm), "cpu/profile");
  EXPECT_EQ(Repeat(kGemm, 0.1).last, "cpu/not-started");
  EXPECT_NEAR(Decide(kGemm).missed_share, 0.8, 1e-3);
}

TEST_F(Correction, IsOffWhereTheUserAskedForTheGpuOrForTheSameChoices) {
  Predict(1e-3, 4e-4);
  Take(1e-3, 0.1, 0.002);
  ASSERT_EQ(Repeat(kLu, 0.1).last, "cpu/slower");
  facts_.round_trip_age = 1000;
  facts_.has_timed_round_trip = false;
  settings_->reproducible = 1;
  EXPECT_EQ(Answer(kLu), "gpu/profile");
  settings_->reproducible = 0;
  settings_->min_sizes[ROUTINE_COUNT] = 1;
  EXPECT_EQ(Answer(kLu), "gpu/min-size");
  Force(BACKEND_GPU);
  EXPECT_EQ(Answer(kLu), "gpu/forced");
}

TEST(SizeClasses, DoubleWithTheOrder) {
  std::vector<int> classes;
  for (const char *order : {"1", "255", "256", "511", "512", "1024", "2048", "4096", "2000000"}) {
    const call gemm = Parsed((std::string("dgemm n=") + order).c_str());
    classes.push_back(timings_size_class(&gemm));
  }
  EXPECT_THAT(classes, testing::ElementsAre(0, 0, 1, 1, 2, 3, 4, 5, 5));
}

}  // namespace
