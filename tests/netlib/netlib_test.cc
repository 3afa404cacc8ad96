// Netlib's own testers, unmodified, with switchblas as libblas.so.3.
#include <gtest/gtest.h>

#include <filesystem>

#include "tests/support/installation.h"
#include "tests/support/route.h"

namespace {

namespace fs = std::filesystem;

// tools/install --with-tests copies them from where Debian's libblas-test keeps them.
std::string TesterFolder() {
  if (fs::exists(Installed("libexec/switchblas/netlib")))
    return Installed("libexec/switchblas/netlib");
  for (const auto &entry : fs::directory_iterator("/usr/lib")) {
    if (fs::exists(entry.path() / "blas/xblat3d")) return entry.path() / "blas";
  }
  return "";
}

using Tester =
    std::tuple<std::string, std::string, char, int>;  // Route, interface, precision, level.

class Netlib : public testing::TestWithParam<Tester> {};

std::string NameOf(const testing::TestParamInfo<Tester> &tester) {
  const auto &[route, interface, precision, level] = tester.param;
  return route + "_" + interface + "_" + precision + std::to_string(level);
}

const auto interfaces = testing::Values("fortran", "cblas");
const auto precisions = testing::Values('s', 'd', 'c', 'z');

INSTANTIATE_TEST_SUITE_P(Forwarded, Netlib,
                         testing::Combine(testing::Values("cpu"), interfaces, precisions,
                                          testing::Values(1, 2, 3)),
                         NameOf);
INSTANTIATE_TEST_SUITE_P(Forced, Netlib,
                         testing::Combine(testing::Values("sim", "cuda"), interfaces, precisions,
                                          testing::Values(1, 2, 3)),
                         NameOf);
INSTANTIATE_TEST_SUITE_P(InHouse, Netlib,
                         testing::Combine(testing::Values("cuda_kernel"), interfaces, precisions,
                                          testing::Values(3)),
                         NameOf);

int RoutedRoutines(bool fortran, bool is_complex, int level) {
  if (level == 1) return is_complex ? 10 : 9 + fortran;
  return level == 2 ? 16 + is_complex : 6 + 3 * is_complex;
}

// The testers exit with 0 whatever happens, so count the lines that say a routine passed.
int ExpectedPasses(bool fortran, bool is_complex, int level) {
  if (level == 1) return fortran && !is_complex ? 13 : 10;
  // Error exits, and the results in each layout.
  return RoutedRoutines(fortran, is_complex, level) * (fortran ? 2 : 3);
}

TEST_P(Netlib, Passes) {
  const auto &[route, interface, precision, level] = GetParam();
  if (route.find("cuda") == 0 && !HasGpu()) GTEST_SKIP() << "no GPU";
  const std::string folder = TesterFolder();
  if (folder.empty()) GTEST_SKIP() << "Netlib's testers (libblas-test) are not installed";
  const bool fortran = interface == "fortran";
  const bool is_complex = precision == 'c' || precision == 'z';
  const std::string p(1, precision);
  const std::string l = std::to_string(level);
  const std::string program = folder + (fortran ? "/xblat" + l + p : "/x" + p + "cblat" + l);
  const std::string input = folder + "/" + p + (fortran ? "blat" + l + ".in" : "in" + l);

  const char *inherited = std::getenv("LD_LIBRARY_PATH");
  Environment settings = {
      {"LD_LIBRARY_PATH", Installed("lib/switchblas:") + (inherited ? inherited : "")},
      {"SWITCHBLAS_TILE", route == "sim" ? "2" : "5"},
      {"SWITCHBLAS_LOG", "summary"}};
  Scratch scratch;
  Finished run =
      scratch.Run({program}, settings + RouteSettings(route), level == 1 ? "/dev/null" : input);
  const std::string report = run.out + scratch.Read(p + "blat" + l + ".out");
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(CountOf(report, level == 1 ? "- PASS -" : " PASSED THE "),
            ExpectedPasses(fortran, is_complex, level))
      << report;
  EXPECT_EQ(CountOf(report, "FAIL") + CountOf(report, "*****"), 0) << report;

  // In the summary, each routine has a row for the forced engine, and the CPU none but for calls
  // with nothing to multiply.
  const int routines = RoutedRoutines(fortran, is_complex, level);
  const std::string engine = RouteSettings(route).at("SWITCHBLAS_BACKEND");
  EXPECT_EQ(CountOf(run.err, " " + (engine + "     ").substr(0, 8) + "forced "), routines)
      << run.err;
  if (route != "cpu") {
    EXPECT_EQ(CountOf(run.err, " cpu "), CountOf(run.err, " cpu     trivial ")) << run.err;
  }
}

}  // namespace
