// One call on several simulated GPUs and the CPU, and the fault sweep.
#include <gtest/gtest.h>

#include "tests/device/simulated.h"
#include "tests/device/to_call.h"

extern "C" {
#include "src/offload/strip_queue.h"
}

namespace {

class StripQueue : public SimulatedTest, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    ASSERT_NO_FATAL_FAILURE(SimulatedTest::SetUp());
    sched_getaffinity(0, sizeof cpus_, &cpus_);
    plan_ = {BACKEND_CUBLAS};
    plan_.staging = {1, 3, STAGING_MIN_SLOT, 2048, false};
    plan_.forced_tile = 5;
  }

  struct Outcome {
    double gpu_share;
    int gpus_used;
    offload_status status;
  };

  // Opens the GPUs, runs the call and checks it. The simulator ends the test if anything leaks.
  Outcome Run(const Case &described, int count, int64_t fail_at = 0, int64_t failure = 0) {
    *sim_ = {count, GIB, ++seed_, fail_at, failure, 0, 2};
    std::vector<gpu> gpus(count);
    Problem problem(described);
    const call whole = ToCall(problem);
    strip_queue work = {&whole, &cpu_, plan_, count};
    work.plan.gpus = count;
    for (int i = 0; i < count; i++) {
      error cause;
      EXPECT_TRUE(gpu_open(api_, i, {MIB}, &cpus_, &gpus[i], &cause)) << cause.text;
      gpu_keep_near(&gpus[i], &near_);
      work.workers[i].gpu = &gpus[i];
    }
    strip_queue_run(&work);
    Outcome outcome = {
        0, 0,
        strip_queue_failure(&work) ? strip_queue_failure(&work)->offload.status : OFFLOAD_DONE};
    strip_queue_finish(&work);
    EXPECT_TRUE(problem.Check()) << count << " GPUs, operation " << fail_at << ", failure "
                                 << failure;
    for (int i = 0; i < count; i++) {
      outcome.gpu_share += work.workers[i].flops / call_flops(&whole);
      outcome.gpus_used += work.workers[i].flops > 0;
      gpu_close(&gpus[i]);
    }
    EXPECT_EQ(sim_->device_bytes + sim_->pinned_bytes, 0);
    return outcome;
  }

  cpu_set_t cpus_ = {}, near_ = {};
  plan plan_ = {};
  int64_t seed_ = 0;
};

INSTANTIATE_TEST_SUITE_P(Each, StripQueue, testing::ValuesIn(AllRoutines()),
                         [](const auto &routine) { return routine.param; });

TEST_P(StripQueue, SeveralGpusShareEveryFormOfTheCall) {
  int most_used = 0;
  for (const Case &call : AllFlags(GetParam(), 43, 47, 11)) {
    for (int count : {2, 3}) {
      const Outcome outcome = Run(call, count);
      EXPECT_NEAR(outcome.gpu_share, 1, 1e-9) << call;
      most_used = std::max(most_used, outcome.gpus_used);
    }
  }
  // On a busy machine, one GPU can finish so small a call before the other's thread wakes.
  for (int i = 0; i < 1000 && most_used == 1; i++)
    most_used = Run(AllFlags(GetParam(), 43, 47, 11)[0], 2).gpus_used;
  EXPECT_GT(most_used, 1);
}

TEST_P(StripQueue, TheCpuWorksBesideAGpu) {
  plan_.cpu_share = 0.4;
  for (const Case &call : AllFlags(GetParam(), 67, 63, 11))
    EXPECT_LT(Run(call, 1).gpu_share, 0.99) << call;
}

// Each of a clean run's operations fails in turn: at once or at a later wait, once or for good.
TEST_P(StripQueue, EveryFailureOfEveryOperationIsSurvived) {
  const std::vector<Case> cases = AllFlags(GetParam(), 11, 12, 7);
  for (const auto &[call, count] :
       {std::pair(cases.front(), 1), std::pair(cases.back(), 1), std::pair(cases.back(), 2)}) {
    ASSERT_EQ(Run(call, count).status, OFFLOAD_DONE);
    int partial = 0;
    // With two GPUs, one may find no work left, and then makes two allocations fewer.
    for (int64_t at = 1, operations = sim_->operations - int64_t{2} * (count - 1); at <= operations;
         at++) {
      for (int failure = 0; failure <= (SIM_FAILS_LATER | SIM_FOR_GOOD) && !HasFailure();
           failure++) {
        const Outcome outcome = Run(call, count, at, failure);
        EXPECT_EQ(outcome.status, failure & SIM_FOR_GOOD ? OFFLOAD_LOST : OFFLOAD_FAILED) << at;
        partial += outcome.gpu_share > 0 && outcome.gpu_share < 1;
      }
    }
    EXPECT_GT(partial, 0);
  }
}

TEST_F(StripQueue, PinnedMemoryIsTakenOnTheGpusOwnCpus) {
  if (!CPU_ISSET(0, &cpus_) || !CPU_ISSET(1, &cpus_)) GTEST_SKIP() << "not CPUs 0 and 1";
  CPU_SET(1, &near_);
  CPU_SET(CPU_SETSIZE - 1, &near_);
  Run({"dgemm", 9, 9, 9}, 1);
  EXPECT_EQ(sim_->pinning_cpus, 1 << 1);
  cpu_set_t after;
  sched_getaffinity(0, sizeof after, &after);
  EXPECT_TRUE(CPU_EQUAL(&after, &cpus_));
}

}  // namespace
