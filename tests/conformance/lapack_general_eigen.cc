// The contract of geev and geevx.
#include <cmath>
#include <complex>

#include "tests/conformance/lapack.h"

extern "C" {
#include "src/lapack/general_eigen_arguments.h"
}

namespace {

using Number = std::complex<double>;
using Square = std::vector<std::vector<Number>>;

double RealIn(const call &made, int slot, int64_t i) {
  return static_cast<const double *>(made.lapack.small[slot])[i];
}

Square MatrixOf(const call &made) {
  Square a(made.n, std::vector<Number>(made.n));
  for (int64_t i = 0; i < made.n * made.n; i++) {
    const scalar value =
        scalar_load(made.precision, call_address(&made, OPERAND_A, i / made.n, i % made.n));
    a[i / made.n][i % made.n] = {value.real, value.imaginary};
  }
  return a;
}

// The traces of A^H A and A^H A A, which a unitary similarity keeps.
std::pair<double, Number> Invariants(const Square &a) {
  std::pair<double, Number> traces;
  for (size_t i = 0; i < a.size(); i++) {
    for (size_t j = 0; j < a.size(); j++) {
      traces.first += std::norm(a[i][j]);
      for (size_t k = 0; k < a.size(); k++) traces.second += std::conj(a[i][j]) * a[i][k] * a[k][j];
    }
  }
  return traces;
}

// A similarity that spreads the elements over 12 decades.
void Unbalance(const call &made) {
  for (int64_t i = 0; i < made.n * made.n; i++) {
    const int64_t row = i % made.n, column = i / made.n;
    const double factor = std::pow(10, static_cast<double>(row % 7 - column % 7));
    char *at = call_address(&made, OPERAND_A, row, column);
    const scalar value = scalar_load(made.precision, at);
    scalar_store(made.precision, {factor * value.real, factor * value.imaginary}, at);
  }
}

TEST_F(Lapack, GeevxBalancesAsTheCpuLibraryAndLeavesASchurForm) {
  for (const char *words : {"dgeevx n=50 jobvr=V lda=53", "zgeevx n=41 jobvr=V"}) {
    SCOPED_TRACE(words);
    const call &made = Bind(words);
    const auto balancing = [&] {
      std::vector<double> numbers;
      numbers.reserve(made.n);
      for (int64_t i = 0; i < made.n; i++) numbers.push_back(RealIn(made, GEEV_SCALE, i));
      for (int slot : {GEEV_ILO, GEEV_IHI})
        numbers.push_back(static_cast<double>(lapack_integer(&made, made.lapack.small[slot], 0)));
      return numbers;
    };
    Unbalance(made);
    cpu_run(cpu_.routines, &made);
    const std::vector<double> scale = balancing();
    const double norm = RealIn(made, GEEV_ABNRM, 0);
    const auto wanted = Invariants(MatrixOf(made));
    ASSERT_GT(*std::max_element(scale.begin(), scale.end() - 2),
              1e3 * *std::min_element(scale.begin(), scale.end() - 2));

    workload_.binding_seed--;  // For the same data again.
    Unbalance(Bind(words));
    Run(made);
    EXPECT_EQ(balancing(), scale);
    EXPECT_NEAR(RealIn(made, GEEV_ABNRM, 0), norm, 1e-14 * norm);
    const Square t = MatrixOf(made);
    EXPECT_NEAR(Invariants(t).first, wanted.first, 1e-13 * wanted.first);
    EXPECT_LT(std::abs(Invariants(t).second - wanted.second), 1e-13 * std::abs(wanted.second));
    const bool is_real = !precision_is_complex(made.precision);
    for (int64_t j = 0; j < made.n; j++) {
      const bool is_pair = is_real && RealIn(made, GEEV_IMAGINARY_PARTS, j) > 0;
      EXPECT_EQ(t[j][j].real(), RealIn(made, GEEV_REAL_PARTS, is_real ? j : 2 * j));
      for (int64_t i = j + 1 + is_pair; i < made.n; i++) ASSERT_EQ(t[i][j], 0.0);
      if (!is_pair) continue;
      EXPECT_NEAR(std::sqrt(-(t[j][j + 1] * t[j + 1][j]).real()),
                  RealIn(made, GEEV_IMAGINARY_PARTS, j), 1e-15);
    }
  }
}

TEST_F(Lapack, GeevLeavesTheJobsThatCusolverLacksToTheCpu) {
  for (const char *words : {"dgeev n=20 jobvl=V", "cgeev n=20 jobvl=V jobvr=V",
                            "zgeevx n=20 balanc=N", "sgeevx n=20 balanc=P", "dgeevx n=20 balanc=S",
                            "dgeevx n=20 sense=V", "zgeevx n=20 sense=B jobvl=V jobvr=V"}) {
    EXPECT_EQ(ExpectLeftToTheCpu(words, [](const call &) {}), 0);
  }
}

TEST_F(Lapack, GeevLeavesAnIsolatedOrTinyEigenvalueToTheCpu) {
  ExpectLeftToTheCpu("dgeev n=30 jobvr=V", [](const call &made) {
    for (int64_t j = 0; j < made.n; j++) Set(made, OPERAND_A, 11, j, j == 11);
  });
  ExpectLeftToTheCpu("zgeevx n=30", [](const call &made) {
    for (int64_t i = 0; i < made.n; i++) Set(made, OPERAND_A, i, 29, i == 29);
  });
  ExpectLeftToTheCpu("dgeev n=30", [](const call &made) {
    for (int64_t i = 0; i < made.n; i++) {
      Set(made, OPERAND_A, i, 7, 1e-9);
      Set(made, OPERAND_A, 7, i, 1e-9);
    }
  });
}

// A long cycle alone, beside a cycle of two, and with a further entry, as a companion matrix has.
TEST_F(Lapack, GeevLeavesCyclesToTheCpu) {
  for (const char *words : {"zgeev n=132 jobvr=V", "sgeev n=40", "dgeevx n=31 jobvr=V"}) {
    for (const auto &[pair, further] : {std::pair{0, 0.0}, {2, 0.0}, {0, 0.5}}) {
      ExpectLeftToTheCpu(words, [pair = pair, further = further](const call &made) {
        for (int64_t j = 0; j < made.n; j++) {
          const int64_t next = j < pair ? 1 - j : j + 1 < made.n ? j + 1 : pair;
          for (int64_t i = 0; i < made.n; i++)
            Set(made, OPERAND_A, i, j, 3.0 * (i == j) + (i == next) + further * (i == 1 && j == 9));
        }
      });
    }
  }
}

TEST_F(Lapack, TheValuesOfGeevDoNotDependOnWhetherVectorsAreWanted) {
  if (route == "cpu") GTEST_SKIP() << "the CPU library's may";
  const auto values = [&](const char *words) {
    workload_.binding_seed = 5;
    Run(Bind(words));
    return std::string(static_cast<char *>(workload_.call.lapack.small[GEEV_REAL_PARTS]),
                       60 * sizeof(double));
  };
  EXPECT_TRUE(values("dgeev n=60") == values("dgeev n=60 jobvr=V"));
}

}  // namespace
