// A GPU that has other users: live correction, processes without a launcher, the start, and MPS.
#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "tests/support/blas_program.h"

namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::Each;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using testing::UnorderedElementsAre;

std::string Times(int count, const std::string &step) {
  std::string steps;
  while (count-- > 0) steps += " " + step;
  return steps;
}

class Sharing : public BlasProgramTest {
 protected:
  // The simulator, with a profile in which any dgemm or dgesv takes so many microseconds.
  Environment With(int cpu, int gpu, const std::string &rules = "", double start_seconds = 0) {
    std::string costs = "dgesv min_size=100\n";
    for (const std::string routine : {"dgemm", "dgesv"}) {
      for (const auto &[processor, time] : {std::pair{" cpu", cpu}, {" gpu", gpu}}) {
        costs += routine + processor + " call=" + std::to_string(time) +
                 " gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0\n";
      }
    }
    const std::string profile =
        Replaced(ThresholdProfile(100, start_seconds), "[threads 2", "[threads 1");
    return Simulated() +
           Environment{
               {"PROFILE",
                scratch_.Write("node.profile", Replaced(profile, "end", costs + rules + "end"))}};
  }

  // Runs a process for each list of steps, with no launcher. Returns a member of the last line of
  // each one's log.
  std::vector<std::string> Workers(const std::vector<std::string> &steps, const std::string &member,
                                   const Environment &settings, const Environment &others = {}) {
    std::string script;
    for (size_t i = 0; i < steps.size(); i++) {
      script += "$RUN run --log calls --log-file " + std::to_string(i) + ".log $PROGRAM " +
                steps[i] + " || echo failed >&2 &\n";
    }
    Environment variables = kOneThread + others +
                            Environment{{"SIM_NODE", std::to_string(getpid())},
                                        {"PROGRAM", Installed("libexec/switchblas/blas_program")},
                                        {"RUN", Installed("bin/switchblas")}};
    for (const auto &[name, value] : settings) variables["SWITCHBLAS_" + name] = value;
    last_ = scratch_.Run({"sh", "-c", "rm -f *.log meeting*\n" + script + "wait"}, variables);
    EXPECT_THAT(last_.err, Not(HasSubstr("failed")));
    std::vector<std::string> values;
    for (size_t i = 0; i < steps.size(); i++) {
      const auto found = JsonValues(scratch_.Read(std::to_string(i) + ".log"), member);
      values.push_back(found.empty() ? "" : found.back());
    }
    return values;
  }

  const Environment kOneThread = {{"OPENBLAS_NUM_THREADS", "1"}};
  const Environment kDelayed = kOneThread + Environment{{"SIM_DELAY_US", "200000"}};
};

TEST_F(Sharing, CallsThatLoseOnTheGpuGoBackToTheCpu) {
  const std::string steps = "gpu=1" + Times(6, "gemm=200");
  EXPECT_EQ(" " + Routes(steps, With(2000, 500), kDelayed),
            Times(3, "cublas/profile") + Times(3, "cpu/slower"));
  EXPECT_THAT(Command({"report", "calls.log"}).out, ContainsRegex("dgemm +cpu +slower +3 "));
  for (const Environment &fixed : {Environment{{"REPRODUCIBLE", "1"}}, {{"BACKEND", "gpu"}}})
    EXPECT_THAT(Routes(steps, With(2000, 500) + fixed, kDelayed), Not(HasSubstr("cpu/")));
}

TEST_F(Sharing, AFirstCallOfLapackLooksWhetherTheGpuIsBusy) {
  EXPECT_EQ(Routes("gpu=1 solve=300", With(300000, 20000), kDelayed), "cpu/slower");
  EXPECT_EQ(Routes("gpu=1 solve=300", With(300000, 20000), kOneThread), "cusolver/profile");
}

TEST_F(Sharing, ACallDoesNotWaitForTheStartOfABusyGpu) {
  EXPECT_EQ(Routes("solve=300", With(300000, 20000), kDelayed), "cpu/slower");
  EXPECT_EQ(Routes("solve=300", With(300000, 20000), kOneThread), "cusolver/profile");
}

// No processor does this product in a microsecond.
TEST_F(Sharing, CallsLeaveACpuThatIsSlowerThanItsProfile) {
  EXPECT_THAT(
      Routes("gpu=1" + Times(8, "gemm=900"), With(1, 2), kOneThread),
      AllOf(StartsWith("cpu/profile cpu/profile cpu/profile "), HasSubstr("cublas/profile")));
}

