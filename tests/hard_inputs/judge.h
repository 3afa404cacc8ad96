// Runs an input and says what is wrong with the result.
#ifndef TESTS_HARD_INPUTS_JUDGE_H_
#define TESTS_HARD_INPUTS_JUDGE_H_

#include "tests/hard_inputs/input.h"

namespace hard_inputs {

Input MakeInput(const Family &family, const Kind &kind, char precision, int order, int variant,
                uint64_t seed);

// Empty if the routine cannot take the matrix, as potrs cannot if it has no factor. `library` makes
// the factors that a routine starts from.
std::optional<Problem> MakeProblem(const Input &input, Library library);

// A line for each way in which `ours` is worse than OpenBLAS's result. `info` must be equal. An
// error must meet its bound if OpenBLAS's does, and otherwise be at most 10 times OpenBLAS's.
std::string Compare(const Problem &problem, const Result &ours, const Result &reference);

// A line for each bound that `ours` fails, and for an `info` other than 0.
std::string JudgeAlone(const Problem &problem, const Result &ours);

}  // namespace hard_inputs

#endif  // TESTS_HARD_INPUTS_JUDGE_H_
