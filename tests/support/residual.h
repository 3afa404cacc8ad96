#ifndef TESTS_SUPPORT_RESIDUAL_H_
#define TESTS_SUPPORT_RESIDUAL_H_

#include "tests/support/oracle.h"

// For a solved dtrsm with a lower triangle and one right-hand side: whether each row's residual is
// within `roundings` unit roundoffs of the size of that row's terms.
testing::AssertionResult IsBackwardStable(const Problem &solved, const std::vector<double> &sides,
                                          int roundings);

#endif  // TESTS_SUPPORT_RESIDUAL_H_
