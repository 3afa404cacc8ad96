// syev, syevd, syevr, syevx, sygv, sygvd and sygvx, and their Hermitian forms.
#include <cfloat>
#include <utility>

#include "tests/hard_inputs/eigen_measures.h"
#include "tests/hard_inputs/entries.h"
#include "tests/hard_inputs/families.h"
#include "tests/hard_inputs/jacobi.h"

namespace hard_inputs {
namespace {

void VaryStandard(int variant, Input &input) {
  input.job = "VN"[variant % 2];
  input.uplo = "LU"[variant / 2 % 2];
}

void VaryGeneralised(int variant, Input &input) {
  VaryStandard(variant, input);
  input.itype = 1 + variant / 4 % 3;
}

void VaryStandardSelection(int variant, Input &input) {
  VaryStandard(variant, input);
  input.range = "AVI"[variant / 4 % 3];
}

void VarySelection(int variant, Input &input) {
  VaryGeneralised(variant, input);
  input.range = "AVI"[variant / 12 % 3];
}

// Enough for any of the routines to run at full speed.
struct Workspace {
  Workspace(const Problem &problem, bool holds_matrices)
      : length(100 * problem.n + (holds_matrices ? 2 * problem.n * problem.n : 0)),
        integer_length(3 + 10 * problem.n),
        elements(problem.precision, length, 1),
        reals(RealOf(problem.precision), IsComplex(problem.precision) ? length : 0, 1),
        integers(integer_length) {}

  // Only the complex routines have these two arguments.
  const void *rwork() const { return reals.rows() ? reals.data() : nullptr; }
  const int *lrwork() const { return reals.rows() ? &length : nullptr; }

