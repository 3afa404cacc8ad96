// The CUDA variants on values that are not small integers, and on sizes beyond the oracle's reach.
#include <gmock/gmock.h>

#include <cmath>
#include <cstring>
#include <random>

#include "tests/device/device.h"
#include "tests/device/gpu_facts.h"
#include "tests/support/residual.h"

extern "C" {
#include "tuner/workload/workload.h"
}

namespace {

using Bytes = std::vector<char>;

Bytes BytesOf(const Matrix &matrix) { return {matrix.data, matrix.data + matrix.span_bytes()}; }

bool IsFinite(Number value) { return std::isfinite(value.real()) && std::isfinite(value.imag()); }

// Uniform on [-0.5, 0.5) plus `offset`, with all the bits of a float.
void Randomise(const Matrix &matrix, double offset, unsigned seed) {
  std::mt19937 random(seed);
  std::uniform_real_distribution<double> draw(offset - 0.5, offset + 0.5);
  for (int64_t j = 0; j < matrix.columns; j++) {
    for (int64_t i = 0; i < matrix.rows; i++) matrix.set(i, j, {draw(random), draw(random)});
  }
}

class CudaArithmetic : public testing::Test {
 protected:
  void SetUp() override {
    device_ = TestDevice::For("cuda");
    if (!device_) GTEST_SKIP() << "no GPU";
    if (!GpuRunsKernels()) GTEST_SKIP() << "no kernels were built for this GPU";
    ASSERT_STREQ(device_->state.properties.without_kernels, "");
  }

  bool Run(const Problem &problem, const std::string &variant, Placement placement = {}) {
    const int kernel = variant == "cublas" ? DEVICE_CUBLAS : device_->Find(variant);
    return device_->Run(ToCall(problem), kernel, placement);
  }

  static Case Product(const std::string &routine, int m, int n, int k) {
    Case described = {routine, m, n, k};
    described.beta = 0;
    described.padding = 0;
    return described;
  }

  // The norm of the error over that of the exact product.
  static double RelativeError(const Problem &problem) {
    double errors = 0;
    double sizes = 0;
    for (int64_t j = 0; j < problem.c.columns; j++) {
      for (int64_t i = j % 8; i < problem.c.rows; i += 8) {
        Number exact = 0;
        for (int64_t l = 0; l < problem.call.k; l++)
          exact += problem.a.get(i, l) * problem.b.get(l, j);
        errors += std::norm(problem.c.get(i, j) - exact);
        sizes += std::norm(exact);
      }
    }
    return std::sqrt(errors / sizes);
  }

