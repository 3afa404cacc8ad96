// The pairs of NumPy and SciPy wheels that tests/clients/install pins.
#ifndef TESTS_CLIENTS_WHEELS_H_
#define TESTS_CLIENTS_WHEELS_H_

#include "tests/clients/client.h"

// The parameter is NumPy's major version.
class WheelsTest : public ClientTest, public testing::WithParamInterface<int> {
 protected:
  void SetUp() override { SKIP_UNLESS_INSTALLED(!python_.empty(), environment_); }

  // How each spells a plain name.
  static std::string InNumPy(const std::string &plain) { return InSciPy(plain) + "64_"; }
  static std::string InSciPy(const std::string &plain) {
    return GetParam() == 1 ? plain : "scipy_" + plain;
  }

  const std::string environment_ = "numpy-" + std::to_string(GetParam());
  const std::string python_ = ProgramOf(environment_, "python");
};

#define INSTANTIATE_FOR_WHEELS(suite) \
  INSTANTIATE_TEST_SUITE_P(NumPy, suite, testing::Values(1, 2), testing::PrintToStringParamName())

#endif  // TESTS_CLIENTS_WHEELS_H_
