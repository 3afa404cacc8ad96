// Runs LAPACK's methods on the simulated device, without the dispatcher.
#ifndef TESTS_DEVICE_LAPACK_OFFLOAD_H_
#define TESTS_DEVICE_LAPACK_OFFLOAD_H_

#include <cstring>

#include "tests/device/simulated.h"
#include "tests/device/to_call.h"

extern "C" {
#include "src/call/lapack.h"
#include "tuner/workload/workload.h"
}

// The first steps of the SVD by Newton-Schulz only decide whether it goes on, and feed no result.
constexpr int64_t kSvdConditionSteps = 2;

class LapackOffload : public SimulatedTest {
 protected:
  void SetUp() override {
    ASSERT_NO_FATAL_FAILURE(SimulatedTest::SetUp());
    plan_.backend = BACKEND_CUBLAS;
    plan_.staging = {2, 3, 16 * KIB, 2048, false};  // So that a small matrix has several parts.
    workload_open(&workload_, &cpu_);
    Reopen();
  }

  void TearDown() override {
    workload_close(&workload_);
    gpu_close(&gpu_);
  }

  void Reopen() { Reopen(capacity_); }

  void Reopen(int64_t capacity) {
    if (gpu_.device) gpu_close(&gpu_);
    *sim_ = {1, GIB, ++seed_};
    sim_->single_to_double = 2;
    cpu_set_t cpus;
    sched_getaffinity(0, sizeof cpus, &cpus);
    error cause;
    ASSERT_TRUE(gpu_open(api_, 0, {capacity, 0}, &cpus, &gpu_, &cause)) << cause.text;
  }

  const call &Bind(call described) {
    EXPECT_TRUE(workload_bind(&workload_, &described));
    return workload_.call;
  }

  const call &Bind(const std::string &words) { return Bind(ToCall(words)); }

  void Set(int64_t row, int64_t column, double value, operand which = OPERAND_A) const {
    const call &made = workload_.call;
    scalar_store(made.precision, {value, 0}, call_address(&made, which, row, column));
  }

  std::string Operands() const {
    std::string bytes;
    for (operand which : {OPERAND_A, OPERAND_B, OPERAND_C}) {
      bytes.append(static_cast<char *>(workload_.call.operands[which].data),
                   call_span_bytes(&workload_.call, which));
    }
    return bytes;
  }

  // Runs the bound call as it stands, and leaves it unfinished if the GPU does.
  offload_status Try() {
    offload result;
    offload_run(&gpu_, &workload_.call, &plan_, &result);
    offload_discard(&result);
    return result.status;
  }

  // Runs it afresh, has the CPU finish it if need be, and expects the right result.
  offload RunAndVerify() {
    const call &made = workload_.call;
    workload_reset(&workload_);
    lapack_set_integer(&made, made.lapack.info, 0, 99);
    offload result;
    offload_run(&gpu_, &made, &plan_, &result);
    if (result.status != OFFLOAD_DONE) offload_recover(&cpu_, &made, &result);
    EXPECT_TRUE(workload_verify(&workload_));
    return result;
  }

  // Fails each of the device's operations in turn. Returns how often the CPU resumed.
  int SweepFailures() {
    Reopen();
    EXPECT_EQ(RunAndVerify().status, OFFLOAD_DONE);
    int resumed = 0;
    for (int64_t at = sim_->operations; at > 0; at--) {
      SCOPED_TRACE("operation " + std::to_string(at));
      Reopen();
      sim_->fail_at = at;
      sim_->failure = at % 4;
      const offload result = RunAndVerify();
      EXPECT_GE(result.status, OFFLOAD_FAILED);
      resumed += result.committed > 0;
    }
    return resumed;
  }

  plan plan_ = {};
  gpu gpu_ = {};
  workload workload_ = {};
  int64_t capacity_ = 2 * MIB;
  int64_t seed_ = 0;
};

#endif  // TESTS_DEVICE_LAPACK_OFFLOAD_H_
