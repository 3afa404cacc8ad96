// The ways that a suite can send its calls.
#ifndef TESTS_SUPPORT_ROUTE_H_
#define TESTS_SUPPORT_ROUTE_H_

#include "tests/support/process.h"

// The settings for "cpu", "sim" or "cuda". The last two force cuBLAS.
Environment RouteSettings(const std::string &route);

#endif  // TESTS_SUPPORT_ROUTE_H_
