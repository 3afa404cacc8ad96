// A valid call of any BLAS routine on small integers, so that all libraries agree exactly. Its
// arrays are large enough for either layout.
#ifndef TESTS_DEVICE_RANDOM_CALL_H_
#define TESTS_DEVICE_RANDOM_CALL_H_

#include <gtest/gtest.h>

#include <array>
#include <complex>
#include <string>
#include <vector>

#include "tests/device/to_call.h"

// The names of the routines of one level that OpenBLAS has, with gemmt among those of level 3.
std::vector<std::string> RoutinesOf(enum routine_level level);

inline std::string ParameterAsName(const testing::TestParamInfo<std::string> &info) {
  return info.param;
}

class RandomCall {
 public:
  using Addresses = std::array<void *, OPERAND_COUNT>;

  // Sizes are from `smallest` to `largest`, but a solve's order stays small enough to be exact.
  RandomCall(const std::string &routine, unsigned seed, int smallest, int largest);

  // The column-major call on `arrays`.
  call Bound();

  // Makes the call to switchblas, on `arrays` or on copies of them.
  void Run();
  void Run(const Addresses &addresses);

  // Whether `arrays` and `result` are what OpenBLAS makes of those of `before`.
  testing::AssertionResult Follows(RandomCall before) const;

  call written;  // As the caller writes it.
  bool cblas, row_major;
  std::array<std::vector<char>, OPERAND_COUNT> arrays;
  element result = {};

 private:
  call On(const Addresses &addresses);
  Addresses OwnAddresses();
  void RunIn(void *(*find)(const std::string &), const Addresses &addresses);
  void RunInOpenBlas();
  std::complex<double> Result() const;

  std::array<double, 5> rotation_ = {};
};

#endif  // TESTS_DEVICE_RANDOM_CALL_H_
