// Where calls go: settings and their precedence, the profile, the start, failure, the C API, logs.
#include <gmock/gmock.h>
#include <sched.h>
#include <unistd.h>

#include <filesystem>

#include "tests/support/blas_program.h"

namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Routing : public BlasProgramTest {
 protected:
  // The simulator, with a profile that sends dgemm to it from order 200.
  Environment With(const Environment &settings = {}, double start_seconds = 1000) {
    const std::string path = scratch_.Write("node.profile", ThresholdProfile(200, start_seconds));
    return Simulated() + Environment{{"PROFILE", path}} + settings;
  }

  std::vector<std::string> Logged(const std::string &name) {
    return JsonValues(scratch_.Read("calls.log"), name);
  }
};

TEST_F(Routing, TheProfileDecidesOnceTheGpuRuns) {
  EXPECT_EQ(Routes("gpu=1 gemm=20 gemm=199 gemm=200", With()),
            "cpu/small cpu/profile cublas/profile");
  EXPECT_EQ(last_.out + last_.err, "start=0\n");
}

TEST_F(Routing, SettingsTakePrecedenceInOrder) {
  EXPECT_EQ(Routes("gemm=29 gemm=30", With({{"MIN_SIZE", "30"}})), "cpu/min-size cublas/min-size");
  EXPECT_EQ(Routes("gpu=1 gemm=250", With({{"MIN_SIZE", "30"}, {"MIN_SIZE_DGEMM", "251"}})),
            "cpu/min-size");
  EXPECT_EQ(Routes("gemm=30", With({{"MIN_SIZE_DGEMM", "30"}, {"BACKEND", "cpu"}})), "cpu/forced");
  EXPECT_EQ(Routes("gemm=3", With({{"BACKEND", "cpu"}, {"BACKEND_DGEMM", "gpu"}})),
            "cublas/forced");
  EXPECT_EQ(Routes("gemm=3", With({{"BACKEND", "gpu"}, {"BACKEND_DGEMM", "auto"}})), "cpu/small");
  EXPECT_EQ(Routes("gemm=3", With({{"BACKEND_SGEMM", "gpu"}})), "cpu/small");
  EXPECT_EQ(Routes("backend=2 gemm=3 backend=1 gemm=3 backend=0 gemm=3",
                   With({{"BACKEND_DGEMM", "gpu"}})),
            "cpu/forced cpu/small cublas/forced");
}

// Without a log, small calls take the short way out of the entry point.
TEST_F(Routing, ForcingReachesSmallCallsWithoutALog) {
  EXPECT_EQ(RunProgram("gemm=2 gemm=2 counters=3", With({{"BACKEND", "gpu"}})).out,
            "calls=2 flops=32\n");
  EXPECT_EQ(RunProgram("gemm=2 gemm=2 gemm=3 counters=3", With({{"MIN_SIZE", "3"}})).out,
            "calls=1 flops=54\n");
  EXPECT_EQ(RunProgram("gemm=2 backend=4 gemm=2 backend=0 gemm=2 counters=4", With()).out,
            "previous=0\nprevious=4\ncalls=1 flops=16\n");
}

TEST_F(Routing, TheCApiCountsAndRefusesNonsense) {
  EXPECT_EQ(
      RunProgram("gpu=1 gemm=150 gemm=200 counters=2 counters=3 counters=5 counters=0 counters=7 "
                 "backend=7",
                 With())
          .out,
      "start=0\ncalls=1 flops=6750000\ncalls=1 flops=16000000\ncalls=0 flops=0\n"
      "calls=2 flops=22750000\ncalls=-1 flops=0\nprevious=-1\n");
  EXPECT_EQ(RunProgram("gpu=1", {}, NoGpu()).out, "start=-1\n");
  EXPECT_EQ(last_.err, "");
}

TEST_F(Routing, KernelsAreChosenBySettingOrRuleAndOnlyWhereTheyCanRun) {
  EXPECT_EQ(Routes("gemm=16 gemm=7", With({{"BACKEND", "kernel"}})), "kernel/forced kernel/forced");
  EXPECT_THAT(JsonValues(scratch_.Read("calls.log"), "kernel"),
              testing::ElementsAre("sim_whole_tiles", "sim_any_call"));
  EXPECT_EQ(Routes("gemm=16 gemm=7", With({{"BACKEND", "gpu"}, {"KERNEL", "SIM_WHOLE_TILES"}})),
            "kernel/forced cublas/forced");
  EXPECT_EQ(Routes("gemm=16", With({{"BACKEND", "gpu"}, {"KERNEL", "sim_fast"}})), "cublas/forced");
  EXPECT_THAT(last_.err, HasSubstr("sim_fast needs SWITCHBLAS_MATH=fast"));
  EXPECT_EQ(Routes("gemm=16", With({{"BACKEND", "gpu"}, {"KERNEL", "other"}})), "cublas/forced");
  EXPECT_THAT(last_.err, HasSubstr("no variant 'other'"));
  const std::string rules =
      "[kernels]\ndgemm max_k=16 use=absent\ndgemm max_k=16 use=sim_whole_tiles\nend";
  const std::string path = scratch_.Write("rules", Replaced(ThresholdProfile(0, 0), "end", rules));
  EXPECT_EQ(Routes("gemm=16 gemm=24", With({{"BACKEND", "gpu"}, {"PROFILE", path}})),
            "kernel/forced cublas/forced");
}

