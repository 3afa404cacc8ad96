// Where calls of LAPACK go, and to which LAPACK.
#include <gmock/gmock.h>

#include <filesystem>

#include "tests/support/blas_program.h"

namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::MatchesRegex;

class Solver : public BlasProgramTest {
 protected:
  // A profile that sends dgesv to the GPU from order 200, where the CPU takes so many seconds.
  Environment With(double cpu_seconds, const Environment &settings = {}) {
    const std::string rest = " gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0\n";
    const std::string costs =
        "dgesv min_size=200\ndgesv cpu call=" + std::to_string(1e6 * cpu_seconds) + rest +
        "dgesv gpu call=100" + rest + "end";
    const std::string path =
        scratch_.Write("node.profile", Replaced(ThresholdProfile(9999, 5), "end", costs));
    return Simulated() + Environment{{"PROFILE", path}} + settings;
  }

  // As Routes, for dgesv alone: a LAPACK calls the BLAS and its own routines.
  std::string Solves(const std::string &steps, const Environment &settings,
                     const Environment &others = {}) {
    Routes(steps, settings, others);
    const std::string log = scratch_.Read("calls.log");
    const auto routines = JsonValues(log, "routine"), backends = JsonValues(log, "backend"),
               reasons = JsonValues(log, "reason");
    std::string routes;
    for (size_t i = 0; i < routines.size(); i++) {
      if (routines[i] == "dgesv")
        routes += (routes.empty() ? "" : " ") + backends[i] + "/" + reasons[i];
    }
    return routes;
  }

  const Environment forced_ = Simulated() + Environment{{"BACKEND_DGESV", "gpu"}};
};

TEST_F(Solver, ACallWaitsForTheStartOnlyIfItRepaysThat) {
  EXPECT_EQ(Solves("solve=250 solve=20", With(0.01)), "cpu/not-started cpu/small");
  EXPECT_EQ(Solves("solve=250 solve=190", With(30)), "cusolver/profile cpu/profile");
}

TEST_F(Solver, ItsCodeIsLoadedInTheBackground) {
  std::string steps = "gpu=1";
  for (int i = 0; i < 200; i++) steps += " solve=250 sleep=5";
  EXPECT_THAT(Solves(steps, With(0.01)), MatchesRegex("(cpu/starting )+cusolver/profile.*"));
}

TEST_F(Solver, OneSingularMatrixDoesNotKeepTheNextFromTheGpu) {
  EXPECT_EQ(Solves("solve=-250 solve=250 solve=-250 solve=250", With(30)),
            "cpu/unsuited cusolver/profile cpu/unsuited cusolver/profile");
  EXPECT_EQ(last_.err, "");
}

TEST_F(Solver, AfterSeveralTheCpuKeepsTheRoutineForAWhile) {
  const std::string steps = "solve=-250 solve=-250 solve=250 solve=250 solve=250";
  EXPECT_THAT(Solves(steps, With(30)), MatchesRegex("(cpu/unsuited ){4}cusolver/profile"));
  EXPECT_THAT(Solves(steps, forced_), MatchesRegex("(cpu/unsuited ){2}(cusolver/forced ?){3}"));
}

TEST_F(Solver, AWrongResultNeverReachesTheProgram) {
  EXPECT_EQ(Solves("solve=250", forced_, {{"SIM_WRONG_STEP", "1"}}), "cpu/check-failed");
  EXPECT_THAT(Command({"report", scratch_.Path("calls.log")}).out, HasSubstr("failed its check"));
}

TEST_F(Solver, AMatrixThatIsSoonFoundIndefiniteDoesNotWaitForTheStart) {
  const Environment forced = Simulated() + Environment{{"BACKEND_DPOTRF", "gpu"}};
  EXPECT_EQ(Routes("cholesky=-600 footprint", forced), "cpu/unsuited");
  EXPECT_THAT(last_.out, testing::Not(HasSubstr("device-sim")));
  EXPECT_EQ(Routes("cholesky=600 cholesky=-600 cholesky=600", forced),
            "cusolver/forced cpu/unsuited cusolver/forced");
}

TEST_F(Solver, CanBeTurnedOff) {
  EXPECT_EQ(Solves("solve=250", forced_ + Environment{{"LAPACK", "0"}}), "");
  EXPECT_EQ(Solves("solve=250", With(30, {{"LAPACK", "0"}})), "");
}

