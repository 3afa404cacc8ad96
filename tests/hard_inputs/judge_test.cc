// Every measure can fail, and the reference eigenvalues are right.
#include "tests/hard_inputs/judge.h"

#include <gmock/gmock.h>

#include "tests/hard_inputs/families.h"
#include "tests/hard_inputs/kinds.h"

namespace hard_inputs {
namespace {

using Spoiler = std::function<void(Result &)>;

// Adds 100,000 rounding errors of the number 1 to an element.
Spoiler Shift(Matrix Result::*operand, int row, int column) {
  return [=](Result &result) {
    Matrix &matrix = result.*operand;
    matrix.Set(row, column, matrix.Get(row, column) + 1e5 * Epsilon(matrix.precision()));
  };
}

void ExchangeValues(Result &result) {
  const Number first = result.values.Get(0);
  result.values.Set(0, 0, result.values.Get(1));
  result.values.Set(1, 0, first);
}

struct Fault {
  const Family &family;
  Spoiler spoil;
  const char *measure;
  const char *kind = "plain random";
  int variant = 0;
  bool needs_reference = false;
};

void ExpectNoticed(const Fault &fault, char precision) {
  const Input input =
      MakeInput(fault.family, KindNamed(fault.kind), precision, 30, fault.variant, 1);
  SCOPED_TRACE(input.Description());
  const Problem problem = MakeProblem(input, Library::kOpenBlas).value();
  const Result reference = fault.family.call(Library::kOpenBlas, problem);
  Result spoiled = fault.family.call(Library::kOpenBlas, problem);
  EXPECT_EQ(Compare(problem, spoiled, reference), "");
  fault.spoil(spoiled);
  EXPECT_THAT(Compare(problem, spoiled, reference), testing::HasSubstr(fault.measure));
  if (input.job != 'N' && !fault.needs_reference) {
    EXPECT_THAT(JudgeAlone(problem, spoiled), testing::HasSubstr(fault.measure));
  }
}

TEST(Judge, NoticesEachKindOfFault) {
  const char *plain = "plain random";
  const Spoiler shift_a = Shift(&Result::a, 9, 4), shift_b = Shift(&Result::b, 4, 4);
  const Spoiler shift_z = Shift(&Result::z, 9, 0), shift_value = Shift(&Result::values, 0, 0);
  const Spoiler lose_lowest = [](Result &result) { result.values.Set(0, 0, -40); };
  const Fault faults[] = {
      {kGetrf, [](Result &result) { result.info = 1; }, "info"},
      {kGetrf, [](Result &result) { result.pivots[3] = 1; }, "impossible pivots"},
      {kGetrf, shift_a, "LU residual"},
      {kGetrs, [](Result &result) { result.b.Set(4, 4, 0); }, "solution residual"},
      {kGesv, [](Result &result) { result.b.Set(4, 4, NAN); }, "solution residual"},
      {kPotrf, shift_a, "Cholesky residual"},
      {kPotrs, shift_b, "solution residual"},
      {kPosv, shift_b, "solution residual"},
      {kGeqrf, Shift(&Result::a, 4, 9), "QR residual"},
      {kGeqrf, shift_value, "orthogonality"},
      {kOrgqr, shift_a, "distance from the reflectors"},
      {kOrgqr, shift_a, "orthogonality"},
      {kSyev, ExchangeValues, "values out of order"},
      {kSyev, [](Result &result) { result.values.Set(3, 0, NAN); }, "values not finite"},
      {kSyev, shift_value, "distance from OpenBLAS's values", plain, 1},
      {kSyevd, shift_z, "eigenpair residual"},
      {kSyevd, shift_z, "orthogonality"},
      {kSygvd, shift_b, "Cholesky residual"},
      {kSygvd, shift_z, "eigenpair residual"},
      {kSygvd, shift_z, "eigenpair residual", plain, 4},
      {kSygvd, shift_z, "eigenpair residual", plain, 8},
      {kSygvd, shift_z, "orthogonality", plain, 8},
      {kSygvx, [](Result &result) { result.found--; }, "values too many or too few", plain, 12},
      {kSyev, lose_lowest, "ground state", "hydrogen in standard form", 1},
      {kSyev, shift_value, "relative error of the lowest value", "falling rows", 1},
      {kSyev, Shift(&Result::values, 3, 0), "worst relative error", "falling rows", 1},
      {kGelsd, [](Result &result) { result.found--; }, "rank", plain, 0, true},
      {kGelsd, [](Result &result) { result.b.Set(4, 0, 9); }, "distance from OpenBLAS's solution",
       "rank 5", 0, true},
      {kGelsd, [](Result &result) { result.b.Set(25, 0, 9); }, "length of the residual", plain, 1},
      {kGesdd, ExchangeValues, "out of order"},
      {kGesdd, shift_value, "distance from OpenBLAS's values", plain, 1},
      {kGesdd, Shift(&Result::values, 19, 0), "null values", "rank 5", 1},
      {kGesdd, shift_z, "SVD residual"},
      {kGesvd, Shift(&Result::z, 9, 29), "orthogonality of U", plain, 10},
      {kGesvd, Shift(&Result::b, 29, 9), "orthogonality of V", plain, 2},
      {kGesvd, Shift(&Result::values, 25, 0), "worst relative error", "falling columns", 9},
  };
  RunWithSettings({}, [&] {
    for (const Fault &fault : faults) {
      for (const char precision : {'s', 'd', 'c', 'z'}) ExpectNoticed(fault, precision);
    }
  });
}

TEST(Judge, NoticesThatANanHasVanished) {
  const Kind &kind = KindNamed("one NaN");
  RunWithSettings({}, [&] {
    Problem problem =
        MakeProblem(MakeInput(kGetrs, kind, 'd', 30, 0, 1), Library::kOpenBlas).value();
    const Result reference = kGetrs.call(Library::kOpenBlas, problem);
    EXPECT_THAT(Compare(problem, {{}, problem.b.Copy(), {}, {}, {}, 0, 0}, reference),
                testing::HasSubstr("NaN"));
  });
}

// OpenBLAS finds even the small values of such a matrix closely.
TEST(Judge, FindsGradedSingularValuesByJacobisMethod) {
  const Input input = MakeInput(kGesvd, KindNamed("falling columns"), 'z', 30, 1, 1);
  const Problem problem = MakeProblem(input, Library::kOpenBlas).value();
  RunWithSettings({}, [&] {
    const Result result = kGesvd.call(Library::kOpenBlas, problem);
    for (int i = 0; i < input.n; i++)
      EXPECT_NEAR(static_cast<double>(result.values.Get(i).real() / problem.exact_values.at(i)), 1,
                  1e-10);
  });
}

// The matrix's norm is about 1e15 times the value.
TEST(Judge, FindsHydrogensGroundStateByJacobisMethod) {
  for (const char *kind : {"hydrogen in standard form", "hydrogen in generalised form"}) {
    for (const int variant : {0, 4}) {
      const Input input = MakeInput(kSygvd, KindNamed(kind), 'z', 100, variant, 1);
      const Wide lowest = MakeProblem(input, Library::kOpenBlas).value().exact_values.at(0);
      EXPECT_NEAR(static_cast<double>(lowest), -0.5, 2e-3) << input.Description();
    }
  }
}

}  // namespace

}  // namespace hard_inputs