TEST_F(Routing, AShortProgramNeverStartsTheGpu) {
  EXPECT_EQ(Routes("gemm=300 gemm=300 footprint", With()), "cpu/not-started cpu/not-started");
  EXPECT_THAT(last_.out, Not(HasSubstr("device-sim")));
}

TEST_F(Routing, TheGpuStartsOnceItWouldHaveEarnedIt) {
  // One such call is predicted to save far less than this, but their measured times add up.
  std::string steps;
  for (int i = 0; i < 600; i++) steps += "gemm=220 ";
  const std::string routes = Routes(steps + "fork=1 gemm=220", With({}, 0.01));
  EXPECT_THAT(routes, testing::StartsWith("cpu/not-started "));
  EXPECT_THAT(routes, testing::EndsWith(" cublas/profile"));
}

TEST_F(Routing, CallsGoOnWhileTheGpuStarts) {
  // A fork waits for the start.
  EXPECT_EQ(Routes("gemm=200 fork=1 gemm=200", With({}, 0), {{"SIM_START_MS", "3000"}}),
            "cpu/starting cpu/small cublas/profile");
}

TEST_F(Routing, ALongCallMovesToTheGpuOnceItIsUp) {
  // The profile makes the call look long, so the CPU takes it in thin slices meanwhile.
  const std::string costs =
      "dgemm cpu call=0 gflop=1e7 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0\n"
      "dgemm gpu call=0 gflop=1 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0\nend";
  const std::string path = scratch_.Write("long", Replaced(ThresholdProfile(200, 1), "end", costs));
  EXPECT_EQ(Routes("gemm=4096", With({{"PROFILE", path}, {"GPU_MEMORY", "32M"}}),
                   {{"OPENBLAS_NUM_THREADS", "1"}}),
            "cublas/profile");
  EXPECT_THAT(std::stod(Logged("gpu_share").at(0)), testing::AllOf(testing::Gt(0), testing::Lt(1)));
}

TEST_F(Routing, EagerStartsFromAnyFirstCall) {
  EXPECT_EQ(Routes("dot=3 fork=1 gemm=200", With({{"START", "Eager"}})),
            "cpu/small cpu/small cublas/profile");
}

TEST_F(Routing, ReproducibleWaitsForTheGpu) {
  EXPECT_EQ(Routes("gemm=199 gemm=200", With({{"REPRODUCIBLE", "1"}}), {{"SIM_START_MS", "200"}}),
            "cpu/profile cublas/profile");
  EXPECT_EQ(CountOf(Routes("crowd=200", With({{"REPRODUCIBLE", "1"}})), "cublas/profile"), 32);
}

// Until the GPU is known, the estimate takes it for a slower one.
TEST_F(Routing, ReproducibleWithoutAProfileDecidesForTheRealGpu) {
  EXPECT_EQ(Routes("gemm=300 footprint", Simulated() + Environment{{"REPRODUCIBLE", "1"}}),
            "cpu/profile");
  EXPECT_THAT(last_.out, HasSubstr("device-sim"));
}

TEST_F(Routing, ACallTakesTheCpuWhereWaitingForTheGpuWouldCostMore) {
  const std::string costs =
      "dgemm cpu call=1500 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0\n"
      "dgemm gpu call=1000 gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0\nend";
  const std::string path =
      scratch_.Write("close", Replaced(ThresholdProfile(200, 1), "end", costs));
  const std::string routes =
      Routes("gpu=1 crowd=800", With({{"PROFILE", path}}), {{"OPENBLAS_NUM_THREADS", "1"}});
  EXPECT_THAT(routes, HasSubstr("cublas/profile"));
  EXPECT_THAT(routes, HasSubstr("cpu/busy"));
}