  TestDevice *device_ = nullptr;
};

TEST_F(CudaArithmetic, EveryIeeeVariantKeepsAll24BitsAndSubnormals) {
  Problem problem(Product("sgemm", 128, 128, 128));
  for (int j = 0; j < 128; j++) {
    for (int i = 0; i < 128; i++) {
      problem.a.set(i, j, (i + j) % 7 ? 16777215 - 2 * (i + 256 * j) : 1e-40);
      problem.b.set(i, j, i == j);
    }
  }
  int taken = 0;
  for (const std::string &variant : VariantsOf("cuda")) {
    std::memset(problem.c.data, 0, problem.c.span_bytes());
    if (device_->state.api->is_fast(device_->Find(variant)) || !Run(problem, variant)) continue;
    EXPECT_EQ(BytesOf(problem.c), BytesOf(problem.a)) << variant;
    taken++;
  }
  EXPECT_GT(taken, 5);
}

// The fast variants too: they must notice, and fall back.
TEST_F(CudaArithmetic, InfinityAndNanReachTheirOwnRowAndColumnOnly) {
  for (const char *routine : {"sgemm", "dgemm", "cgemm", "zgemm"}) {
    Problem problem(Product(routine, 140, 132, 52));
    Randomise(problem.a, 1, 1);
    Randomise(problem.b, 1, 2);
    problem.a.set(139, 51, INFINITY);
    problem.b.set(0, 7, NAN);
    int taken = 0;
    for (const std::string &variant : VariantsOf("cuda")) {
      if (!Run(problem, variant)) continue;
      int misplaced = 0;
      for (int j = 0; j < 132; j++) {
        for (int i = 0; i < 140; i++)
          misplaced += IsFinite(problem.c.get(i, j)) == (i == 139 || j == 7);
      }
      EXPECT_EQ(misplaced, 0) << variant;
      EXPECT_EQ(problem.c.get(139, 0).real(), INFINITY) << variant;
      std::memset(problem.c.data, 0, problem.c.span_bytes());
      taken++;
    }
    EXPECT_GT(taken, 3) << routine;
  }
}

TEST_F(CudaArithmetic, ASplitKGivesTheSameBitsEveryTime) {
  for (const std::string precision : {"s", "d", "c", "z"}) {
    Problem problem(Product(precision + "gemm", 12, 8, 40000));
    Randomise(problem.a, 0, 1);
    Randomise(problem.b, 0, 2);
    ASSERT_TRUE(Run(problem, precision + "_16x16"));
    const Bytes first = BytesOf(problem.c);
    for (int i = 0; i < 10; i++) {
      std::memset(problem.c.data, 0, first.size());
      ASSERT_TRUE(Run(problem, precision + "_16x16"));
      ASSERT_EQ(BytesOf(problem.c), first);
    }
  }
}

// A row of the result must not see the rows that it does not depend on, even times zero.
TEST_F(CudaArithmetic, ATriangleKeepsInfinityFromEarlierRows) {
  for (const std::string routine : {"strsm", "dtrmm", "ctrmm", "ztrsm"}) {
    for (int row : {3, 70, 131, 199}) {
      Problem problem({routine, 200, 3, 200});
      problem.c.set(row, 1, INFINITY);
      ASSERT_TRUE(Run(problem, routine.substr(0, 1) + "_triangular"));
      EXPECT_FALSE(IsFinite(problem.c.get(row, 1)));
      for (int i = 0; i < 200; i++) {
        ASSERT_TRUE(IsFinite(problem.c.get(i, 0)) && (i >= row || IsFinite(problem.c.get(i, 1))))
            << routine << ", row " << i;
      }
    }
  }
}

// Rows are scaled by up to 2^1040 either way, and the solution is planted.
TEST_F(CudaArithmetic, ASolveSurvivesTinyAndHugeDiagonals) {
  for (const std::string routine : {"dtrsm", "ztrsm"}) {
    Problem problem({routine, 200, 5, 200});
    const double scales[] = {1, 0x1p-1040, 0x1p1000, 0x1p-600};
    for (int i = 0; i < 200; i++) {
      for (int j = 0; j <= i; j++) problem.a.set(i, j, problem.a.get(i, j) * scales[i % 4]);
      for (int j = 0; j < 5; j++) problem.c.set(i, j, problem.c.get(i, j) * scales[i % 4]);
    }
    problem.Expect();
    ASSERT_TRUE(Run(problem, routine.substr(0, 1) + "_triangular"));
    EXPECT_TRUE(problem.Check());
  }
}

TEST_F(CudaArithmetic, ASolveDividesAsTheReferenceDoesAtTheEndsOfTheRange) {
  for (const std::string routine : {"dtrsm", "ztrsm"}) {
    Problem problem({routine, 3, 1, 3});
    const double rows[3][4] = {{1, 0, 0, 0}, {1e300, 0x1p-1020, 0, 0x1p-1020}, {1, 1, INFINITY, 5}};
    for (int i = 0; i < 3; i++) {
      for (int j = 0; j <= i; j++) problem.a.set(i, j, rows[i][j]);
      problem.c.set(i, 0, rows[i][3]);
    }
    ASSERT_TRUE(Run(problem, routine.substr(0, 1) + "_triangular"));
    for (int i = 0; i < 3; i++) EXPECT_EQ(problem.c.get(i, 0), Number(i == 1)) << routine;
  }
}

// A random triangle's condition grows exponentially, which ruins any method that inverts blocks.
TEST_F(CudaArithmetic, AnIllConditionedSolveIsBackwardStable) {
  const int order = 300;
  Problem problem({"dtrsm", order, 1, order});
  Randomise(problem.a, 0, 1);
  Randomise(problem.c, 0, 2);
  std::vector<double> sides(order);
  for (int i = 0; i < order; i++) sides[i] = problem.c.get(i, 0).real();
  ASSERT_TRUE(Run(problem, "d_triangular"));
  EXPECT_GT(std::abs(problem.c.get(order - 1, 0)), 1e30);
  EXPECT_TRUE(IsBackwardStable(problem, sides, 16));
}

TEST_F(CudaArithmetic, SplitTf32ErrsAtMostTwiceAsMuchAsFp32) {
  if (!GpuRunsVariant("s_split_tf32")) GTEST_SKIP() << "not compute capability 9.0";
  for (const std::string precision : {"s", "c"}) {
    for (int k : {32, 100, 2000}) {
      for (double offset : {0.0, 0.5}) {
        Problem problem(Product(precision + "gemm", 128, 64, k));
        Randomise(problem.a, offset, 1);
        Randomise(problem.b, offset, 2);
        ASSERT_TRUE(Run(problem, precision + "_split_tf32"));
        const double fast = RelativeError(problem);
        // cuBLAS would split so small a product along k, which ordinary FP32 sums do not.
        for (int64_t j = 0; j < 64; j++) {
          for (int64_t i = j % 8; i < 128; i += 8) {
            std::complex<float> sum = 0;
            for (int l = 0; l < k; l++)
              sum = Number(sum) + problem.a.get(i, l) * problem.b.get(l, j);
            problem.c.set(i, j, sum);
          }
        }
        EXPECT_LE(fast, 2 * RelativeError(problem))
            << precision << ", k " << k << ", offset " << offset;
      }
    }
  }
}

TEST_F(CudaArithmetic, SplitTf32FallsBackOnExtremeValues) {
  if (!GpuRunsVariant("s_split_tf32")) GTEST_SKIP() << "not compute capability 9.0";
  for (double scale : {0x1p-140, 0x1p-110, 0x1p100, 0x1p127}) {
    Problem problem(Product("sgemm", 40, 40, 40));
    Randomise(problem.a, 0, 1);
    for (int j = 0; j < 40; j++) {
      for (int i = 0; i < 40; i++) {
        problem.a.set(i, j, (problem.a.get(i, j) + 1.0) * scale);
        problem.b.set(i, j, i == j);
      }
    }
    ASSERT_TRUE(Run(problem, "s_split_tf32"));
    EXPECT_EQ(BytesOf(problem.c), BytesOf(problem.a)) << scale;
    // The next product is ordinary again, and loses a bit somewhere.
    Randomise(problem.a, 0, 1);
    ASSERT_TRUE(Run(problem, "s_split_tf32"));
    EXPECT_NE(BytesOf(problem.c), BytesOf(problem.a));
  }
}

// Each is too large for one piece: of the scratch memory, the split workspace or the grid.
TEST_F(CudaArithmetic, LargeCalls) {
  const std::pair<const char *, std::vector<std::string>> calls[] = {
      {"sgemm m=8400001 n=1 k=1", {"s_16x16_element", "s_general"}},
      {"sgemm m=1 n=1100001 k=1", {"s_16x16_element", "s_general"}},
      {"sgemm m=4201 n=4203 k=3901", {"s_split_tf32", "s_general", "s_64x64_texture"}},
      {"cgemm m=2101 n=4203 k=2101 transa=C", {"c_split_tf32", "c_general"}},
      {"zgemm m=1501 n=1499 k=700 transb=C", {"z_64x32_3m"}},
      {"zhemm m=1100 n=70 uplo=U", {"z_64x32"}},
      {"dsymm m=70 n=3000 side=R", {"d_64x64", "d_128x128_fixed_grid"}},
      {"dsyr2k n=2500 k=64 uplo=U", {"d_128x128_fixed_grid", "d_general"}},
      {"ztrmm m=1100 n=2001 transa=C", {"z_triangular"}},
      {"dtrmm m=3001 n=1300 side=R diag=U", {"d_triangular"}},
      {"ctrsm m=70 n=2100 side=R uplo=U", {"c_triangular"}}};
  workload work;
  workload_open(&work, nullptr);
  for (const auto &[words, variants] : calls) {
    call host = ToCall(words);
    call placed;
    ASSERT_TRUE(workload_bind(&work, &host));
    device_->Require(resident_place(&device_->state, &host, {}, &placed));
    for (const std::string &variant : variants) {
      if (!GpuRunsVariant(variant)) continue;
      const int kernel = device_->Find(variant);
      ASSERT_TRUE(device_->state.api->can_run(device_->state.device, kernel, &placed))
          << words << " on " << variant;
      workload_reset(&work);
      device_->Require(resident_restore_output(&device_->state, &host, &placed));
      device_->Require(resident_run(&device_->state, &placed, kernel, 1));
      device_->Require(resident_fetch_output(&device_->state, &host, &placed));
      EXPECT_TRUE(workload_verify(&work)) << words << " on " << variant;
    }
  }
  workload_close(&work);
}

}  // namespace
