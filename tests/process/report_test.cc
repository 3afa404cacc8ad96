// The summary, and what `switchblas report` makes of logs: sums, gains and predictions.
#include <gmock/gmock.h>

#include <sstream>

#include "tests/support/blas_program.h"

namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::UnorderedElementsAre;

// Any large dgemm takes 10 s on its CPU and 1 s on its GPU, and dgetrf 40 s and 2 s.
std::string SlowNodeProfile(double start_seconds) {
  const std::string rest = " gflop=0 a_mb=0 b_mb=0 c_mb=0 k1000=0 ramp=0\n";
  const std::string costs = "dgemm cpu call=1e7" + rest + "dgemm gpu call=1e6" + rest +
                            "dgetrf min_size=100\ndgetrf cpu call=4e7" + rest +
                            "dgetrf gpu call=2e6" + rest;
  return Replaced(Replaced(ThresholdProfile(100, start_seconds), "end\n", costs + "end\n"),
                  "profile 1", "profile 4");
}

// A line of a log. `more` has further members, which win over the usual ones.
std::string Line(const std::string &routine, double began, const std::string &more = "") {
  std::ostringstream line;
  line << R"({"routine":")" << routine
       << R"(","m":999,"n":999,"k":999,"backend":"cpu","reason":"no-gpu","seconds":100,)"
       << R"("process":7,"began":)" << began << (more.empty() ? "" : ",") << more << "}\n";
  return line.str();
}

class Report : public BlasProgramTest {
 protected:
  std::string Value(const std::string &name) { return JsonValues(last_.out, name).at(0); }
  double Number(const std::string &name) { return std::stod(Value(name)); }

  void ReportOn(const std::string &log) {
    ASSERT_EQ(Command({"report", "--json", scratch_.Write("log", log)}).status, 0) << last_.err;
  }

  double PredictedSaving(const std::string &log, double start_seconds,
                         const Environment &settings = {}) {
    const std::string profile = scratch_.Write("slow.profile", SlowNodeProfile(start_seconds));
    Command({"report", "--json", "--profile", profile, scratch_.Write("log", log)}, settings,
            NoGpu());
    EXPECT_EQ(last_.err, "");
    return Number("saved_seconds");
  }

  std::string UntakenProgramsLog(const std::string &kind) {
    Command(
        {"run", "--log", kind, "--backend", "cpu", Installed("libexec/switchblas/untaken_program")},
        {}, {{"OPENBLAS_NUM_THREADS", "1"}});
    EXPECT_EQ(last_.status, 0) << last_.err;
    return last_.err;
  }

  std::vector<std::string> NotTaken(const std::string &member) {
    const size_t begin = last_.out.find("\"not_taken\":[");
    return JsonValues(last_.out.substr(begin, last_.out.find(']', begin) - begin), member);
  }
};

TEST_F(Report, ASummaryBeginsWithTheWallTimeTheSavingAndTheLargestCosts) {
  const Environment tuned = {{"PROFILE", scratch_.Write("slow.profile", SlowNodeProfile(0))},
                             {"BACKEND", "gpu"},
                             {"LOG", "summary"}};
  const std::string summary = RunProgram("gemm=200 gemm=200 gemm=200", Simulated() + tuned).err;
  EXPECT_THAT(summary,
              ContainsRegex("^switchblas: summary of [^\n]*\n  Wall time: [^\n]*\n"
                            "  Time saved \\(an estimate\\): [^\n]*\n  Largest remaining"));
  ReportOn(summary);
  ASSERT_THAT(JsonValues(last_.out, "backend"), ElementsAre("cublas"));
  EXPECT_GE(Number("wall_seconds") + 1e-3, Number("seconds"));
  EXPECT_THAT(NotTaken("routine"), testing::IsEmpty());
}

TEST_F(Report, TheSavingIsTheProfilesTimeOnTheCpuLessTheTimeTaken) {
  const Environment tuned = {{"PROFILE", scratch_.Write("slow.profile", SlowNodeProfile(0))},
                             {"BACKEND", "gpu"}};
  const Environment one_thread = {{"OPENBLAS_NUM_THREADS", "1"}};  // Half of the profile's.
  ASSERT_EQ(Routes("gemm=200 gemm=200", Simulated() + tuned, one_thread),
            "cublas/forced cublas/forced");
  Command({"report", "--json", "calls.log"});
  EXPECT_NEAR(Number("saved_seconds") + Number("seconds"), 40, 1e-6);
  EXPECT_EQ(Value("wall_seconds"), "null");
  ReportOn(RunProgram("gemm=200", Simulated() + tuned + Environment{{"LOG", "summary"}}, one_thread)
               .err);
  EXPECT_NEAR(Number("saved_seconds") + Number("seconds"), 20, 1e-3);
}

