// Levels 1 and 2, and the extensions of level 3, on host memory.
#include <cfenv>
#include <cfloat>
#include <cmath>

#include "tests/conformance/route.h"
#include "tests/device/random_call.h"

namespace {

class AgainstOpenBlas : public OnRoute, public testing::WithParamInterface<std::string> {
 protected:
  static void Check(unsigned seeds, int smallest, int largest) {
    const uint64_t before = CallsOn(SWITCHBLAS_BACKEND_GPU);
    uint64_t with_work = 0;
    for (unsigned seed = 0; seed < seeds; seed++) {
      const RandomCall original(GetParam(), seed, smallest, largest);
      RandomCall call = original;
      call.Run();
      ASSERT_TRUE(call.Follows(original));
      with_work += !call_is_trivial(&call.written);
    }
    EXPECT_EQ(CallsOn(SWITCHBLAS_BACKEND_GPU) - before, route == "cpu" ? 0 : with_work);
  }
};

INSTANTIATE_TEST_SUITE_P(Level1, AgainstOpenBlas, testing::ValuesIn(RoutinesOf(LEVEL_1)),
                         ParameterAsName);
INSTANTIATE_TEST_SUITE_P(Level2, AgainstOpenBlas, testing::ValuesIn(RoutinesOf(LEVEL_2)),
                         ParameterAsName);
INSTANTIATE_TEST_SUITE_P(Extension, AgainstOpenBlas,
                         testing::Values("sgemmt", "dgemmt", "cgemmt", "zgemmt"), ParameterAsName);

// Increments run from -3 to 2, and the scalars include 0 and 1.
TEST_P(AgainstOpenBlas, AnyFlagsIncrementsInterfaceAndLayout) {
  Check(60, 0, 7);
  Check(12, 8, 70);
}

class Vectors : public OnRoute {
 protected:
  static int Idamax(const std::vector<double> &x, int n) {
    const int one = 1;
    const int index = LibraryFunction<int(const int *, const double *, const int *)>("idamax_")(
        &n, x.data(), &one);
    EXPECT_EQ(LibraryFunction<size_t(int, const double *, int)>("cblas_idamax")(n, x.data(), 1),
              static_cast<size_t>(std::max(index - 1, 0)));
    return index;
  }

  template <typename Real>
  static void CheckNorm(const char *name, Real value) {
    const std::vector<Real> x(400, value);
    const Real norm = LibraryFunction<Real(int, const Real *, int)>(name)(400, x.data(), 1);
    EXPECT_NEAR(norm / value, 20, 1e-4) << name << " of " << value;
  }

  void SetUp() override {
    OnRoute::SetUp();
    before_ = CallsOn(SWITCHBLAS_BACKEND_GPU);
  }

  void ExpectGpuCalls(uint64_t count) const {
    EXPECT_EQ(CallsOn(SWITCHBLAS_BACKEND_GPU) - before_, route == "cpu" ? 0 : count);
  }

  uint64_t before_ = 0;
};

TEST_F(Vectors, IamaxTakesTheFirstOfEquals) {
  std::vector<double> x(5000);
  EXPECT_EQ(Idamax(x, 5000), 1);
  x[77] = -3;
  x[78] = x[4000] = 3;
  EXPECT_EQ(Idamax(x, 5000), 78);
  EXPECT_EQ(Idamax(x, 0), 0);
  ExpectGpuCalls(4);
}

TEST_F(Vectors, NormsNeitherOverflowNorUnderflow) {
  CheckNorm("cblas_dnrm2", DBL_MAX / 32);
  CheckNorm("cblas_dnrm2", DBL_MIN * 2);
  CheckNorm("cblas_snrm2", FLT_MAX / 32);
  CheckNorm("cblas_snrm2", FLT_MIN * 2);
  ExpectGpuCalls(4);
}

TEST_F(Vectors, SingleNormsOfSmallIntegersAreRoundedCorrectly) {
  using Norm = float(int, const float *, int);
  const float x[] = {3, 0, -4, 0, 5, 0};
  EXPECT_EQ(LibraryFunction<Norm>("cblas_snrm2")(3, x, 2), std::sqrt(50.0F));
  EXPECT_EQ(LibraryFunction<Norm>("cblas_scnrm2")(3, x, 1), std::sqrt(50.0F));
  const std::vector<float> ones(size_t{2} * 1000 * 1000, 1);
  EXPECT_FLOAT_EQ(LibraryFunction<Norm>("cblas_snrm2")(1000 * 1000, ones.data(), 2), 1000);
  ExpectGpuCalls(3);
}

TEST_F(Vectors, ADotRaisesTheCallersFlags) {
  const auto dot =
      LibraryFunction<double(int, const double *, int, const double *, int)>("cblas_ddot");
  const double twos[] = {2, 2};
  const double opposed[] = {-HUGE_VAL, HUGE_VAL};
  const double largest[] = {DBL_MAX, DBL_MAX};
  std::feclearexcept(FE_ALL_EXCEPT);
  EXPECT_EQ(dot(2, twos, 1, twos, 1), 8);
  EXPECT_FALSE(std::fetestexcept(FE_INVALID | FE_OVERFLOW));
  EXPECT_TRUE(std::isnan(dot(2, twos, 1, opposed, 1)));
  EXPECT_EQ(std::fetestexcept(FE_INVALID | FE_OVERFLOW), FE_INVALID);
  EXPECT_EQ(dot(2, twos, 1, largest, 1), HUGE_VAL);
  EXPECT_TRUE(std::fetestexcept(FE_OVERFLOW));
  ExpectGpuCalls(3);
}

TEST_F(Vectors, WhatIsNotReferencedMayBeNaN) {
  // A tridiagonal matrix of ones, whose band has an unused corner at each end.
  const int n = 40;
  std::vector<double> band(size_t{3} * n, 1);
  band.front() = band.back() = NAN;
  const std::vector<double> x(n, 1);
  std::vector<double> y(n, NAN);
  LibraryFunction<void(int, int, int, int, int, int, double, const double *, int, const double *,
                       int, double, double *, int)>("cblas_dgbmv")(
      102, 111, n, n, 1, 1, 1, band.data(), 3, x.data(), 1, 0, y.data(), 1);
  std::vector<double> wanted(n, 3);
  wanted.front() = wanted.back() = 2;
  EXPECT_EQ(y, wanted);
  ExpectGpuCalls(1);
}

}  // namespace
