// Debian's R, Octave and NumPy, which use the system's BLAS, and Julia, which brings its own.
#include "tests/clients/client.h"

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Debian : public ClientTest {
 protected:
  // Returns what a script prints about the module's invalid call, with switchblas as without.
  std::string InvalidCallIn(const Words &command) const {
    Alone(
        {"gcc", "-shared", "-fPIC", Program("invalid_call.c"), "-lblas", "-o", "invalid_call.so"});
    std::string alone = Alone(command);
    EXPECT_EQ(Switched(command), alone);
    return alone;
  }
};

TEST_F(Debian, RRunsOnTheDevice) {
  SKIP_UNLESS_INSTALLED(Succeeds({"Rscript", "--version"}), "R");
  EXPECT_EQ(Switched({"Rscript", Program("products.R")}), "right\n");
  ExpectOnDevice({"dgemm_", "zgemm_", "dsyrk_", "dtrsm_", "dgemv_"});
}

TEST_F(Debian, AnInvalidArgumentIsAnErrorInR) {
  SKIP_UNLESS_INSTALLED(Succeeds({"Rscript", "--version"}), "R");
  const auto error = HasSubstr("routine 'DGEMM ' gave error code -8");
  EXPECT_THAT(Lines(InvalidCallIn({"Rscript", Program("invalid_call.R")})),
              ElementsAre(error, error, "12000 "));
  ExpectOnDevice({"dgemm_"});
}

TEST_F(Debian, AnInvalidArgumentIsAnExceptionInNumPy) {
  SKIP_UNLESS_INSTALLED(Succeeds({"/usr/bin/python3", "-c", "import numpy"}), "Debian's NumPy");
  EXPECT_THAT(
      Lines(InvalidCallIn({"/usr/bin/python3", Program("invalid_call.py")})),
      ElementsAre(HasSubstr("ValueError: On entry to DGEMM parameter number 8 "),
                  HasSubstr("ValueError: On entry to DORGQR parameter number 5 "), "12000.0"));
  ExpectOnDevice({"cblas_dgemm"});
}

TEST_F(Debian, OctaveRunsOnTheDevice) {
  SKIP_UNLESS_INSTALLED(Succeeds({"octave-cli", "--version"}), "Octave");
  EXPECT_EQ(Switched({"octave-cli", "--no-history", Program("products.m")}), "right\n");
  ExpectOnDevice({"dgemm_", "sgemm_", "zgemm_", "dsyrk_", "zherk_", "dgemv_"});
}

class Julia : public ClientTest {
 protected:
  void SetUp() override { SKIP_UNLESS_INSTALLED(!julia_.empty(), "Julia"); }

  void WriteStartupFile() const {
    scratch_.Write(".julia/config/startup.jl", ReadFile(Program("startup.jl")));
  }

  const std::string julia_ = ProgramOf("julia", "julia");
  const std::string forward_ =
      R"(using LinearAlgebra; BLAS.lbt_forward("libswitchblas-preload.so"; suffix_hint="64_"); )";
};

TEST_F(Julia, OneCommandRunsItOnTheDevice) {
  EXPECT_EQ(Switched({julia_, "-e", forward_ + "include(ARGS[1])", Program("products.jl")}),
            "right\n");
  ExpectOnDevice({"dgemm_64_", "sgemm_64_", "zgemm_64_", "dsyrk_64_", "dgemv_64_",
                  "cblas_zdotc_sub64_", "cblas_sdot64_"});
}

TEST_F(Julia, APlainRunNeedsTheStartupFile) {
  const Words command = {julia_, "-e", "print(sum(ones(30, 20) * fill(2.0, 20, 10)))"};
  EXPECT_EQ(Switched(command), "12000.0");
  EXPECT_THAT(Logged("dgemm_64_", "backend"), IsEmpty());
  WriteStartupFile();
  EXPECT_EQ(Switched(command), "12000.0");
  ExpectOnDevice({"dgemm_64_"});
  EXPECT_EQ(Alone(command), "12000.0");
}

TEST_F(Julia, DeclinedCallsFollowItsThreadSetting) {
  if (!HasTwoCores()) GTEST_SKIP() << "this needs two cores";
  const std::string script =
      "for n in (2, 1) BLAS.set_num_threads(n); print(sum(ones(30, 20) * ones(20, 10)), ' ') end";
  EXPECT_EQ(Switched({julia_, "-e", forward_ + script}, {{"SWITCHBLAS_BACKEND", "cpu"}}),
            "6000.0 6000.0 ");
  EXPECT_THAT(Logged("dgemm_64_", "threads"), ElementsAre("2", "1"));
}

}  // namespace