TEST_F(Sharing, VariantsSubstituteWhileCublasIsNotLoaded) {
  const std::string rules = "[kernels]\ndgemm max_k=16 use=sim_any_call\n";
  const Environment slow_load = kOneThread + Environment{{"SIM_CUBLAS_MS", "300"}};
  const Environment vouched = With(200000, 1000, rules);
  EXPECT_EQ(Routes("gpu=1 gemm=200 fork=1 gemm=200", vouched, slow_load),
            "kernel/profile cpu/small kernel/profile");
  EXPECT_EQ(Routes("gemm=200", vouched + Environment{{"REPRODUCIBLE", "1"}}, slow_load),
            "cublas/profile");
  // By this rate, the first call's arithmetic would repay the load. A fork waits for that.
  scratch_.Write("node.profile", Replaced(scratch_.Read("node.profile"), "[threads",
                                          "cublas_dgemm_gflops = 0.001\n[threads"));
  EXPECT_EQ(Routes("gemm=200 gemm=200 fork=1 gemm=200", vouched + Environment{{"BACKEND", "gpu"}},
                   slow_load),
            "kernel/forced kernel/forced cpu/forked cublas/forced");
}

// The GPU is 2.5 times as fast as the CPU for as long as it has one user.
TEST_F(Sharing, WorkersWithoutALauncherKnowOfEachOther) {
  const std::string steps = "gpu=1 gemm=200 meet=4 sleep=250 gemm=200 gemm=200 meet=4";
  EXPECT_THAT(Workers({4, steps}, "backend", With(25000, 10000)), Each("cpu"));
  EXPECT_THAT(Workers({"gpu=1 gemm=200"}, "backend", With(25000, 10000)), ElementsAre("cublas"));
}

TEST_F(Sharing, WorkersCountEachOtherBeforeAnyStarts) {
  const std::string steps = "gemm=200 meet=4 sleep=250 gemm=200 gemm=200 meet=4";
  EXPECT_THAT(Workers({4, steps}, "reason", With(25000, 10000, "", 1000)), Each("profile"));
}

// A second call earns the start of a process that is alone, as the first worker was at its first.
TEST_F(Sharing, AWorkerCountsTheOthersAgainBeforeItStarts) {
  const Environment costs = With(1, 1, "", 50);
  // On the CPU, order 200 takes 16 s and order 300 takes 54 s.
  scratch_.Write("node.profile", Replaced(scratch_.Read("node.profile"), "gflop=0", "gflop=1e9"));
  const std::string others = "meet=4 gemm=200 meet=4 meet=4";
  EXPECT_EQ(
      Workers({"gemm=200 meet=4 meet=4 gemm=300 meet=4", others, others, others}, "reason", costs)
          .front(),
      "not-started");
  EXPECT_NE(Workers({"gemm=200 gemm=300"}, "reason", costs).front(), "not-started");
}

// The call saves 0.09 s less than the start takes, which an age of 3 s makes up for.
TEST_F(Sharing, AForkedWorkerDoesNotInheritTheAgeThatHastensItsParentsStart) {
  EXPECT_EQ(Routes("sleep=3100 fork=200 gemm=200", With(910000, 1, "", 1),
                   {{"OPENBLAS_NUM_THREADS", "1"}}),
            "cpu/not-started cpu/starting");
}

TEST_F(Sharing, AnIdleProcessKeepsItsShareOfMemoryButTakesNoTurns) {
  const std::string idle = "gpu=1 meet=4 meet=4";
  EXPECT_EQ(Workers({idle, idle, idle, "gpu=1 meet=4 sleep=4100 gemm=200 gemm=200 meet=4"},
                    "backend", With(25000, 10000))
                .back(),
            "cublas");
  const Environment forced = Simulated() + Environment{{"BACKEND", "gpu"}};
  const Environment small = {{"SIM_MEMORY", "800K"}};  // A quarter is too little even out of core.
  EXPECT_EQ(Workers({idle, idle, idle, "meet=4 solve=300 meet=4"}, "reason", forced, small).back(),
            "gpu-memory");
  EXPECT_EQ(Workers({"solve=300"}, "reason", forced, small).back(), "forced");
}

TEST_F(Sharing, WorkersSpreadOverTheGpus) {
  EXPECT_THAT(Workers({4, "gemm=50 meet=4"}, "gpus", Simulated() + Environment{{"BACKEND", "gpu"}},
                      {{"SIM_DEVICES", "2"}}),
              UnorderedElementsAre("0", "0", "1", "1"));
}