TEST_F(Routing, WithoutAProfileASlowCardKeepsDgemmOnTheCpu) {
  EXPECT_EQ(Routes("gpu=1 gemm=2200", Simulated(), {{"OPENBLAS_NUM_THREADS", "1"}}),
            "cublas/profile");
  EXPECT_EQ(Routes("gpu=1 gemm=2200", Simulated(),
                   {{"OPENBLAS_NUM_THREADS", "1"}, {"SIM_SINGLE_TO_DOUBLE", "256"}}),
            "cpu/profile");
}

TEST_F(Routing, TheDecisionAndTheStagingUseTheCoresAtHand) {
  cpu_set_t cpus;
  sched_getaffinity(0, sizeof cpus, &cpus);
  if (CPU_COUNT(&cpus) < 2) GTEST_SKIP() << "one core";
  const std::string one_thread =
      "[threads 1]\nstaging copy_threads=1 slot=256K depth=4 tile=512 stores=cached\ndgemm "
      "min_size=140\nend";
  const Environment two_levels = With(
      {{"PROFILE", scratch_.Write("two", Replaced(ThresholdProfile(200, 0), "end", one_thread))}});
  const Environment two = {{"OPENBLAS_NUM_THREADS", "2"}};
  EXPECT_EQ(Routes("gpu=1 gemm=150 threads=1 gemm=150", two_levels, two),
            "cpu/profile cublas/profile");
  EXPECT_THAT(Logged("threads"), ElementsAre("2", "1"));

  const Environment forced = With({{"BACKEND", "gpu"}});
  auto footprint = [this](const Environment &settings, const Environment &others) {
    EXPECT_EQ(Routes("gemm=400 footprint", settings, others), "cublas/forced");
    return last_.out;
  };
  EXPECT_THAT(footprint(forced, two), ContainsRegex("threads=[12]\n"));
  EXPECT_THAT(footprint(forced, {{"OPENBLAS_NUM_THREADS", "1"}}), HasSubstr("threads=0\n"));
  EXPECT_THAT(footprint(forced + Environment{{"COPY_THREADS", "1"}}, two),
              HasSubstr("threads=0\n"));

  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(sched_getcpu(), &one);
  sched_setaffinity(0, sizeof one, &one);
  EXPECT_EQ(Routes("gpu=1 gemm=150", two_levels, two), "cublas/profile");
  sched_setaffinity(0, sizeof cpus, &cpus);
}

TEST_F(Routing, ALostGpuIsDroppedWithOneWarning) {
  EXPECT_EQ(Routes("gemm=60 gemm=60", With({{"BACKEND", "gpu"}, {"TILE", "8"}}),
                   {{"SIM_FAIL_AT", "900"}, {"SIM_FAILURE", "3"}}),
            "cublas/gpu-failed cpu/gpu-failed");
  EXPECT_THAT(std::stod(Logged("gpu_share").at(0)), testing::AllOf(testing::Gt(0), testing::Lt(1)));
  EXPECT_EQ(CountOf(last_.err, "\n"), 1);
  EXPECT_THAT(last_.err, HasSubstr("simulated"));
  EXPECT_THAT(last_.err, HasSubstr(" in dgemm m=60 n=60 k=60"));
}

TEST_F(Routing, APassingFailureCostsOneCall) {
  EXPECT_EQ(Routes("gemm=60 gemm=60", With({{"BACKEND", "gpu"}}), {{"SIM_FAIL_AT", "4"}}),
            "cpu/gpu-failed cublas/forced");
}

TEST_F(Routing, GpuMemoryIsACapAndAFullDeviceIsNoError) {
  const Environment small = {{"SIM_MEMORY", "200K"}};
  EXPECT_EQ(Routes("gemm=300", With({{"BACKEND", "gpu"}, {"GPU_MEMORY", "0.15m"}}), small),
            "cublas/forced");
  EXPECT_EQ(Routes("gemm=300", With({{"BACKEND", "gpu"}, {"GPU_MEMORY", "90 %"}}), small),
            "cublas/forced");
  EXPECT_EQ(Routes("gemm=300 gemm=300", With({{"BACKEND", "gpu"}, {"GPU_MEMORY", "2G"}}),
                   {{"SIM_MEMORY", "1K"}}),
            "cpu/gpu-memory cpu/gpu-memory");
  EXPECT_EQ(CountOf(last_.err, "GPU memory are too few"), 1);
}

