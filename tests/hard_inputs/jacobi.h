// Reference eigenvalues and singular values for graded matrices.
#ifndef TESTS_HARD_INPUTS_JACOBI_H_
#define TESTS_HARD_INPUTS_JACOBI_H_

#include "tests/hard_inputs/input.h"

namespace hard_inputs {

// Jacobi's method is slow beyond this.
constexpr int kLargestJacobiOrder = 128;

// All eigenvalues in rising order, by Jacobi's method in long double, which finds those of D H D
// to high relative accuracy for any diagonal D. A generalised problem must have a diagonal B.
std::vector<Wide> JacobiValues(const Problem &problem);

// In falling order, by the one-sided method, which is as accurate under any scaling of the rows or
// of the columns.
std::vector<Wide> JacobiSingularValues(const Matrix &a);

}  // namespace hard_inputs

#endif  // TESTS_HARD_INPUTS_JACOBI_H_
