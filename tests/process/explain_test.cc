// `switchblas explain` says what the library does.
#include <gmock/gmock.h>
#include <sched.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "tests/scenario/scenario.h"
#include "tests/support/blas_program.h"

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

// A new routine or another number of cores changes what the seeds give, so the test goes on beyond
// the least while an outcome has yet to occur.
constexpr unsigned kLeastScenarios = 80, kMostScenarios = 700;

Words Joined(Words words, const Words &more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

Words LinesOf(const std::string &text) {
  Words lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string Member(const std::string &object, const std::string &name) {
  const Words values = JsonValues(object, name);
  return values.empty() ? "null" : values[0];
}

// Of an answer or of a line of the log: "backend/reason", and the variant if there is one.
std::string RouteOf(const std::string &object) {
  const std::string kernel = Member(object, "kernel");
  return Member(object, "backend") + "/" + Member(object, "reason") +
         (kernel == "null" ? "" : " " + kernel);
}

class Explain : public BlasProgramTest {
 protected:
  // One object for each call.
  Words Answers(const Words &options, const Words &calls, const Environment &variables) {
    return LinesOf(
        Run(Joined(Joined({Installed("bin/switchblas"), "explain", "--json"}, options), calls),
            variables)
            .out);
  }

  // The log's line for each call, or nothing, with the GPU running and the routine loaded.
  Words Logged(const Words &calls, const Environment &variables) {
    const Finished finished = Run(Joined(Program("running"), calls),
                                  variables + Environment{{"SWITCHBLAS_LOG", "calls"}});
    Words logged;
    std::string latest;
    for (const std::string &line : LinesOf(finished.err)) {
      if (line == "begin") latest.clear();
      if (line[0] == '{') latest = line;
      if (line == "end") logged.push_back(latest);
    }
    return logged;
  }

  // What a process's first call does about the start, in explain's words.
  std::string StartOf(const std::string &call, const Environment &variables) {
    return Run(Joined(Program("first"), {call}), variables).out;
  }

  // Expects both to give the route, and returns the answer.
  std::string ExpectRoute(const std::string &call, const Environment &variables,
                          const std::string &route) {
    SCOPED_TRACE(call);
    std::string answer = Answers({}, {call}, variables).at(0);
    EXPECT_EQ(RouteOf(answer), route);
    EXPECT_EQ(RouteOf(Logged({call}, variables).at(0)), route);
    return answer;
  }

  void ExpectStart(const std::string &call, const Environment &variables,
                   const std::string &start) {
    SCOPED_TRACE(call);
    EXPECT_EQ(Member(Answers({}, {call}, variables).at(0), "start"), start);
    EXPECT_EQ(StartOf(call, variables), start);
  }

  // Writes a profile of this machine, from what follows its [machine] section. Returns the setting
  // that names the file. Its folder is "profiles".
  Environment WithProfile(const std::string &sections) {
    if (machine_.empty()) {
      const std::string info = Run({Installed("bin/switchblas"), "info", "--json"}, {}).out;
      machine_ = "switchblas-profile 3\n[machine]\ngpu = none\n";
      for (const char *name : {"processor", "cores", "numa_nodes", "cpu_library", "cpu_kernel"})
        machine_ += name + (" = " + Member(info, name)) + "\n";
    }
    scratch_.Write("profiles/node.profile", machine_ + sections);
    return {{"SWITCHBLAS_PROFILE", "profiles/node.profile"}};
  }

  std::string commands_;  // Those run so far, for a shell.

 private:
  static Words Program(const std::string &mode) {
    return {Installed("libexec/switchblas/call_program"), Installed("lib/libswitchblas-preload.so"),
            mode};
  }

  Finished Run(const Words &words, const Environment &variables) {
    // The simulated device fills what it allocates, so a small one starts sooner.
    const Environment device = {{"SWITCHBLAS_PLUGIN", SimulatorPath()}, {"SIM_MEMORY", "16M"}};
    const Environment no_spinning = {{"OPENBLAS_THREAD_TIMEOUT", "4"}};
    const Environment all = NoGpu() + device + no_spinning + variables;
    std::ostringstream command;
    for (const auto &[name, value] : all) command << name << "='" << value << "' ";
    for (const std::string &word : words) command << "'" << word << "' ";
    commands_ += command.str() + "\n";
    Finished finished = scratch_.Run(words, all);
    EXPECT_EQ(finished.status, 0) << command.str() << "\n" << finished.err;
    return finished;
  }

  std::string machine_;
};

class ExplainAtRandom : public Explain {
 protected:
  void Compare(const Scenario &scenario) {
    Environment variables = scenario.variables;
    if (scenario.source != ProfileSource::kNone)
      variables = variables + WithProfile(scenario.profile);
    if (scenario.source == ProfileSource::kFolder) variables["SWITCHBLAS_PROFILE"] = "profiles";
    const Environment in_job = variables + scenario.launcher;
    commands_.clear();
    const Words logged = Logged(scenario.calls, in_job);
    ASSERT_EQ(logged.size(), scenario.calls.size());

    Words options;
    if (scenario.ranks_option) options = {"--ranks", std::to_string(scenario.ranks_option)};
    Environment for_explain = scenario.ranks_option ? variables : in_job;
    if (scenario.source == ProfileSource::kOption) {
      const std::string log = *std::max_element(logged.begin(), logged.end());
      options = {"--profile", variables["SWITCHBLAS_PROFILE"], "--threads", Member(log, "threads")};
      for_explain.erase("SWITCHBLAS_PROFILE");
    }
    const Words answers = Answers(options, scenario.calls, for_explain);
    ASSERT_EQ(answers.size(), scenario.calls.size());

    const bool is_lapack_off = variables["SWITCHBLAS_LAPACK"] == "0";
    for (size_t i = 0; i < answers.size(); i++) {
      SCOPED_TRACE(scenario.calls[i] + "\nexplain: " + answers[i] + "\nlog: " + logged[i]);
      if (LevelOf(Member(answers[i], "routine")) == "LAPACK" && is_lapack_off) {
        EXPECT_EQ(logged[i], "") << "it is forwarded before it is read";
        EXPECT_EQ(Member(answers[i], "backend"), "cpu");
        EXPECT_THAT(Member(answers[i], "why"),
                    testing::AnyOf("SWITCHBLAS_LAPACK is 0", HasSubstr("no product")));
      } else {
        EXPECT_EQ(RouteOf(answers[i]), RouteOf(logged[i]));
      }
      Note(scenario, answers[i]);
      CompareStart(scenario.calls[i], answers[i], in_job);
    }
  }

  // The outcomes that the test is to cover, and has not yet compared.
  Words Unseen() const {
    Words outcomes = {
        // Routes.
        "cpu/trivial", "cpu/small", "cpu/forced", "cpu/min-size", "cpu/profile", "cpu/gpu-memory",
        "cpu/unsuited", "cublas/forced", "cublas/min-size", "cublas/profile", "kernel/forced",
        "kernel/min-size", "kernel/profile", "cusolver/forced", "cusolver/min-size",
        "cusolver/profile", "cublas by a rule", "kernel by a rule",
        // Their causes.
        "cpu does not list", "cpu without a GPU", "cpu LAPACK is 0", "cpu solver is missing",
        "cpu too few", "cpu to gain",
        // First calls.
        "asked for waits", "BLAS waits", "BLAS background", "BLAS later", "LAPACK waits",
        "LAPACK background", "LAPACK later"};
    // The profile must have chosen each side under each of these.
    for (const std::string condition :
         {"min_size=", "costs", "measured shape", "level 1", "level 2", "level 3", "LAPACK",
          "given", "own", "estimate", "--profile", "--ranks", "launcher"}) {
      outcomes.insert(outcomes.end(), {"cpu " + condition, "gpu " + condition});
    }
    Words unseen;
    for (const std::string &outcome : outcomes) {
      if (!seen_.count(outcome)) unseen.push_back(outcome);
    }
    return unseen;
  }

 private:
  void CompareStart(const std::string &call, const std::string &answer,
                    const Environment &variables) {
    const std::string backend = Member(answer, "backend"), start = Member(answer, "start");
    EXPECT_EQ(start == "null", backend == "cpu");
    // Each needs a process, and the settings' own routes to the GPU all wait.
    const bool is_by_profile = Member(answer, "reason") == "profile";
    if (start == "null" || (!is_by_profile && forced_starts_++ % 8 != 0)) return;
    EXPECT_EQ(start, StartOf(call, variables));
    seen_.insert((!is_by_profile          ? "asked for "
                  : backend == "cusolver" ? "LAPACK "
                                          : "BLAS ") +
                 start);
  }

  void Note(const Scenario &scenario, const std::string &answer) {
    const std::string backend = Member(answer, "backend"), reason = Member(answer, "reason");
    seen_.insert(backend + "/" + reason);
    const std::string side = backend == "cpu" ? "cpu " : "gpu ";
    const std::string why = Member(answer, "why");
    for (const char *cause :
         {"does not list", "without a GPU", "min_size=", "costs", "measured shape", "LAPACK is 0",
          "solver is missing", "too few", "to gain"}) {
      if (why.find(cause) != std::string::npos) seen_.insert(side + cause);
    }
    if (backend != "cpu" && Member(answer, "rule").find("use=") != std::string::npos)
      seen_.insert(backend + " by a rule");
    if (reason != "profile") return;
    seen_.insert(side + LevelOf(Member(answer, "routine")));
    seen_.insert(side + (scenario.source == ProfileSource::kOption
                             ? "--profile"
                             : Member(answer, "profile_origin")));
    if (!scenario.launcher.empty())
      seen_.insert(side + (scenario.ranks_option ? "--ranks" : "launcher"));
  }

  std::set<std::string> seen_;
  int forced_starts_ = 0;
};

TEST_F(ExplainAtRandom, AgreesWithTheLibrary) {
  for (unsigned seed = 1; seed <= (Unseen().empty() ? kLeastScenarios : kMostScenarios); seed++) {
    Compare(DrawScenario(seed));
    ASSERT_FALSE(HasFailure()) << "To repeat seed " << seed << ":\nmkdir -p profiles\n"
                               << "cat >profiles/node.profile <<'PROFILE'\n"
                               << scratch_.Read("profiles/node.profile") << "PROFILE\n"
                               << commands_;
  }
  EXPECT_THAT(Unseen(), testing::IsEmpty());
}

std::string GpuSection(double start_seconds) {
  return "[gpu]\nstart_seconds = " + std::to_string(start_seconds) +
         "\nmargin = 1\nmargin_microseconds = 0\n";
}

// A section in which any call of the routine takes so many seconds.
std::string Costs(int threads, const std::string &routine, double cpu, double gpu) {
  const char *rest = " gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0\n";
  std::ostringstream text;
  text << "[threads " << threads << "]\nstaging copy_threads=" << threads
       << " slot=256K depth=4 tile=512 stores=cached\n"
       << routine << " min_size=1\n"
       << routine << " cpu call=" << 1e6 * cpu << rest << routine << " gpu call=" << 1e6 * gpu
       << rest;
  return text.str();
}

const Environment kOneThread = {{"OPENBLAS_NUM_THREADS", "1"}};

TEST_F(Explain, RanksShareTheCoresThatCopy) {
  cpu_set_t cpus;
  sched_getaffinity(0, sizeof cpus, &cpus);
  if (CPU_COUNT(&cpus) < 2) GTEST_SKIP() << "one core";
  const Environment alone =
      WithProfile(GpuSection(1) + Costs(1, "dgemm", 2, 1.5) + Costs(2, "dgemm", 1, 1e-4) + "end") +
      Environment{{"OPENBLAS_NUM_THREADS", "2"}};
  ExpectRoute("dgemm n=200", alone, "cublas/profile");
  // Each rank has a GPU of its own, but only one core.
  const Environment job = {
      {"MPI_LOCALRANKID", "0"}, {"MPI_LOCALNRANKS", "4096"}, {"SLURM_GPUS_ON_NODE", "4096"}};
  EXPECT_EQ(Member(ExpectRoute("dgemm n=200", alone + job, "cpu/profile"), "gpu_seconds"), "1.5");
  // The GPU's time is that with one copying thread, for this rank's turn and the other's.
  const Words ranks = {"--profile", "profiles/node.profile", "--ranks", "2"};
  EXPECT_NEAR(std::stod(Member(Answers(ranks, {"dgemm n=200"}, {}).at(0), "gpu_seconds")), 3, 0.01);
}

TEST_F(Explain, TooManyTilesAreNotBlamedOnMemory) {
  const std::string answer = Answers({"--profile", "h200"}, {"dgemm n=2000000"}, {}).at(0);
  EXPECT_THAT(answer, HasSubstr("too many tiles"));
}

TEST_F(Explain, ACallOfLapackThatDoesNotFitStaysOnTheCpu) {
  for (const Environment &limit :
       {Environment{{"SWITCHBLAS_GPU_MEMORY", "200K"}}, Environment{{"SIM_MEMORY", "400K"}},
        Environment{{"SIM_MEMORY", "4M"}, {"SWITCHBLAS_GPU_MEMORY", "5%"}}}) {
    const Environment forced = limit + Environment{{"SWITCHBLAS_BACKEND", "gpu"}};
    EXPECT_THAT(ExpectRoute("dorgqr n=250", forced, "cpu/gpu-memory"), HasSubstr("too few"));
    ExpectRoute("dorgqr n=50", forced, "cusolver/forced");
    ExpectRoute("dgetrf n=250", forced, "cusolver/forced");  // Out of core.
    ExpectRoute("dgemm n=250", forced, "cublas/forced");     // In tiles.
  }
}

// The start's thread may have the loader just when the call wants the profile.
TEST_F(Explain, AnEagerStartDoesNotHideTheProfileFromTheFirstCall) {
  const Environment eager = WithProfile(GpuSection(5) + Costs(1, "dgesv", 7, 0.01) + "end") +
                            Environment{{"SWITCHBLAS_PROFILE", "profiles"},
                                        {"SWITCHBLAS_START", "eager"},
                                        {"SWITCHBLAS_LOG", "calls"}};
  for (int round = 0; round < 60; round++)
    ASSERT_EQ(StartOf("dgesv n=250 nrhs=1", eager + kOneThread), "waits") << round;
}

TEST_F(Explain, ACallOfLapackWaitsOnlyIfItRepaysTheStart) {
  for (const auto &[seconds, start] :
       {std::pair{7.0, "waits"}, {5.05, "background"}, {1.0, "later"}}) {
    const Environment profile =
        WithProfile(GpuSection(5) + Costs(1, "dgesv", seconds, 0.01) + "end");
    ExpectStart("dgesv n=250 nrhs=1", profile + kOneThread, start);
  }
}

TEST_F(Explain, AFirstCallMayComeTooEarlyToFindTheProfile) {
  const Environment named =
      WithProfile(GpuSection(0) + Costs(1, "dgemm", 0.01, 0.001) + "end") + kOneThread;
  ExpectStart("dgemm n=200", named, "background");
  const Environment to_be_found = named + Environment{{"SWITCHBLAS_PROFILE", "profiles"}};
  ExpectStart("dgemm n=200", to_be_found, "later");
  ExpectStart("dgemm n=200", to_be_found + Environment{{"SWITCHBLAS_START", "eager"}},
              "background");
}

// Until the GPU has started, the estimate takes it for a slower one than the simulated device.
TEST_F(Explain, WithoutAProfileAFirstCallIsJudgedByThePresumedGpu) {
  const Environment large = {{"SIM_SINGLE_TO_DOUBLE", "1"}, {"SIM_MEMORY", "200G"}};
  const std::string answer = Answers({"--threads", "64"}, {"dgemm n=40000"}, large).at(0);
  EXPECT_EQ(RouteOf(answer), "cublas/profile");
  EXPECT_EQ(Member(answer, "start"), "later");
}

TEST_F(Explain, AGpuThatCannotOpenCountsOnlyForCallsThatWantIt) {
  const Environment broken = WithProfile(GpuSection(0) + Costs(1, "dgemm", 0.01, 0.001) + "end") +
                             kOneThread + Environment{{"SIM_DEVICES", "0"}};
  const Words calls = {"dgemm n=200", "sgemm n=200"};
  for (const Words &objects : {Answers({}, calls, broken), Logged(calls, broken)}) {
    EXPECT_EQ(RouteOf(objects.at(0)), "cpu/no-gpu");
    EXPECT_EQ(RouteOf(objects.at(1)), "cpu/profile");
  }
}

TEST_F(Explain, AResidentGemmtTakesAVariantWithoutAnyRule) {
  EXPECT_EQ(Member(Answers({"--resident"}, {"dgemmt n=50"}, {}).at(0), "kernel"), "sim_any_call");
}

TEST_F(Explain, LapackTakesNoResidentOperands) {
  const Words answers =
      Answers({"--resident"}, {"dgesv n=300", "dgemm n=300"}, {{"SWITCHBLAS_BACKEND", "gpu"}});
  EXPECT_EQ(Member(answers.at(0), "backend"), "none");
  EXPECT_THAT(Member(answers.at(0), "why"), HasSubstr("error handler"));
  EXPECT_EQ(Member(answers.at(1), "backend"), "cublas");
}

TEST_F(Explain, NamesTheSettingThatKeepsLapackOnTheCpu) {
  const Environment off = {{"SWITCHBLAS_LAPACK", "0"}, {"SWITCHBLAS_BACKEND", "gpu"}};
  const std::string answer = Answers({}, {"dgesv n=300"}, off).at(0);
  EXPECT_EQ(RouteOf(answer), "cpu/forced");
  EXPECT_THAT(Member(answer, "why"),
              AllOf(HasSubstr("SWITCHBLAS_LAPACK"), Not(HasSubstr("BACKEND"))));
  EXPECT_THAT(ExpectRoute("dgesv n=300", {{"SWITCHBLAS_BACKEND", "cpu"}}, "cpu/forced"),
              HasSubstr("SWITCHBLAS_BACKEND is cpu"));
}

}  // namespace
