#include "tests/hard_inputs/judge.h"

#include <cmath>
#include <sstream>

#include "tests/hard_inputs/entries.h"

namespace hard_inputs {
namespace {

bool IsAcceptable(const Measure &ours, double reference_error) {
  if (std::isnan(reference_error)) return true;
  return ours.error <= (reference_error <= ours.bound ? ours.bound : 10 * reference_error);
}

// Leaves out the triangle of A that the routine does not use.
bool HasNan(const Problem &problem, const Result &result) {
  for (const Matrix *matrix : {&result.a, &result.b}) {
    const char uplo = matrix == &result.a ? problem.uplo : '\0';
    for (int j = 0; j < matrix->columns(); j++) {
      for (int i = uplo == 'L' ? j : 0; i < (uplo == 'U' ? j + 1 : matrix->rows()); i++) {
        if (std::isnan(std::norm(matrix->Get(i, j)))) return true;
      }
    }
  }
  return false;
}

}  // namespace

Input MakeInput(const Family &family, const Kind &kind, char precision, int order, int variant,
                uint64_t seed) {
  Input input = {&family, &kind, precision, order, order, 0, seed};
  family.vary(variant, input);
  return input;
}

std::optional<Problem> MakeProblem(const Input &input, Library library) {
  Problem problem = {input, Generate(input, input.kind->a(input))};
  if (input.family->prepare && !input.family->prepare(library, problem)) return std::nullopt;
  return problem;
}

std::string Compare(const Problem &problem, const Result &ours, const Result &reference) {
  std::ostringstream faults;
  const Measures wanted = problem.family->measure(problem, reference, reference);
  const Measures found = problem.family->measure(problem, ours, reference);
  if (ours.info != reference.info || ours.info < 0)
    faults << "\n  info: ours " << ours.info << ", OpenBLAS's " << reference.info;
  if (problem.kind->has_nan && HasNan(problem, reference) && !HasNan(problem, ours))
    faults << "\n  the input's NaN is in OpenBLAS's result and not in ours";
  for (size_t i = 0; i < found.size(); i++) {
    if (IsAcceptable(found[i], wanted.at(i).error)) continue;
    faults << "\n  " << found[i].name << ": ours " << found[i].error << ", OpenBLAS's "
           << wanted[i].error << ", bound " << found[i].bound;
  }
  return faults.str();
}

std::string JudgeAlone(const Problem &problem, const Result &ours) {
  std::ostringstream faults;
  if (ours.info != 0) faults << "\n  info: ours " << ours.info;
  for (const Measure &measure : problem.family->measure(problem, ours, ours)) {
    if (measure.error <= measure.bound) continue;
    faults << "\n  " << measure.name << ": ours " << measure.error << ", bound " << measure.bound;
  }
  return faults.str();
}

}  // namespace hard_inputs