  int length, integer_length;
  Matrix elements, reals;
  std::vector<int> integers;
};

Result CopyOperands(const Problem &problem) {
  Result result;
  result.z = problem.a.CopyTriangle(problem.uplo);
  if (problem.itype) result.b = problem.b.CopyTriangle(problem.uplo);
  result.values = Matrix(RealOf(problem.precision), problem.n, 1, [](int, int) { return NAN; });
  result.found = problem.n;
  return result;
}

Result CallSyevOrSygv(Library library, const Problem &problem) {
  Result result = CopyOperands(problem);
  const Workspace work(problem, false);
  const bool has_b = problem.itype != 0;
  result.is_from_gpu =
      Call(library, problem.Routine(),
           {has_b ? &problem.itype : nullptr, &problem.job, &problem.uplo, &problem.n,
            result.z.data(), &problem.n, result.b.data(), has_b ? &problem.n : nullptr,
            result.values.data(), work.elements.data(), &work.length, work.rwork(), &result.info});
  return result;
}

Result CallDivideAndConquer(Library library, const Problem &problem, char job) {
  Result result = CopyOperands(problem);
  const Workspace work(problem, job == 'V');
  const bool has_b = problem.itype != 0;
  const std::string routine = problem.precision +
                              std::string(IsComplex(problem.precision) ? "he" : "sy") +
                              (has_b ? "gvd" : "evd");
  result.is_from_gpu =
      Call(library, routine,
           {has_b ? &problem.itype : nullptr, &job, &problem.uplo, &problem.n, result.z.data(),
            &problem.n, result.b.data(), has_b ? &problem.n : nullptr, result.values.data(),
            work.elements.data(), &work.length, work.rwork(), work.lrwork(), work.integers.data(),
            &work.integer_length, &result.info});
  return result;
}

Result CallSyevdOrSygvd(Library library, const Problem &problem) {
  return CallDivideAndConquer(library, problem, problem.job);
}

Result CallSelection(Library library, const Problem &problem) {
  Result result = CopyOperands(problem);
  result.a = std::exchange(result.z, Matrix(problem.precision, problem.n, problem.n));
  result.found = 0;
  const Workspace work(problem, false);
  const auto real = [&](double value) {
    return Matrix(RealOf(problem.precision), 1, 1, [=](int, int) { return value; });
  };
  const double tiny = 2 * (IsSingle(problem.precision) ? FLT_MIN : DBL_MIN);
  const Matrix vl = real(problem.lower), vu = real(problem.upper);
  const Matrix abstol = real(problem.kind->has_tiny_abstol ? tiny : 0);
  const int il = problem.first + 1;
  const bool has_b = problem.itype != 0, is_syevr = problem.family == &kSyevr;
  std::vector<int> ifail(problem.n), isuppz(2 * static_cast<size_t>(problem.n));
  // clang-format off
  result.is_from_gpu = Call(library, problem.Routine(),
      {has_b ? &problem.itype : nullptr, &problem.job, &problem.range, &problem.uplo, &problem.n,
       result.a.data(), &problem.n, result.b.data(), has_b ? &problem.n : nullptr, vl.data(),
       vu.data(), &il, &problem.end, abstol.data(), &result.found, result.values.data(),
       result.z.data(), &problem.n, is_syevr ? isuppz.data() : nullptr, work.elements.data(),
       &work.length, work.rwork(), is_syevr ? work.lrwork() : nullptr, work.integers.data(),
       is_syevr ? &work.integer_length : ifail.data(), &result.info});
  // clang-format on
  return result;
}

// The ends lie in wide gaps of the spectrum or outside it, so that rounding cannot move a value
// across one.
void ChooseInterval(Library library, Problem &problem) {
  const Result all = CallDivideAndConquer(library, problem, 'N');
  problem.upper = 1;
  if (all.info != 0) return;
  const int n = problem.n;
  const auto value = [&](int i) { return all.values.Get(i).real(); };
  const double norm = std::max(-value(0), value(n - 1));
  const auto has_gap_below = [&](int i) { return value(i) - value(i - 1) > 2e-3 * norm; };
  problem.first = n / 4;
  problem.end = 3 * n / 4;
  while (problem.first > 0 && !has_gap_below(problem.first)) problem.first--;
  while (problem.end < n && !has_gap_below(problem.end)) problem.end++;
  const auto middle_below = [&](int i) { return value(i) / 2 + value(i - 1) / 2; };
  problem.lower = problem.first > 0 ? middle_below(problem.first) : -2 * norm;
  problem.upper = problem.end < n ? middle_below(problem.end) : 2 * norm;
}

// The default B is so near its diagonal that the standard problem is as well scaled as A.
bool Prepare(Library library, Problem &problem) {
  const Kind &kind = *problem.kind;
  if (problem.itype)
    problem.b =
        Generate(problem, kind.b ? kind.b(problem) : NearlyDiagonal(problem, 0.1 / problem.n));
  problem.end = problem.n;
  if (problem.range == 'V') ChooseInterval(library, problem);
  if (problem.range == 'I') {
    const int count = 1 + static_cast<int>(Uniform(problem.seed, 1, 9) * problem.n / 3);
    const double place = kind.is_graded ? 0 : Uniform(problem.seed, 2, 9);
    problem.first = static_cast<int>(place * (problem.n - count + 1));
    problem.end = problem.first + count;
  }
  if (kind.is_graded && problem.n <= kLargestJacobiOrder)
    problem.exact_values = JacobiValues(problem);
  return true;
}

}  // namespace

const Family kSyev = {
    "syev", "heev", kEigen, VaryStandard, Prepare, CallSyevOrSygv, MeasureEigenproblem};
const Family kSyevd = {
    "syevd", "heevd", kEigen, VaryStandard, Prepare, CallSyevdOrSygvd, MeasureEigenproblem};
const Family kSyevr = {
    "syevr", "heevr", kEigen, VaryStandardSelection, Prepare, CallSelection, MeasureEigenproblem};
const Family kSyevx = {
    "syevx", "heevx", kEigen, VaryStandardSelection, Prepare, CallSelection, MeasureEigenproblem};
const Family kSygv = {"sygv",  "hegv",         kGeneralised,       VaryGeneralised,
                      Prepare, CallSyevOrSygv, MeasureEigenproblem};
const Family kSygvd = {"sygvd", "hegvd",          kGeneralised,       VaryGeneralised,
                       Prepare, CallSyevdOrSygvd, MeasureEigenproblem};
const Family kSygvx = {"sygvx", "hegvx",       kGeneralised,       VarySelection,
                       Prepare, CallSelection, MeasureEigenproblem};

}  // namespace hard_inputs
