// geqrf, and orgqr or ungqr.
#include "tests/hard_inputs/families.h"

namespace hard_inputs {
namespace {

constexpr int kWorkForEachColumn = 64;

void VaryReflectors(int variant, Input &input) {
  if (variant % 2) input.n = 2 * input.n / 3;
  input.k = variant / 2 % 2 ? input.n / 2 : input.n;
}

Result CallGeqrf(Library library, const Problem &problem) {
  Result result = {problem.a.Copy()};
  result.values = Matrix(problem.precision, std::min(problem.m, problem.n), 1);
  const int length = kWorkForEachColumn * problem.n;
  const Matrix work(problem.precision, length, 1);
  result.is_from_gpu = Call(library, problem.precision + std::string("geqrf"),
                            {&problem.m, &problem.n, result.a.data(), &problem.m,
                             result.values.data(), work.data(), &length, &result.info});
  return result;
}

Result CallOrgqr(Library library, const Problem &problem) {
  Result result = {problem.factors.a.Copy()};
  const int length = kWorkForEachColumn * problem.n;
  const Matrix work(problem.precision, length, 1);
  result.is_from_gpu = Call(library, problem.Routine(),
                            {&problem.m, &problem.n, &problem.k, result.a.data(), &problem.m,
                             problem.factors.values.data(), work.data(), &length, &result.info});
  return result;
}

bool AddReflectors(Library library, Problem &problem) {
  problem.factors = CallGeqrf(library, problem);
  return true;
}

// A x = Q R x, where every column has the same weight, and Q^H Q y = y.
Measures MeasureFactors(const Problem &problem, const Result &result, const Result &) {
  const int count = std::min(problem.m, problem.n);
  const Vector probe = Probe(problem.n, problem.seed);
  const Vector x = Scaled(probe, InverseColumnNorms(problem.a));
  const Vector qrx =
      Reflect(result.a, result.values, count, false, Times(result.a, x, Part::kUpper));
  const Vector y = Probe(problem.m, problem.seed);
  const Vector qy = Reflect(result.a, result.values, count, false, y);
  const Wide loss = Distance(Reflect(result.a, result.values, count, true, qy), y);
  return {{"QR residual", Roundings(problem, Distance(Times(problem.a, x), qrx), Norm(probe)),
           Bound(problem)},
          {"orthogonality", Roundings(problem, loss, Norm(y)), Bound(problem)}};
}

// Q x is what the reflectors make of x, and Q^H Q x = x.
Measures MeasureQ(const Problem &problem, const Result &result, const Result &) {
  const Vector x = Probe(problem.n, problem.seed), qx = Times(result.a, x);
  const Vector wanted =
      Reflect(problem.factors.a, problem.factors.values, problem.k, false, Resized(x, problem.m));
  const Wide loss = Distance(AdjointTimes(result.a, problem.n, qx), x);
  return {{"distance from the reflectors", Roundings(problem, Distance(qx, wanted), Norm(x)),
           Bound(problem)},
          {"orthogonality", Roundings(problem, loss, Norm(x)), Bound(problem)}};
}

}  // namespace

const Family kGeqrf = {"geqrf", "geqrf", kQr, VaryShape, nullptr, CallGeqrf, MeasureFactors};
const Family kOrgqr = {"orgqr", "ungqr", kQr, VaryReflectors, AddReflectors, CallOrgqr, MeasureQ};

}  // namespace hard_inputs