TEST_F(Solver, WithoutTheSolverOrMemoryTheCpuDoesTheJob) {
  EXPECT_EQ(Solves("solve=50 solve=50", forced_, {{"SIM_NO_SOLVER", "1"}}),
            "cpu/unsuited cpu/unsuited");
  EXPECT_EQ(last_.err,
            "switchblas: the simulated solver is missing; such calls of LAPACK stay on the CPU\n");
  EXPECT_EQ(Solves("solve=250", With(30), {{"SIM_NO_SOLVER", "1"}}), "cpu/unsuited");
  EXPECT_EQ(last_.err, "");
  EXPECT_EQ(Solves("solve=250 solve=50", forced_ + Environment{{"GPU_MEMORY", "100K"}}),
            "cpu/gpu-memory cusolver/forced");
  EXPECT_EQ(Solves("solve=250 solve=250", forced_, {{"SIM_FAIL_AT", "9"}}),
            "cpu/gpu-failed cusolver/forced");
}

// The reference dgesv calls dgetrf by name, and OpenBLAS's does not.
TEST_F(Solver, ADeclinedCallGoesToTheProgramsOwnLapack) {
  std::string folder;
  for (const auto &entry : std::filesystem::directory_iterator("/usr/lib")) {
    if (exists(entry.path() / "lapack/liblapack.so.3") &&
        exists(entry.path() / "blas/libblas.so.3"))
      folder = entry.path();
  }
  if (folder.empty()) GTEST_SKIP() << "no reference LAPACK";
  const Environment reference = {{"LD_LIBRARY_PATH", folder + "/blas"},
                                 {"OTHER_LAPACK", folder + "/lapack/liblapack.so.3"}};
  EXPECT_THAT(RunProgram("gemm=2 other=1 solve=9", {{"LOG", "calls"}}, reference).err,
              HasSubstr("dgetrf"));
  EXPECT_THAT(RunProgram("gemm=2 solve=9", {{"LOG", "calls"}}, reference).err,
              testing::Not(HasSubstr("dgetrf")));
  EXPECT_EQ(last_.status, 0);
}

TEST_F(Solver, OnlyARoutineThatIsNewerThanTheProfileBorrowsFromARelative) {
  const std::string profile =
      Replaced(ThresholdProfile(9999, 5), "end", "dgetrf min_size=200\nend");
  Command({"explain", "--json", "--profile", scratch_.Write("old", profile), "dgetri n=300",
           "dgetri n=299", "sgetri n=900", "dgesv n=900", "dsytrf n=2047", "dsytrf n=2048"});
  EXPECT_THAT(JsonValues(last_.out, "backend"),
              testing::ElementsAre("cusolver", "cpu", "cpu", "cpu", "cpu", "cusolver"));
}

TEST_F(Solver, TheCommandsKnowIt) {
  EXPECT_THAT(Command({"explain", "dgesv", "n=300", "nrhs=2"}, With(30)).out,
              ContainsRegex("runs on +cusolver"));
  EXPECT_THAT(Command({"explain", "dsygvx", "n=30", "range=I", "iu=31"}).err,
              HasSubstr("iu=31 is out of range"));
  const Finished bench = Command({"bench", "--lapack", "24", "--repeats", "1", "--json"},
                                 Simulated() + Environment{{"BACKEND", "gpu"}});
  EXPECT_THAT(JsonValues(bench.out, "used_gpu"), testing::Each("true")) << bench.err;
  for (const char *routine : {"sgetrf", "dsygvx", "zgetri", "cgels"})
    EXPECT_THAT(bench.out, HasSubstr(routine));
  EXPECT_GT(CountOf(bench.out, R"("used_gpu":true)"), 0);
  EXPECT_EQ(bench.status, 0);
  Solves("solve=50", forced_);
  EXPECT_THAT(Command({"report", scratch_.Path("calls.log")}).out,
              HasSubstr("1 of 1 LAPACK calls ran on the GPU"));
}

using CudaSolver = Solver;

TEST_F(CudaSolver, IsLoadedOnlyWhenNeeded) {
  if (!HasGpu()) GTEST_SKIP() << "no GPU";
  EXPECT_THAT(RunProgram("gemm=50 footprint", {{"BACKEND", "cublas"}}).out,
              testing::AllOf(HasSubstr("libcublas"), testing::Not(HasSubstr("libcusolver"))));
  EXPECT_EQ(Solves("solve=500 solve=-500 solve=3", {{"BACKEND_DGESV", "gpu"}}),
            "cusolver/forced cpu/unsuited cusolver/forced");
  // The program ends while the solver is being loaded.
  EXPECT_EQ(Solves("gpu=1 solve=250", With(0.01, {{"PLUGIN", ""}})), "cpu/starting");
}

}  // namespace
