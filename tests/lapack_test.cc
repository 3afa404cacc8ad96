// Netlib's tests of LAPACK's linear equations, on the reference LAPACK over switchblas.
#include <glob.h>
#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "tests/support/installation.h"
#include "tests/support/process.h"

namespace {

std::string FolderWith(const char *pattern) {
  glob_t found = {};
  std::string path = glob(pattern, 0, nullptr, &found) == 0 ? found.gl_pathv[0] : "";
  globfree(&found);
  return path.substr(0, path.rfind('/'));
}

// The lines that say a family of routines passed.
std::set<std::string> Passes(const std::string &report) {
  std::set<std::string> passes;
  std::istringstream lines(report);
  for (std::string line; std::getline(lines, line);) {
    if (line.find(" passed ") != std::string::npos) passes.insert(line);
  }
  return passes;
}

class Lapack : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Netlib, Lapack, testing::Values("s", "d", "c", "z"),
                         [](const auto &precision) { return precision.param; });

TEST_P(Lapack, NothingFailsThatPassesOverOpenBlas) {
  const std::string lapack = FolderWith("/usr/lib/*/lapack/xlintstd");
  const std::string openblas = FolderWith("/usr/lib/*/openblas-*/libblas.so.3");
  if (lapack.empty() || openblas.empty())
    GTEST_SKIP() << "LAPACK's tests (liblapack-test) are not installed";
  Scratch scratch;
  auto run = [&](const std::string &blas) {
    return scratch.Run({lapack + "/xlintst" + GetParam()},
                       {{"LD_LIBRARY_PATH", blas + ":" + lapack},
                        {"OPENBLAS_NUM_THREADS", "1"},
                        {"SWITCHBLAS_PLUGIN", SimulatorPath()},
                        {"SWITCHBLAS_MIN_SIZE", "12"},
                        {"SWITCHBLAS_TILE", "32"},
                        {"SWITCHBLAS_LOG", "summary"}},
                       lapack + "/" + GetParam() + "test.in");
  };
  const Finished ours = run(Installed("lib/switchblas"));
  ASSERT_EQ(ours.status, 0) << ours.err;
  for (const char *routine : {"gemm ", "trsm ", "trmm "}) {
    EXPECT_EQ(CountOf(ours.err, GetParam() + routine + "  cublas "), 1) << ours.err;
  }
  const std::set<std::string> passes = Passes(ours.out);
  EXPECT_GT(passes.size(), 50U);
  if (CountOf(ours.out, "failed") + CountOf(ours.out, "***") == 0) return;
  for (const std::string &line : Passes(run(openblas).out))
    EXPECT_EQ(passes.count(line), 1U) << line;
}

}  // namespace
