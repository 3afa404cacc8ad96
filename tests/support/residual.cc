#include "tests/support/residual.h"

#include <cmath>

testing::AssertionResult IsBackwardStable(const Problem &solved, const std::vector<double> &sides,
                                          int roundings) {
  for (int i = 0; i < solved.call.m; i++) {
    long double residual = sides.at(i);
    long double size = 0;
    for (int j = 0; j <= i; j++) {
      const long double term =
          static_cast<long double>(solved.a.get(i, j).real()) * solved.c.get(j, 0).real();
      residual -= term;
      size += std::abs(term);
    }
    if (!(std::abs(residual) <= roundings * 0x1p-53 * size)) {
      return testing::AssertionFailure()
             << "row " << i << " has residual " << residual << " for terms of size " << size;
    }
  }
  return testing::AssertionSuccess();
}
