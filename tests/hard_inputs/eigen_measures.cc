#include "tests/hard_inputs/eigen_measures.h"

#include "tests/hard_inputs/families.h"

namespace hard_inputs {
namespace {

// Estimates of 2-norms. A standard problem has B = I.
struct Norms {
  Wide a = 0, b = 1, inverse_b = 1;
  Wide standard = 0;  // A bound for the matrix of the equivalent standard problem.
};

Vector TimesA(const Problem &problem, const Vector &x) {
  return AdjointTimes(problem.a, problem.n, x);
}

Vector TimesB(const Problem &problem, const Vector &x) {
  return problem.itype ? AdjointTimes(problem.b, problem.n, x) : x;
}

// By the result's factor of B, which has a measure of its own.
Vector SolveB(const Problem &problem, const Result &result, const Vector &x) {
  const bool is_upper = problem.uplo == 'U';
  const Part part = is_upper ? Part::kUpper : Part::kLower;
  return Solve(result.b, part, !is_upper, Solve(result.b, part, is_upper, x));
}

Norms EstimateNorms(const Problem &problem, const Result &reference) {
  Norms norms;
  norms.a = EstimateNorm(problem.n, [&](const Vector &x) { return TimesA(problem, x); });
  if (problem.itype) {
    norms.b = EstimateNorm(problem.n, [&](const Vector &x) { return TimesB(problem, x); });
    norms.inverse_b =
        EstimateNorm(problem.n, [&](const Vector &x) { return SolveB(problem, reference, x); });
  }
  norms.standard = norms.a * (problem.itype == 1 ? norms.inverse_b : norms.b);
  return norms;
}

Wide ValueAt(const Result &result, int index) { return result.values.Get(index).real(); }

// Keeps a NaN.
void Raise(double &worst, double error) {
  if (error > worst || std::isnan(error)) worst = error;
}

// The distance may be twice the bound, since OpenBLAS's values have errors too.
void AddValueMeasures(const Problem &problem, const Result &result, const Result &reference,
                      const Norms &norms, Measures &measures) {
  double not_finite = 0, out_of_order = 0, distance = 0;
  for (int i = 0; i < result.found; i++) {
    const Wide value = ValueAt(result, i);
    not_finite += !std::isfinite(value);
    out_of_order += i > 0 && value < ValueAt(result, i - 1);
    if (result.found != reference.found || !std::isfinite(ValueAt(reference, i))) continue;
    const Wide other = ValueAt(reference, i);
    const Wide from_b = problem.itype ? norms.b * norms.inverse_b * std::abs(other) : 0;
    Raise(distance, Roundings(problem, std::abs(value - other), norms.standard + from_b));
  }
  measures.push_back({"values not finite", not_finite, 0});
  measures.push_back({"values out of order", out_of_order, 0});
  measures.push_back({"distance from OpenBLAS's values", distance, 2 * Bound(problem)});
}

// A relative error counts as 1 at most, since then no digit is right.
void AddSmallValueMeasures(const Problem &problem, const Result &result, Measures &measures) {
  if (problem.kind->lowest_value && problem.first == 0) {
    const Wide error = std::abs(ValueAt(result, 0) - *problem.kind->lowest_value);
    measures.push_back({"ground state", static_cast<double>(error), 1e-3});
  }
  if (problem.exact_values.empty()) return;
  double worst = 0, of_lowest = 0;
  for (int i = 0; i < std::min(result.found, problem.end - problem.first); i++) {
    const Wide exact = problem.exact_values[problem.first + i];
    const Wide error = std::min(std::abs(ValueAt(result, i) - exact), std::abs(exact));
    Raise(worst, Roundings(problem, error, std::abs(exact)));
    if (i == 0) of_lowest = worst;
  }
  measures.push_back({"relative error of the lowest value", of_lowest, Bound(problem)});
  measures.push_back({"worst relative error of a value", worst, Bound(problem)});
}

// The scales are the errors that a stable solution of the standard problem would leave.
void AddVectorMeasures(const Problem &problem, const Result &result, const Norms &norms,
                       Measures &measures) {
  const Vector probe = Probe(result.found, problem.seed);
  Vector values(result.found);
  for (int i = 0; i < result.found; i++) values[i] = ValueAt(result, i);
  const Vector z = Times(result.z, probe), zw = Times(result.z, Scaled(probe, values));
  Wide error = 0;
  Wide scale =
      norms.standard * Norm(probe) * std::sqrt(problem.itype == 2 ? norms.inverse_b : norms.b);
  if (problem.itype <= 1) {
    error = Distance(TimesA(problem, z), TimesB(problem, zw));
    if (problem.itype == 1) scale = std::max(scale, norms.b * Norm(zw));
  } else if (problem.itype == 2) {
    error = Distance(TimesA(problem, TimesB(problem, z)), zw);
  } else {
    error = Distance(TimesB(problem, TimesA(problem, z)), zw);
  }
  const Vector weighted = problem.itype == 3 ? SolveB(problem, result, z) : TimesB(problem, z);
  const Wide loss = Distance(AdjointTimes(result.z, result.found, weighted), probe);
  // The method does not feel the scales of a diagonal B.
  const Wide condition = problem.kind->is_graded ? 1 : norms.b * norms.inverse_b;
  measures.push_back({"eigenpair residual", Roundings(problem, error, scale), Bound(problem)});
  measures.push_back(
      {"orthogonality", Roundings(problem, loss, condition * Norm(probe)), Bound(problem)});
}

}  // namespace

Measures MeasureEigenproblem(const Problem &problem, const Result &result,
                             const Result &reference) {
  if (reference.info != 0) return {};
  const double miscount = std::abs(result.found - (problem.end - problem.first));
  Measures measures = {{"values too many or too few", miscount, 0}};
  const Norms norms = EstimateNorms(problem, reference);
  if (problem.itype) measures.push_back(MeasureCholeskyFactor(problem, problem.b, result.b));
  AddValueMeasures(problem, result, reference, norms, measures);
  AddSmallValueMeasures(problem, result, measures);
  if (problem.job == 'V') AddVectorMeasures(problem, result, norms, measures);
  return measures;
}

}  // namespace hard_inputs