TEST_F(Report, AWastedTripIsALoss) {
  ASSERT_THAT(Routes("solve=200", Simulated() + Environment{{"MIN_SIZE", "150"}},
                     {{"SIM_WRONG_STEP", "1"}}),
              HasSubstr("cpu/check-failed"));
  Command({"report", "--json", "calls.log"});
  EXPECT_LT(Number("saved_seconds"), 0);
}

TEST_F(Report, RoutinesThatAreNotTakenAreNamedOnceAndWithoutTheirQueries) {
  for (const std::string kind : {"summary", "calls"}) {
    ReportOn(UntakenProgramsLog(kind));
    EXPECT_EQ(last_.err, "");
    EXPECT_THAT(NotTaken("routine"), UnorderedElementsAre("dgees", "dgeqp3")) << kind;
    EXPECT_THAT(NotTaken("calls"), ElementsAre("1", "1")) << kind;
    EXPECT_THAT(Command({"report", "log"}).out, ContainsRegex("LAPACK calls ran on the GPU\\.\n"));
  }
  const std::string log = scratch_.Read("log");
  EXPECT_THAT(log, ContainsRegex(R"("routine":"dgeqp3","m":200,"n":150,"k":150[^}]*not-taken)"));
  EXPECT_THAT(JsonValues(log, "within"), testing::IsSupersetOf({"dgees", "dgeev", "dgeqp3"}));
  EXPECT_EQ(UntakenProgramsLog("off"), "");
}

TEST_F(Report, TheLargestCostsComeWithTheirRemedies) {
  const std::string text =
      Command({"report", scratch_.Write("log",
                                        "switchblas: summary of a (process 1)\r\n"
                                        "  Wall time: 100.0 s. The BLAS and LAPACK took 80 s.\r\n"
                                        "  dgemm cpu not-started 1 30.0 1.0\r\n"
                                        "  zgemm cpu not-started 1 10.0 1.0\r\n"
                                        "  dgemm cublas profile 1 5.0 1.0\r\n"
                                        "  Not taken: 35.0 s in dggev, called 2 times.\r\n"
                                        "Wall time: 500 s, says the program itself\r\n")})
          .out;
  EXPECT_THAT(text,
              ContainsRegex("costs:\n    40.000 s in dgemm and others [^\n]*START=eager[^\n]*\n"
                            "    35.000 s in dggev, which switchblas does not take[^\n]*\n"
                            "    20.000 s outside the BLAS[^\n]*\n  routine"));
  Command({"report", "--json", "log", "log"});
  EXPECT_EQ(Value("wall_seconds"), "100");
  EXPECT_THAT(NotTaken("seconds"), ElementsAre("70"));
}

TEST_F(Report, FiguresThatOlderLogsCannotGiveAreNull) {
  for (
      const char *log :
      {"switchblas: summary of a (process 1, rank 0)\n  dgemm cublas profile 1 5.0 1.0\n",
       R"({"routine":"dgemm","m":9,"n":9,"k":9,"backend":"cublas","reason":"forced","seconds":1})"}) {
    ReportOn(log);
    for (const char *name : {"wall_seconds", "saved_seconds", "not_taken"})
      EXPECT_EQ(Value(name), "null") << name;
    EXPECT_THAT(Command({"report", "log"}).out, Not(HasSubstr("saved")));
  }
}

TEST_F(Report, ALineMayHaveAnyFormOfJson) {
  ReportOn(
      "\xef\xbb\xbf[1,0]<stderr>: { \"n\" : 100, \"later\": {\"n\": [1, \"}\"], \"m\": null}, "
      "\"note\": \"a,b:\\\"c\", \"seconds\": 2.5e0, \"backend\": \"cpu\", \"reason\": "
      "\"small\", \"routine\": \"d\\u0067emm\" } and more\r\n" +
      std::string(200000, 'x') + "\n" + R"({"routine":"dgemm","n":1,,})" + "\n");
  EXPECT_EQ(Value("flops"), "2000000");
  EXPECT_EQ(Value("seconds"), "2.5");
  EXPECT_THAT(last_.err, HasSubstr("log: line 3: it is not valid JSON"));
}

