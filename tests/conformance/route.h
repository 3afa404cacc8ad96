// What the parts of the conformance suite share.
#ifndef TESTS_CONFORMANCE_ROUTE_H_
#define TESTS_CONFORMANCE_ROUTE_H_

#include <gtest/gtest.h>

#include "src/api/switchblas.h"
#include "tests/support/blas.h"
#include "tests/support/installation.h"

// "cpu", "sim" or "cuda", from the command line.
inline std::string route;

#define LIBRARY(function) LibraryFunction<decltype(function)>(#function)

inline uint64_t CallsOn(switchblas_backend backend, const char *routines = "all") {
  switchblas_counters counters = {};
  LIBRARY(switchblas_read_counters)(routines, backend, &counters);
  return counters.calls;
}

class OnRoute : public testing::Test {
 protected:
  void SetUp() override {
    if (route == "cuda" && !HasGpu()) GTEST_SKIP() << "no GPU";
  }
};

#endif  // TESTS_CONFORMANCE_ROUTE_H_