// In place of NVIDIA's program, a script notes what it is asked.
class Mps : public BlasProgramTest {
 protected:
  Finished RunJob(const std::string &job, const std::string &on_start = "",
                  const Environment &others = {}) {
    const std::string control = scratch_.Write(
        "bin/nvidia-cuda-mps-control",
        "#!/bin/sh\necho \"${1-$(cat)}\" >>asked\n: >$CUDA_MPS_PIPE_DIRECTORY/control\n"
        "echo $CUDA_MPS_PIPE_DIRECTORY >folder\n" +
            on_start);
    std::filesystem::permissions(control, std::filesystem::perms::owner_all);
    scratch_.Write("asked", "");
    return Command({"run", "--mps", "--", "sh", "-c", job}, {},
                   Environment{{"PATH", scratch_.Path("bin") + ":/usr/bin:/bin"}} + others);
  }

  bool LeftItsFolder() {
    const std::string line = scratch_.Read("folder");
    return std::filesystem::exists(line.substr(0, line.find('\n')));
  }
};

TEST_F(Mps, RunsTheJobBetweenTheDaemonsStartAndItsEnd) {
  const Finished finished =
      RunJob("echo job >>asked; echo $CUDA_MPS_PIPE_DIRECTORY$CUDA_VISIBLE_DEVICES; exit 7", "",
             {{"CUDA_VISIBLE_DEVICES", "2,3"}});
  EXPECT_EQ(finished.status, 7);
  EXPECT_EQ(finished.out, scratch_.Read("folder"));
  EXPECT_EQ(scratch_.Read("asked"), "-d\njob\nquit\n");
  EXPECT_FALSE(LeftItsFolder());
}

TEST_F(Mps, ASignalReachesTheJobAndTheDaemonStopsAfterIt) {
  const std::string wait = "kill -TERM $PPID; while :; do sleep 0.01; done";
  EXPECT_EQ(RunJob("trap 'echo ended >>asked; exit 3' TERM; " + wait).status, 3);
  EXPECT_EQ(scratch_.Read("asked"), "-d\nended\nquit\n");
  EXPECT_EQ(RunJob(wait).status, 128 + SIGTERM);
  EXPECT_EQ(scratch_.Read("asked"), "-d\nquit\n");
}

TEST_F(Mps, TheDaemonStopsEvenIfTheCommandIsKilled) {
  EXPECT_EQ(RunJob("kill -KILL $PPID; exec sleep 1000").status, 128 + SIGKILL);
  for (int tries = 0; tries < 3000 && LeftItsFolder(); tries++) usleep(10000);
  EXPECT_EQ(scratch_.Read("asked"), "-d\nquit\n");
}

TEST_F(Mps, TheJobsDecisionsCountOnIt) {
  const std::string profile = scratch_.Write("node.profile", ThresholdProfile(100, 0));
  EXPECT_THAT(RunJob(Installed("bin/switchblas") + " explain --ranks 4 dgemm n=200", "",
                     {{"SWITCHBLAS_PLUGIN", SimulatorPath()}, {"SWITCHBLAS_PROFILE", profile}})
                  .out,
              HasSubstr("4 share the GPU under MPS"));
}

TEST_F(Mps, WhatKeepsItFromStartingIsNamedAndNoJobRuns) {
  EXPECT_THAT(RunJob("echo ran", "echo no such GPU; exit 1").err, EndsWith("no such GPU\n"));
  EXPECT_EQ(last_.out, "");
  EXPECT_FALSE(LeftItsFolder());
  EXPECT_THAT(RunJob("echo ran", "", {{"PATH", "/nowhere"}}).err,
              HasSubstr("cannot run nvidia-cuda-mps-control"));
  EXPECT_THAT(RunJob("echo ran", "", {{"MPI_LOCALRANKID", "0"}, {"MPI_LOCALNRANKS", "2"}}).err,
              HasSubstr("before the launcher"));
  EXPECT_NE(last_.status, 0);
}

using CudaSharing = Sharing;

TEST_F(CudaSharing, AGpuWithNoRoomForAContextLeavesCallsOnTheCpuInSilence) {
  if (!HasGpu()) GTEST_SKIP() << "no GPU";
  const Environment settings = With(200000, 1000) + Environment{{"PLUGIN", ""}};
  EXPECT_THAT(Routes("cuda=5 fill gemm=200 fork=1 gemm=200", settings, kOneThread),
              EndsWith("cpu/no-gpu"));
  EXPECT_EQ(last_.err, "");
}

TEST_F(CudaSharing, OurKernelsRunWithoutCublas) {
  if (!HasGpu()) GTEST_SKIP() << "no GPU";
  EXPECT_EQ(Routes("gemm=700 footprint", {{"BACKEND", "kernel"}}), "kernel/forced");
  EXPECT_THAT(last_.out, AllOf(HasSubstr("libcuda"), Not(HasSubstr("libcublas"))));
}

}  // namespace
