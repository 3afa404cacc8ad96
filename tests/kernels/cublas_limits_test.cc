// Calls that cuBLAS cannot take as they are. The simulator checks only this file.
#include <gtest/gtest.h>

#include "tests/device/device.h"

extern "C" {
#include "tuner/workload/workload.h"
}

namespace {

class CublasLimits : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(sim, CublasLimits, testing::Values("sim"));
INSTANTIATE_TEST_SUITE_P(cuda, CublasLimits, testing::Values("cuda"));

TEST_P(CublasLimits, TrmmOutOfPlaceTakesMillionsOfColumns) {
  TestDevice *tested = TestDevice::For(GetParam());
  if (!tested) GTEST_SKIP() << "no GPU";
  cpu_blas cpu = {};
  error cause;
  ASSERT_TRUE(cpu_blas_open("libopenblas.so.0", SPELLING_PLAIN, &cpu, &cause)) << cause.text;
  workload operands = {};
  workload_open(&operands, &cpu);
  call wide = ToCall(std::string("dtrmm m=32 uplo=U transa=T diag=U n=") +
                     (GetParam() == "cuda" ? "2240384" : "2240"));
  ASSERT_TRUE(workload_bind(&operands, &wide));
  call placed = {};
  tested->Require(resident_place(&tested->state, &operands.call, {0, true}, &placed));
  tested->Require(resident_run(&tested->state, &placed, DEVICE_CUBLAS, 1));
  tested->Require(resident_fetch_output(&tested->state, &operands.call, &placed));
  EXPECT_TRUE(workload_verify(&operands));
  workload_close(&operands);
}

}  // namespace
