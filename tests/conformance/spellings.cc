// The other ways to ask for gemm: with 64-bit integers, as gemm3m, and in batches.
#include <dlfcn.h>
#include <gmock/gmock.h>

#include <complex>
#include <numeric>

#include "tests/conformance/route.h"

namespace {

using Numbers = std::vector<double>;
constexpr int column_major = 102, no_transpose = 111, transpose = 112;

class Spelling : public OnRoute {
 protected:
  void SetUp() override {
    OnRoute::SetUp();
    before_ = CallsOn(SWITCHBLAS_BACKEND_GPU);
    std::iota(a_.begin(), a_.end(), 1);
  }

  void ExpectGpuCalls(uint64_t count) const {
    EXPECT_EQ(CallsOn(SWITCHBLAS_BACKEND_GPU) - before_, route == "cpu" ? 0 : count);
  }

  static bool HasWideOpenBlas() {
    void *library = dlopen("libopenblas64.so.0", RTLD_LAZY);
    return library && dlclose(library) == 0;
  }

  Numbers a_ = Numbers(8), c_ = Numbers(8, 1);
  uint64_t before_ = 0;
};

TEST_F(Spelling, BothIntegerWidthsLiveInOneProcess) {
  if (!HasWideOpenBlas()) GTEST_SKIP() << "no OpenBLAS for 64-bit integers";
  const int64_t two = 2;
  const int64_t far = (int64_t{1} << 32) + 1;  // Cut to 32 bits, this would be invalid.
  const int64_t one = 1;
  const double unit = 1;
  using in = const void *;
  LibraryFunction<void(in, in, in, in, in, in, in, in, in, in, in, in, in)>("dgemm_64_")(
      "N", "N", &two, &one, &two, &unit, a_.data(), &two, a_.data(), &far, &unit, c_.data(), &far);
  LibraryFunction<void(int, int, int, int64_t, int64_t, int64_t, double, in, int64_t, in, int64_t,
                       double, in, int64_t)>("cblas_dgemm64_")(column_major, no_transpose,
                                                               no_transpose, 2, 1, 2, 2, a_.data(),
                                                               2, a_.data(), far, 0, &c_[2], far);
  LibraryFunction<void(int, double, in, int)>("cblas_dscal")(1, 9, &c_[4], 1);
  EXPECT_EQ(c_, Numbers({8, 11, 14, 20, 9, 1, 1, 1}));
  ExpectGpuCalls(3);
}

TEST_F(Spelling, Gemm3mIsAComplexProduct) {
  const std::complex<double> alpha = {0, 1};
  const std::complex<double> beta = 1;
  using in = const void *;
  LibraryFunction<void(int, int, int, int, int, int, in, in, int, in, int, in, in, int)>(
      "cblas_zgemm3m")(column_major, no_transpose, no_transpose, 1, 1, 2, &alpha, a_.data(), 1,
                       &a_[4], 2, &beta, c_.data(), 1);
  EXPECT_EQ(c_, Numbers({-67, -17, 1, 1, 1, 1, 1, 1}));
  ExpectGpuCalls(1);
}

TEST_F(Spelling, AStridedBatchRunsEachMember) {
  LibraryFunction<void(int, int, int, int, int, int, double, double *, int, int, double *, int, int,
                       double, double *, int, int, int)>("cblas_dgemm_batch_strided")(
      column_major, transpose, no_transpose, 1, 1, 2, 1, a_.data(), 2, 2, a_.data(), 2, 0, 1,
      c_.data(), 1, 3, 3);
  EXPECT_EQ(c_, Numbers({6, 1, 1, 12, 1, 1, 18, 1}));
  ExpectGpuCalls(3);
}

TEST_F(Spelling, AGroupedBatchGivesEachGroupItsOwnArguments) {
  const int groups = 2, sizes[] = {2, 1}, ones[] = {1, 1}, k[] = {1, 3};
  const double alphas[] = {1, 10}, betas[] = {0, 1};
  const double *const a[] = {a_.data(), &a_[1], &a_[2]};
  double *const c[] = {&c_[5], &c_[1], &c_[2]};
  using in = const void *;
  LibraryFunction<void(in, in, in, in, in, in, in, in, in, in, in, in, in, in, in)>("dgemm_batch_")(
      "NN", "NT", ones, ones, k, alphas, a, ones, a, ones, betas, c, ones, &groups, sizes);
  EXPECT_EQ(c_, Numbers({1, 4, 501, 1, 1, 1, 1, 1}));
  ExpectGpuCalls(3);
}

}  // namespace
