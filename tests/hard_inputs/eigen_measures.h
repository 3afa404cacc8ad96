// The errors of a solution of a symmetric or Hermitian eigenproblem.
#ifndef TESTS_HARD_INPUTS_EIGEN_MEASURES_H_
#define TESTS_HARD_INPUTS_EIGEN_MEASURES_H_

#include "tests/hard_inputs/input.h"

namespace hard_inputs {

Measures MeasureEigenproblem(const Problem &problem, const Result &result, const Result &reference);

}  // namespace hard_inputs

#endif  // TESTS_HARD_INPUTS_EIGEN_MEASURES_H_
