// The switchblas command, as a user runs it.
#include <gmock/gmock.h>

#include <filesystem>

#include "tests/support/blas_program.h"

namespace {

namespace fs = std::filesystem;
using testing::ContainsRegex;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

class CommandLine : public BlasProgramTest {
 protected:
  std::string Value(const std::string &name) { return JsonValues(last_.out, name).at(0); }

  // A copy of the installation, elsewhere.
  std::string Relocated(const std::string &name) {
    for (const char *folder : {"bin", "lib"}) {
      fs::create_directories(scratch_.Path(name));
      fs::copy(Installed(folder), scratch_.Path(name + "/" + folder), fs::copy_options::recursive);
    }
    return scratch_.Path(name);
  }

  const std::string fixture_ = Installed("libexec/switchblas/profiles/format-1.profile");
  const std::string newer_fixture_ = Installed("libexec/switchblas/profiles/format-4.profile");
  const std::string program_ = Installed("libexec/switchblas/blas_program");
};

TEST_F(CommandLine, EveryCommandHasHelpAndRefusesWrongUsage) {
  for (const std::string name :
       {"run", "tune", "info", "explain", "bench", "check", "report", "plot"}) {
    EXPECT_EQ(Command({name, "--help"}).status, 0) << name;
    EXPECT_THAT(last_.out, HasSubstr("usage: switchblas " + name));
    EXPECT_EQ(Command({name, "--nonsense"}).status, 2) << name;
    EXPECT_THAT(last_.err, HasSubstr("--nonsense"));
  }
  const std::vector<std::vector<std::string>> wrong = {{},
                                                       {"frobnicate"},
                                                       {"run"},
                                                       {"explain"},
                                                       {"report"},
                                                       {"info", "extra"},
                                                       {"tune", "--budget"},
                                                       {"tune", "--budget", "soon"},
                                                       {"bench", "dgemm", "n=0"}};
  for (const auto &words : wrong) EXPECT_EQ(Command(words).status, 2) << last_.err;
}

TEST_F(CommandLine, ABadCallNamesItsFault) {
  const char *const faults[][2] = {
      {"drotg n=4", "'drotg' is not a routine that can run on the GPU"},
      {"dgemm", "no size is given"},
      {"dgemm n=4 N=5", "n is given twice"},
      {"dgemm n=4k", "'4k' is not a valid n"},
      {"dgemm n=4 side=L", "dgemm takes no 'side'"},
      {"dgemm n=40 lda=39", "39 is too small for 40"},
      {"zherk n=4 transa=T", "zherk does not take transa=T"},
      {"dtrsm m=4 n=5 k=6", "k follows from the other sizes"}};
  for (const auto &[call, fault] : faults) {
    EXPECT_EQ(Command({"explain", call}).status, 2);
    EXPECT_THAT(last_.err, HasSubstr(fault));
  }
}

TEST_F(CommandLine, RunPreloadsSummarisesAndPassesTheStatusOn) {
  EXPECT_EQ(Command({"run", "--", program_, "gemm=20", "exit=5"},
                    Simulated() + Environment{{"BACKEND", "gpu"}})
                .status,
            5);
  EXPECT_THAT(last_.err, ContainsRegex("dgemm +cublas +forced +1 "));
  EXPECT_EQ(Command({"run", program_, "gemm=20"}, {{"LOG", "off"}}).err, "");
  EXPECT_EQ(Command({"run", "--", "/no/such"}).status, 1);
  EXPECT_THAT(last_.err, HasSubstr("cannot run /no/such"));
}

TEST_F(CommandLine, RunsOptionsReplaceTheSettings) {
  Command({"run", "--backend", "gpu", "--log", "calls", "--log-file", "log", program_, "gemm=20"},
          Simulated() + Environment{{"BACKEND", "cpu"}, {"LOG", "off"}});
  EXPECT_THAT(JsonValues(scratch_.Read("log"), "backend"), ElementsAre("cublas"));
  scratch_.Write("own/p", "");
  const auto setting = [&](const char *option, const char *value, const std::string &name) {
    return Command({"run", option, value, "printenv", "SWITCHBLAS_" + name}).out;
  };
  EXPECT_EQ(setting("--start", "Eager", "START"), "eager\n");
  EXPECT_EQ(setting("--profile", "own", "PROFILE"),
            fs::canonical(scratch_.Path("own")).string() + "\n");
  EXPECT_THAT(setting("--profile", "h200", "PROFILE"), ContainsRegex("^/.*h200.*profile"));
  EXPECT_EQ(Command({"run", "--backend", "cuda", "true"}).status, 2);
  EXPECT_THAT(last_.err, HasSubstr("cuda"));
}

TEST_F(CommandLine, AProfileMayBeAFolderOrPartOfAShippedName) {
  const auto explain = [&](const char *profile) {
    return Command({"explain", "--json", "--profile", profile, "dgemm n=4096"}, {}, NoGpu()).status;
  };
  ASSERT_EQ(explain("H200"), 0);
  EXPECT_THAT(Value("profile"), ContainsRegex("profiles/nvidia-h200.*profile$"));
  EXPECT_EQ(explain("nvidia"), 1);
  EXPECT_THAT(last_.err, ContainsRegex("several shipped names: .*h100.*h200"));
  EXPECT_EQ(explain("no-such-card"), 1);
  EXPECT_THAT(last_.err, ContainsRegex("no-such-card: No such file.*h200"));
  fs::create_directory(scratch_.Path("h200"));
  Command({"tune", "--out", "h200"}, {}, NoGpu());
  ASSERT_EQ(explain("h200"), 0) << last_.err;
  EXPECT_EQ(Value("profile_origin"), "own");
}

TEST_F(CommandLine, ACallMayHaveTheNameOfItsSymbol) {
  Command({"explain", "--json", "--profile", fixture_, "cblas_dgemm n=9", "DGEMM_ n=9",
           "scipy_cblas_zdotc_sub64_ n=9", "dsyrk_64_ n=9", "LAPACKE_dgesv_work n=9"});
  EXPECT_THAT(JsonValues(last_.out, "routine"),
              ElementsAre("dgemm", "dgemm", "zdotc", "dsyrk", "dgesv"));
  for (const std::string name : {"cblas_drotg", "dgemm_dsyrk", "my_dgemm", "cblas_"}) {
    EXPECT_EQ(Command({"explain", name, "n=9"}).status, 2);
    EXPECT_THAT(last_.err, HasSubstr("'" + name + "' is not a routine"));
  }
}

// OpenBLAS's dsygvd calls dpotrf, dsygst, dsyevd and dtrsm, and some of those call further.
TEST_F(CommandLine, TheTimeOfNestedCallsIsCountedOnce) {
  const std::string log =
      Command({"run", "--log", "calls", "--backend", "cpu",
               Installed("libexec/switchblas/call_program"),
               Installed("lib/libswitchblas-preload.so"), "running", "dsygvd n=150 jobz=V"},
              Simulated(), {{"OPENBLAS_NUM_THREADS", "1"}})
          .err;
  const size_t begin = log.rfind("begin");
  const std::string lines = log.substr(begin, log.find('\n', log.find("dsygvd_", begin)) - begin);
  ASSERT_THAT(JsonValues(lines, "routine"), testing::IsSupersetOf({"dpotrf", "dsyevd", "dsygvd"}));
  Command({"report", "--json", scratch_.Write("log", lines)});
  double sum = 0;
  for (const std::string &seconds : JsonValues(last_.out, "seconds")) sum += std::stod(seconds);
  EXPECT_NEAR(sum, std::stod(JsonValues(lines, "seconds").back()), 1e-5);
}

TEST_F(CommandLine, TheInstallationCanMoveToAPathWithASpace) {
  Finished run = scratch_.Run(
      {Relocated("my tools") + "/bin/switchblas", "run", program_, "gemm=20", "footprint"});
  EXPECT_THAT(run.out, HasSubstr("my tools/lib/libswitchblas-preload.so"));
  EXPECT_THAT(run.err, HasSubstr("0 of 1 level-3 calls"));
}

TEST_F(CommandLine, HplPassesThroughTheSimulatedDevice) {
  if (scratch_.Run({"sh", "-c", "command -v hpcc"}).status != 0) GTEST_SKIP() << "no hpcc";
  Finished run = scratch_.Run(
      {Installed("libexec/switchblas/hpl"), "900", "96", Installed("bin/switchblas"), "run", "--"},
      {{"SWITCHBLAS_PLUGIN", SimulatorPath()},
       {"SWITCHBLAS_MIN_SIZE", "90"},
       {"SWITCHBLAS_TILE", "200"}});
  EXPECT_THAT(run.out, ContainsRegex("N=900.* PASSED")) << run.err;
  EXPECT_THAT(run.err, ContainsRegex("dgemm +cublas"));
  EXPECT_THAT(run.err, ContainsRegex("dtrsm +cublas"));
}

TEST_F(CommandLine, ExplainNeedsOnlyAProfile) {
  Command({"explain", "--json", "--profile", fixture_, "dgemm", "n=1000", "dgemm n=10000 k=10",
           "dgemm n=9"},
          {}, NoGpu());
  EXPECT_THAT(JsonValues(last_.out, "backend"), ElementsAre("cublas", "cpu", "cpu"));
  EXPECT_THAT(JsonValues(last_.out, "reason"), ElementsAre("profile", "profile", "small"));
  EXPECT_EQ(Value("cpu_seconds") + " " + Value("gpu_seconds"), "0.01 0.002");

  const std::string text =
      Command({"explain", "--profile", fixture_, "--threads", "2", "dgemm n=1000"}).out;
  EXPECT_THAT(text, ContainsRegex("cpu +40.000 ms"));
  EXPECT_THAT(text, ContainsRegex("rule +any use=cublas"));
  EXPECT_THAT(
      Command({"explain", "--profile", fixture_, "dgemm n=1000"}, {{"MIN_SIZE", "2000"}}).out,
      HasSubstr("below SWITCHBLAS_MIN_SIZE=2000"));
  EXPECT_EQ(Command({"explain", "--profile", scratch_.Write("bad", "x"), "dgemm n=9"}).status, 1);
  EXPECT_THAT(last_.err, HasSubstr("bad: line 1"));
}

TEST_F(CommandLine, ExplainResidentShowsTheFirstRuleThatCanRun) {
  const std::string rules =
      Replaced(Replaced(ReadFile(fixture_), "narrow", "sim_whole_tiles"), "scalar_loads", "cublas");
  Command({"explain", "--json", "--resident", "--profile", scratch_.Write("rules", rules),
           "dgemm n=64 k=32", "dgemm n=64 k=32 lda=65", "dgemm n=64", "dgemm n=66 k=32"},
          Simulated());
  EXPECT_THAT(JsonValues(last_.out, "backend"),
              ElementsAre("kernel", "cublas", "cublas", "cublas"));
  EXPECT_THAT(JsonValues(last_.out, "rule"),
              ElementsAre("dgemm min_m=64 max_k=32 aligned=16 use=sim_whole_tiles",
                          "dgemm unaligned=16 use=cublas", "any use=cublas", "any use=cublas"));
  EXPECT_EQ(Value("kernel"), "sim_whole_tiles");
  EXPECT_THAT(
      Command({"explain", "--resident", "--profile", "rules", "dgemm n=64 k=32"}, Simulated()).out,
      ContainsRegex("variant +sim_whole_tiles: a stand-in, full tiles only"));
}

TEST_F(CommandLine, ATileOfTrmmIsSeparateAndAResidentOneIsInPlace) {
  const std::string rules =
      Replaced(ReadFile(fixture_), "any use", "dtrmm output=in_place use=sim_any_call\nany use");
  const Environment settings =
      Simulated() + Environment{{"BACKEND", "gpu"}, {"PROFILE", scratch_.Write("rules", rules)}};
  Command({"explain", "--json", "--resident", "dtrmm n=900"}, settings);
  EXPECT_EQ(Value("backend"), "kernel");
  Command({"explain", "--json", "dtrmm n=900"}, settings);
  EXPECT_EQ(Value("backend"), "cublas");
}

TEST_F(CommandLine, CheckVerifiesEveryEngineAndFailsOnAWrongOne) {
  ASSERT_EQ(Command({"check", "--json"}, Simulated()).status, 0) << last_.err;
  EXPECT_THAT(JsonValues(last_.out, "engine"),
              ElementsAre("cpu", "cublas", "kernel", "cublas", "cusolver", "cublas",
                          "sim_whole_tiles", "sim_any_call", "sim_fast"));
  EXPECT_THAT(JsonValues(last_.out, "calls"), Each(testing::Ne("0")));
  EXPECT_THAT(JsonValues(last_.out, "wrong"), Each("0"));
  EXPECT_EQ(Command({"check"}, Simulated(), {{"SIM_CORRUPT_BYTES", "1"}}).status, 1);
  EXPECT_THAT(last_.out, ContainsRegex("sim_fast +device +[0-9]+ +[0-9]+ WRONG, first sgemm"));
  EXPECT_THAT(last_.err, HasSubstr("8 of the engines gave wrong results"));
  EXPECT_EQ(Command({"check"}, {}, NoGpu()).status, 0);
  EXPECT_THAT(last_.out, HasSubstr("only the CPU library was checked"));
}

TEST_F(CommandLine, CheckPassesOn_cuda) {
  if (!HasGpu()) GTEST_SKIP() << "no GPU";
  ASSERT_EQ(Command({"check", "--json"}).status, 0) << last_.out << last_.err;
  EXPECT_THAT(JsonValues(last_.out, "engine"), testing::Contains("z_triangular"));
  EXPECT_THAT(JsonValues(last_.out, "wrong"), Each("0"));
}

TEST_F(CommandLine, EveryEngineTakesMillionsOfRightHandSidesOn_cuda) {
  if (!HasGpu()) GTEST_SKIP() << "no GPU";
  std::vector<std::string> words = {"bench", "--resident", "--json", "--repeats", "1"};
  for (const std::string routine : {"strmm", "ztrmm", "dtrsm", "chemm"}) {
    words.push_back(routine + " side=L m=3 n=4200001");
    words.push_back(routine + " side=R m=4200001 n=3");
  }
  ASSERT_EQ(Command(words).status, 0) << last_.err;
  EXPECT_THAT(JsonValues(last_.out, "chosen"), testing::SizeIs(8));
  EXPECT_THAT(JsonValues(last_.out, "right"), Each("true"));
}

TEST_F(CommandLine, BenchResidentComparesTheGpuEnginesAndChecksThem) {
  const std::vector<std::string> words = {"bench",     "--resident", "--json",
                                          "--repeats", "1",          "sgemm n=50"};
  ASSERT_EQ(Command(words, Simulated()).status, 0) << last_.err;
  EXPECT_THAT(JsonValues(last_.out, "engine"), ElementsAre("cublas", "sim_any_call"));
  EXPECT_THAT(JsonValues(last_.out, "right"), Each("true"));
  EXPECT_EQ(Value("chosen"), "cublas");
  Command(words, Simulated() + Environment{{"MATH", "fast"}, {"BACKEND", "kernel"}});
  EXPECT_EQ(Value("chosen"), "sim_fast");
  EXPECT_THAT(Command({"bench", "--resident", "dtrmm n=50"}, Simulated()).out,
              ContainsRegex("dtrmm .* sim_any_call +1.00 cublas"));
  EXPECT_EQ(Command(words, Simulated(), {{"SIM_CORRUPT_BYTES", "1"}}).status, 1);
  EXPECT_THAT(last_.err, HasSubstr("1 of 1 calls gave a wrong result"));
  EXPECT_EQ(Command(words, {}, NoGpu()).status, 1);
  EXPECT_THAT(last_.err, HasSubstr("no NVIDIA GPU"));
}

TEST_F(CommandLine, BenchResidentJudgesTheChoicesOnRandomCalls) {
  const std::vector<std::string> words = {"bench",    "--resident", "--repeats", "1",
                                          "--random", "1",          "dgemm n=50"};
  ASSERT_EQ(Command(words, Simulated()).status, 0) << last_.err;
  EXPECT_THAT(last_.out, HasSubstr("chosen for 0 of 2 calls"));
  EXPECT_THAT(last_.out, HasSubstr("1.000 times cuBLAS's.\nAt worst 1.000 times cuBLAS's: dgemm"));
  Command(words, Simulated() + Environment{{"BACKEND", "kernel"}});
  EXPECT_THAT(last_.out, HasSubstr("chosen for 2 of 2 calls"));
}

TEST_F(CommandLine, ExplainEstimatesFromTheRealDevice) {
  Command({"explain", "--json", "dgemm n=4096", "sgemm n=4096"}, Simulated(),
          {{"SIM_SINGLE_TO_DOUBLE", "1000"}, {"OPENBLAS_NUM_THREADS", "1"}});
  EXPECT_THAT(JsonValues(last_.out, "backend"), ElementsAre("cpu", "cublas"));
}

TEST_F(CommandLine, TuneLosesNothing) {
  const std::string site = scratch_.Write("site.profile", ReadFile(fixture_));
  EXPECT_EQ(Command({"tune"}, {{"PROFILE", site}}, NoGpu()).status, 1);
  EXPECT_THAT(last_.err, HasSubstr("is for another type of node"));
  EXPECT_EQ(Command({"tune", "--out", site}, {}, NoGpu()).status, 0);
  EXPECT_EQ(ReadFile(site + ".bak"), ReadFile(fixture_));
  EXPECT_EQ(Command({"tune"}, {{"PROFILE", scratch_.Path("shared")}}, NoGpu()).status, 0);
  EXPECT_TRUE(fs::is_directory(scratch_.Path("shared")));
}

TEST_F(CommandLine, TuningWithoutAGpuWritesAProfileThatTheNodeFinds) {
  const Environment home = NoGpu() + Environment{{"HOME", scratch_.Path()}};
  ASSERT_EQ(Command({"tune", "--json"}, {}, home).status, 0) << last_.err;
  const std::string path = Value("profile");
  EXPECT_THAT(path, HasSubstr("/.config/switchblas/no-gpu-"));
  Command({"info", "--json"}, {}, home);
  EXPECT_EQ(Value("profile") + " " + Value("profile_origin") + " " + Value("gpu"),
            path + " own null");
  EXPECT_THAT(Command({"explain", "--profile", path, "dgemm n=9000"}).out,
              ContainsRegex("runs on +cpu"));
  EXPECT_EQ(Command({"tune", "--out", "/proc/none/x"}, {}, home).status, 1);
  EXPECT_THAT(last_.err, HasSubstr("cannot write /proc/none/x"));
}

TEST_F(CommandLine, InfoSaysWhetherTheProfileIsOwnNearestOrEstimated) {
  const std::string command = Relocated("copy") + "/bin/switchblas";
  auto origin = [&] {
    return JsonValues(scratch_.Run({command, "info", "--json"}, NoGpu()).out, "profile_origin")
        .at(0);
  };
  EXPECT_EQ(origin(), "estimate");
  scratch_.Write("copy/share/switchblas/profiles/other.profile", ReadFile(fixture_));
  EXPECT_EQ(origin(), "estimate");
  scratch_.Write("copy/share/switchblas/profiles/same-gpu.profile",
                 Replaced(ReadFile(fixture_), "Invented GPU", "none"));
  EXPECT_EQ(origin(), "nearest");
  Command({"tune", "--out", "copy/share/switchblas/profiles"}, {}, NoGpu());
  EXPECT_EQ(origin(), "own");
}

TEST_F(CommandLine, InfoAndTuneWarnAboutAGenericKernel) {
  if (ReadFile("/proc/cpuinfo").find(" avx2 ") == std::string::npos) GTEST_SKIP() << "no AVX2";
  const Environment generic = NoGpu() + Environment{{"OPENBLAS_CORETYPE", "Prescott"}};
  EXPECT_THAT(Command({"info"}, {}, generic).err, HasSubstr("generic Prescott kernel"));
  EXPECT_THAT(Command({"tune", "--out", "x"}, {}, generic).err,
              HasSubstr("generic Prescott kernel"));
  EXPECT_EQ(Command({"info"}, {}, {{"OPENBLAS_CORETYPE", "Haswell"}}).err, "");
}

TEST_F(CommandLine, AFailedTuningLeavesTheOldProfile) {
  const std::string path = scratch_.Write("node.profile", ReadFile(fixture_));
  EXPECT_EQ(Command({"tune", "--out", path}, Simulated(), {{"SIM_DEVICES", "0"}}).status, 1);
  EXPECT_THAT(last_.err, HasSubstr("no such simulated device"));
  EXPECT_EQ(
      Command({"tune", "--quick", "--out", path}, Simulated(), {{"SIM_CORRUPT_BYTES", "1"}}).status,
      1);
  EXPECT_THAT(last_.err, HasSubstr("result is wrong"));
  EXPECT_EQ(ReadFile(path), ReadFile(fixture_));
}

TEST_F(CommandLine, TuneRefinesAProfileFromALogAndRenewsItsKernelRules) {
  Routes("gemm=9 gemm=150 gemm=155 gemm=260");
  const std::string foreign = ReadFile(fixture_);
  const std::string path = scratch_.Write("node.profile", foreign);
  EXPECT_EQ(Command({"tune", "--from", "calls.log", "--out", path}, Simulated()).status, 1);
  EXPECT_THAT(last_.err, HasSubstr("is for another type of node"));

  Command({"tune", "--out", path}, {}, NoGpu());
  scratch_.Write("node.profile",
                 Replaced(ReadFile(path), "\nend\n", foreign.substr(foreign.find("[gpu]"))));
  ASSERT_EQ(Command({"tune", "--from", "calls.log", "--out", path}, Simulated(), NoGpu()).status, 0)
      << last_.err;
  EXPECT_THAT(last_.err, HasSubstr(" s left"));
  EXPECT_EQ(CountOf(ReadFile(path), ": threads="), 3);
  EXPECT_THAT(ReadFile(path), HasSubstr("dgemm m=150 n=150 k=150: threads="));
  EXPECT_THAT(ReadFile(path), HasSubstr("use=scalar_loads"));
  ASSERT_EQ(
      Command({"tune", "--kernels", "--budget", "12", "--out", path}, Simulated(), NoGpu()).status,
      0)
      << last_.err;
  EXPECT_EQ(CountOf(ReadFile(path), ": threads="), 3);
  EXPECT_EQ(CountOf(ReadFile(path), "use=scalar_loads"), 0);
  ASSERT_EQ(Command({"tune", "--sharing", "--out", path}, Simulated(),
                    NoGpu() + Environment{{"SIM_START_MS", "300"}})
                .status,
            0)
      << last_.err;
  EXPECT_EQ(CountOf(ReadFile(path), ": threads="), 3);
  const std::string renewed = ReadFile(path), key = "\nstart_seconds = ";
  EXPECT_GE(std::stod(renewed.substr(renewed.find(key) + key.size())), 0.3);
  const bool has_threads = JsonValues(Command({"info", "--json"}).out, "threads").at(0) != "1";
  EXPECT_EQ(CountOf(renewed, "shared_turn_microseconds = "), has_threads);
  EXPECT_EQ(Command({"tune", "--from", "calls.log", "--out", "other"}, Simulated()).status, 1);
  EXPECT_THAT(last_.err, HasSubstr("run 'switchblas tune' first"));
}

TEST_F(CommandLine, InfoNamesTheRoutinesThatItSkippedInTheProfile) {
  const Environment newer = {{"PROFILE", newer_fixture_}};
  EXPECT_EQ(Command({"info"}, newer, NoGpu()).status, 0);
  EXPECT_THAT(last_.out, ContainsRegex("skipped +6 lines .*: dunknown, zunknown_2stage, sunknown"));
  EXPECT_THAT(Command({"info", "--json"}, newer, NoGpu()).out,
              HasSubstr(R"("profile_skipped_lines":6,"profile_skipped_routines":)"
                        R"(["dunknown","zunknown_2stage","sunknown"],)"));
  EXPECT_EQ(CountOf(Command({"info"}, {{"PROFILE", fixture_}}, NoGpu()).out, "skipped"), 0);
}

TEST_F(CommandLine, RefiningWarnsOfTheLinesThatItLeavesOutAndKeepsACopy) {
  Routes("gemm=150");
  Command({"tune", "--out", "node.profile"}, {}, NoGpu());
  const std::string newer = ReadFile(newer_fixture_);
  const std::string before =
      Replaced(scratch_.Read("node.profile"), "\nend\n", newer.substr(newer.find("[gpu]")));
  scratch_.Write("node.profile", before);
  const std::vector<std::string> words = {"tune", "--from", "calls.log", "--out", "node.profile"};
  ASSERT_EQ(Command(words, Simulated(), NoGpu()).status, 0) << last_.err;
  EXPECT_THAT(last_.err, ContainsRegex("will lack .* 6 lines .*: dunknown, zunknown_2stage, sunk"));
  EXPECT_EQ(scratch_.Read("node.profile.bak"), before);
  ASSERT_EQ(Command(words, Simulated(), NoGpu()).status, 0) << last_.err;
  EXPECT_EQ(CountOf(last_.err, "will lack"), 0);
}

TEST_F(CommandLine, ReportMergesLogsOfBothKinds) {
  const Environment settings = Simulated() + Environment{{"MIN_SIZE", "100"}};
  Routes("gemm=9 gemm=150", settings);
  const std::string summary =
      RunProgram("gemm=150 gemm=150", settings + Environment{{"LOG", "summary"}}).err;
  scratch_.Write("job.out", "other output\r\n" + summary + R"({"routine":"dgemm","m":1)");
  ASSERT_EQ(Command({"report", "--json", "calls.log", "job.out"}).status, 0);
  EXPECT_THAT(JsonValues(last_.out, "backend"), ElementsAre("cpu", "cublas"));
  EXPECT_THAT(JsonValues(last_.out, "calls"), ElementsAre("1", "3"));
  EXPECT_THAT(last_.err, ContainsRegex("job.out: line [0-9]+: the line is cut off"));
  EXPECT_THAT(Command({"report", "calls.log"}).out,
              HasSubstr("(min-size): below SWITCHBLAS_MIN_SIZE"));
  EXPECT_EQ(Command({"report", scratch_.Write("empty", "")}).status, 1);
  EXPECT_EQ(Command({"report", "missing"}).status, 1);
}

TEST_F(CommandLine, BenchChecksEveryResult) {
  const Environment forced = Simulated() + Environment{{"BACKEND", "gpu"}};
  const std::vector<std::string> words = {"bench", "--json", "--repeats", "1", "--all", "70"};
  ASSERT_EQ(Command(words, forced).status, 0) << last_.err;
  EXPECT_EQ(JsonValues(last_.out, "floor_seconds").size(), 30U);
  EXPECT_GT(std::stod(Value("link_both_gbytes")), 0);
  EXPECT_THAT(JsonValues(last_.out, "used_gpu"), Each("true"));
  EXPECT_THAT(JsonValues(last_.out, "switchblas_right"), Each("true"));
  EXPECT_EQ(Command(words, forced, {{"SIM_CORRUPT_BYTES", "1"}}).status, 1);
  EXPECT_THAT(last_.err, HasSubstr("30 of 30 calls gave a wrong result"));
}

TEST_F(CommandLine, PlotDrawsMapsAndCurves) {
  if (scratch_.Run({"python3", "-c", "import matplotlib"}).status != 0)
    GTEST_SKIP() << "no matplotlib";
  const Environment home = {{"HOME", scratch_.Path()}};
  ASSERT_EQ(Command({"plot", "--profile", fixture_, "--out", "map.svg", "dgemm"}, {}, home).status,
            0)
      << last_.err;
  EXPECT_THAT(scratch_.Read("map.svg"), HasSubstr("predicted CPU time / GPU time"));
  scratch_.Write("bench.json",
                 Command({"bench", "--json", "dgemm n=50", "dgemm n=99"}, {}, NoGpu()).out);
  ASSERT_EQ(Command({"plot", "--bench", "bench.json", "--out", "curves.svg"}, {}, home).status, 0)
      << last_.err;
  EXPECT_THAT(scratch_.Read("curves.svg"), HasSubstr("GFLOP/s"));
  EXPECT_EQ(Command({"plot", "--bench", fixture_}, {}, home).status, 1);
  EXPECT_THAT(last_.err, HasSubstr("is not the output of"));
}

}  // namespace