TEST_F(Report, JsonIsUtf8WhateverThePath) {
  const std::string log = scratch_.Write("log", Line("dgemm", 0));
  const std::pair<std::string, std::string> names[] = {{"donn\xe9"
                                                        "es",
                                                        "donn\xef\xbf\xbd"
                                                        "es"},
                                                       {"donn\xc3\xa9"
                                                        "es",
                                                        "donn\xc3\xa9"
                                                        "es"}};
  for (const auto &[name, shown] : names) {
    const std::string path = scratch_.Write(name, SlowNodeProfile(1));
    for (const std::vector<std::string> &words :
         {std::vector<std::string>{"report", "--json", "--profile", path, log},
          {"explain", "--json", "--profile", path, "dgemm n=999"},
          {"info", "--json"},
          {"tune", "--json", "--out", path}}) {
      Command(words, {{"PROFILE", path}}, NoGpu());
      EXPECT_EQ(Value("profile"), scratch_.Path(shown)) << words[0];
    }
  }
}

// The first two calls miss 9 s each. The third earns the start of 25 s, and the sixth finds the
// GPU ready. The fifth hands it half of its work.
TEST_F(Report, APredictionIncludesTheLazyStart) {
  std::string log;
  for (int i = 0; i < 7; i++) log += Line("dgemm", 100 * i);
  EXPECT_NEAR(PredictedSaving(log, 25), 4.5 + 2 * 9, 1e-9);
  EXPECT_THAT(JsonValues(last_.out, "reason"), ElementsAre("not-started", "starting", "profile"));
  EXPECT_THAT(JsonValues(last_.out, "calls"), ElementsAre("2", "2", "3"));
  EXPECT_NEAR(PredictedSaving(log, 25, {{"START", "eager"}}), 4.5 + 4 * 9, 1e-9);
  EXPECT_EQ(PredictedSaving(log, 100), 0);
}

TEST_F(Report, APredictedStartComesSoonerInAnOlderProcess) {
  EXPECT_EQ(PredictedSaving(Line("dgemm", 0) + Line("dgemm", 200), 25), 0);
  EXPECT_NEAR(PredictedSaving(Line("dgemm", 600) + Line("dgemm", 800), 25), 9, 1e-9);
}

TEST_F(Report, TheStartGoesOnBetweenCallsAndEachProcessHasItsOwn) {
  const std::string first = Line("dgemm", 0) + Line("dgemm", 100) + Line("dgemm", 200);
  EXPECT_NEAR(PredictedSaving(first + Line("dgemm", 900), 25), 9, 1e-9);
  EXPECT_EQ(PredictedSaving(first + Line("dgemm", 900, R"("process":8)"), 25), 0);
}

TEST_F(Report, APredictedCallOfLapackWaitsForTheStartAndReplacesItsOwnCalls) {
  const std::string inner = Line("dgemm", 0, R"("within":"dgetrf")");
  EXPECT_NEAR(PredictedSaving(inner + Line("dgetrf", 0, R"("nested_seconds":100)"), 5),
              40 - 5 - 0.2 - 2, 1e-9);
  EXPECT_THAT(JsonValues(last_.out, "backend"), ElementsAre("cusolver"));
  EXPECT_EQ(PredictedSaving(Line("dgetrf", 0, R"("reason":"unsuited")"), 5), 0);
  const std::string untaken = Line("dgees", 0, R"("reason":"not-taken","nested_seconds":60)");
  EXPECT_NEAR(PredictedSaving(Line("dgemm", 0, R"("within":"dgees")") + untaken, 0), 9, 1e-9);
  EXPECT_THAT(NotTaken("seconds"), ElementsAre("40"));
}

TEST_F(Report, APredictionLoadsCublasAndCusolverOnceEach) {
  const Environment forced = {{"BACKEND", "gpu"}};
  const std::string products = Line("dgemm", 0) + Line("dgemm", 100);
  EXPECT_NEAR(PredictedSaving(products, 5, forced), 2 * 9 - 5 - 0.1, 1e-9);
  EXPECT_NEAR(PredictedSaving(products + Line("dgetrf", 200), 5, forced), 2 * 9 + 38 - 5 - 0.2,
              1e-9);
  EXPECT_THAT(JsonValues(last_.out, "backend"), UnorderedElementsAre("cublas", "cusolver"));
}

TEST_F(Report, APredictionSaysWhatItLacks) {
  const std::string summary = scratch_.Write("summary", "  dgemm cpu no-gpu 1 5.0 1.0\n");
  EXPECT_EQ(Command({"report", "--profile", "h200", summary}).status, 1);
  EXPECT_THAT(last_.err, HasSubstr("SWITCHBLAS_LOG=calls"));
  const std::string sizes_alone = scratch_.Write("profile", ThresholdProfile(100, 0));
  const std::string log = scratch_.Write("log", Line("dgemm", 0) + Line("dgemm", 100));
  EXPECT_EQ(Command({"report", "--profile", sizes_alone, log}).status, 1);
  EXPECT_THAT(last_.err, HasSubstr("the profile has no times for dgemm"));
  EXPECT_EQ(Command({"report", "--threads", "4", log}).status, 2);
}

}  // namespace
