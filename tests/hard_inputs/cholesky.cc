// potrf, potrs and posv. Errors are measured after scaling A to a unit diagonal.
#include "tests/hard_inputs/entries.h"
#include "tests/hard_inputs/families.h"

namespace hard_inputs {
namespace {

void VaryTriangle(int variant, Input &input) { input.uplo = "LU"[variant % 2]; }

void VarySystem(int variant, Input &input) {
  VaryTriangle(variant, input);
  input.k = RightSides(variant, input);
}

Result CallPotrf(Library library, const Problem &problem) {
  Result result = {problem.a.CopyTriangle(problem.uplo)};
  result.is_from_gpu = Call(library, problem.precision + std::string("potrf"),
                            {&problem.uplo, &problem.n, result.a.data(), &problem.n, &result.info});
  return result;
}

// potrs and posv have the same arguments.
Result CallSolver(Library library, const Problem &problem) {
  const Matrix &given = problem.family == &kPotrs ? problem.factors.a : problem.a;
  Result result = {given.CopyTriangle(problem.uplo), problem.b.Copy()};
  result.is_from_gpu = Call(library, problem.Routine(),
                            {&problem.uplo, &problem.n, &problem.k, result.a.data(), &problem.n,
                             result.b.data(), &problem.n, &result.info});
  return result;
}

bool AddRightSides(Library, Problem &problem) {
  problem.b = Matrix(problem.precision, problem.n, problem.k, Noise(problem, 3));
  return true;
}

bool AddFactorAndRightSides(Library library, Problem &problem) {
  problem.factors = CallPotrf(library, problem);
  return problem.factors.info == 0 && AddRightSides(library, problem);
}

Vector DiagonalToThePower(const Matrix &a, Wide power) {
  Vector powers(a.rows());
  for (int i = 0; i < a.rows(); i++) powers[i] = std::pow(Wide{a.Get(i, i).real()}, power);
  return powers;
}

Vector HermitianTimes(const Matrix &a, const Vector &x) { return AdjointTimes(a, a.rows(), x); }

Wide ScaledNorm(const Matrix &a, const Vector &scales) {
  return EstimateNorm(a.rows(), [&](const Vector &x) {
    return Scaled(HermitianTimes(a, Scaled(x, scales)), scales);
  });
}

Measures MeasureFactor(const Problem &problem, const Result &result, const Result &reference) {
  if (reference.info != 0) return {};
  return {MeasureCholeskyFactor(problem, problem.a, result.a)};
}

// A X s = B s
Measures MeasureSolution(const Problem &problem, const Result &result, const Result &) {
  const Vector scales = DiagonalToThePower(problem.a, -0.5);
  const Vector probe = Probe(problem.k, problem.seed);
  const Vector x = Times(result.b, probe), b = Scaled(Times(problem.b, probe), scales);
  const Wide error = Distance(Scaled(HermitianTimes(problem.a, x), scales), b);
  const Wide size_of_x = Norm(Scaled(x, DiagonalToThePower(problem.a, 0.5)));
  const Wide scale = ScaledNorm(problem.a, scales) * size_of_x + Norm(b);
  return {{"solution residual", Roundings(problem, error, scale), Bound(problem)}};
}

Measures MeasureBoth(const Problem &problem, const Result &result, const Result &reference) {
  if (reference.info != 0) return {};
  return {MeasureFactor(problem, result, reference)[0],
          MeasureSolution(problem, result, reference)[0]};
}

}  // namespace

Measure MeasureCholeskyFactor(const Input &input, const Matrix &a, const Matrix &factor) {
  const Vector scales = DiagonalToThePower(a, -0.5);
  const Vector probe = Probe(input.n, input.seed), x = Scaled(probe, scales);
  const Vector ggx =
      input.uplo == 'L'
          ? Times(factor, AdjointTimes(factor, input.n, x, Part::kLower), Part::kLower)
          : AdjointTimes(factor, input.n, Times(factor, x, Part::kUpper), Part::kUpper);
  const Wide error = Distance(Scaled(HermitianTimes(a, x), scales), Scaled(ggx, scales));
  return {"Cholesky residual", Roundings(input, error, ScaledNorm(a, scales) * Norm(probe)),
          Bound(input)};
}

const Family kPotrf = {"potrf", "potrf",   kCholesky,    VaryTriangle,
                       nullptr, CallPotrf, MeasureFactor};
const Family kPotrs = {"potrs",    "potrs",        kCholesky, VarySystem, AddFactorAndRightSides,
                       CallSolver, MeasureSolution};
const Family kPosv = {"posv",        "posv",     kCholesky,  VarySystem,
                      AddRightSides, CallSolver, MeasureBoth};

}  // namespace hard_inputs