TEST_F(Routing, ABadValueGetsOneWarningAndTheDefault) {
  const Environment bad = {{"BACKEND", "fpga"},   {"BACKEND_DGEMM", "1"}, {"MIN_SIZE", "1,000"},
                           {"TILE", "-4"},        {"GPUS", "0,x"},        {"GPU_MEMORY", "150%"},
                           {"COPY_THREADS", "0"}, {"START", "now"},       {"REPRODUCIBLE", "2"},
                           {"POINTERS", "far"},   {"MATH", "loose"}};
  for (const auto &[name, value] : bad) {
    EXPECT_EQ(Routes("gemm=8 gemm=8", With({{name, value}})), "cpu/small cpu/small");
    EXPECT_EQ(CountOf(last_.err, "\n"), 1) << last_.err;
    EXPECT_THAT(last_.err, HasSubstr("SWITCHBLAS_" + name + " takes "));
  }
  EXPECT_EQ(Routes("gemm=8", With({{"BACKEND", " CuBLAS\r"}, {"TILE", ""}})), "cublas/forced");
  EXPECT_EQ(last_.err, "");
}

TEST_F(Routing, AMisspeltNameGetsASuggestion) {
  EXPECT_THAT(RunProgram("dot=3", {{"BAKEND", "gpu"}}).err,
              HasSubstr("did you mean SWITCHBLAS_BACKEND?"));
  EXPECT_THAT(RunProgram("dot=3", {{"MINSIZE_ZGEMM", "1"}}).err,
              HasSubstr("did you mean SWITCHBLAS_MIN_SIZE_ZGEMM?"));
  EXPECT_EQ(RunProgram("dot=3", {{"SOMETHING_ELSE", "1"}}).err,
            "switchblas: SWITCHBLAS_SOMETHING_ELSE is not a setting\n");
}

TEST_F(Routing, ALogLineHasTheDocumentedFields) {
  EXPECT_THAT(
      RunProgram("gemm=5", {{"LOG", "CALLS"}}, {{"OPENBLAS_NUM_THREADS", "1"}}).err,
      testing::MatchesRegex(
          R"(\{"routine":"dgemm","m":5,"n":5,"k":5,"layout":"column","transa":"N","transb":"N",)"
          R"("lda":5,"ldb":5,"ldc":5,"symbol":"dgemm_","process":[0-9]+,"began":[0-9]+\.[0-9]+,)"
          R"("threads":1,"backend":"cpu","reason":"small","gpu_share":0,"seconds":[0-9]+\.[0-9]+\})"
          "\n"));
}

TEST_F(Routing, TheSummarySaysWhyLargeCallsStayedOnTheCpu) {
  const std::string summary =
      RunProgram("gemm=5 gemm=5 gemm=300 fork=7", With({{"LOG", "summary"}})).err;
  EXPECT_THAT(summary, ContainsRegex("dgemm +cpu +small +2 "));
  EXPECT_THAT(summary, ContainsRegex("1 stayed on the CPU .*not-started.*SWITCHBLAS_START=eager"));
  EXPECT_THAT(summary, HasSubstr("0 of 1 level-3 calls")) << "the child counts its own calls only";
}

TEST_F(Routing, TheSummaryStopsCountingSmallCalls) {
  const std::string summary =
      RunProgram("many=20000 gemm=150", Simulated() + Environment{{"LOG", "summary"}}).err;
  EXPECT_THAT(summary, ContainsRegex("dgemm +cpu +small +10000 "));
  EXPECT_THAT(summary, ContainsRegex("dgemm +cpu +too-early +1 "));
  EXPECT_THAT(summary, HasSubstr("Small calls after a routine's first 10000 were not counted"));
}

TEST_F(Routing, TheLogFileExpandsItsPattern) {
  char host[256] = "";
  gethostname(host, sizeof host - 1);
  RunProgram("gemm=5 fork=5", {{"LOG", "calls"}, {"LOG_FILE", "%h-%r-100%%-%p"}},
             {{"OMPI_COMM_WORLD_RANK", "3"}});
  int files = 0;
  for (const auto &entry : std::filesystem::directory_iterator(scratch_.Path())) {
    EXPECT_THAT(entry.path().filename(),
                testing::MatchesRegex(host + std::string("-3-100%-[0-9]+")));
    EXPECT_EQ(CountOf(ReadFile(entry.path()), "\n"), 1);
    files++;
  }
  EXPECT_EQ(files, 2);
}

TEST_F(Routing, TheLogSurvivesClosedDescriptorsAndAnUnwritablePath) {
  EXPECT_EQ(Routes("gemm=5 descriptors=64 gemm=5"), "cpu/small cpu/small");
  EXPECT_EQ(scratch_.Read("own.txt"), "");
  EXPECT_EQ(RunProgram("gemm=5 gemm=5", {{"LOG", "calls"}, {"LOG_FILE", "/no/such/log"}}).status,
            0);
  EXPECT_EQ(CountOf(last_.err, "cannot write /no/such/log"), 1);
}

}  // namespace
