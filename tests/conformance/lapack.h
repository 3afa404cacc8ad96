// Calls LAPACK through the public symbols, beside the CPU library.
#ifndef TESTS_CONFORMANCE_LAPACK_H_
#define TESTS_CONFORMANCE_LAPACK_H_

#include <dlfcn.h>

#include <cstring>

#include "tests/conformance/route.h"
#include "tests/device/random_call.h"

extern "C" {
#include "src/call/lapack.h"
#include "tuner/workload/workload.h"
}

class Lapack : public OnRoute {
 protected:
  void SetUp() override {
    error cause;
    ASSERT_TRUE(cpu_blas_open("libopenblas.so.0", SPELLING_PLAIN, &cpu_, &cause)) << cause.text;
    workload_open(&workload_, &cpu_);
    if (std::getenv("SWITCHBLAS_GPU_MEMORY")) GTEST_SKIP() << "most of LAPACK must fit whole";
    OnRoute::SetUp();
  }

  void TearDown() override { workload_close(&workload_); }

  const call &Bind(const std::string &words) {
    call described = ToCall(words);
    EXPECT_TRUE(workload_bind(&workload_, &described));
    return workload_.call;
  }

  static void Run(const call &made, bool suits_gpu = true, const char *suffix = "_") {
    const uint64_t before = CallsOn(SWITCHBLAS_BACKEND_CUSOLVER);
    const std::string name = routine_name(call_routine(&made));
    lapack_set_integer(&made, made.lapack.info, 0, 99);
    cpu_run_on(LibraryFunction<any_function>(name + suffix), &made);
    EXPECT_EQ(CallsOn(SWITCHBLAS_BACKEND_CUSOLVER) - before, suits_gpu && route != "cpu" ? 1U : 0U)
        << name;
  }

  static int64_t Info(const call &made) { return lapack_integer(&made, made.lapack.info, 0); }

  static void Set(const call &made, operand which, int64_t i, int64_t j, double value) {
    scalar_store(made.precision, {value, 0}, call_address(&made, which, i, j));
  }

  // Gives A that diagonal and nothing else, and makes any B the identity.
  template <typename Diagonal>
  static void MakeDiagonal(const call &made, Diagonal diagonal) {
    for (operand which : {OPERAND_A, OPERAND_B}) {
      if (!call_storage(&made, which)) continue;
      std::memset(made.operands[which].data, 0, call_span_bytes(&made, which));
      for (int64_t j = 0; j < made.n; j++)
        Set(made, which, j, j, which == OPERAND_A ? static_cast<double>(diagonal(j)) : 1);
    }
  }

  static std::string Bytes(const call &made, operand which) {
    return {static_cast<char *>(made.operands[which].data), size_t(call_span_bytes(&made, which))};
  }

  // The CPU library must get the input as it was, and so leave the same bits; after a first
  // panel from the GPU, the same info. Returns info.
  template <typename Change>
  int64_t ExpectLeftToTheCpu(const std::string &words, Change change) {
    SCOPED_TRACE(words);
    const call &made = Bind(words);
    change(made);
    cpu_run(cpu_.routines, &made);
    const auto wanted = std::tuple(Info(made), Bytes(made, OPERAND_A), Bytes(made, OPERAND_B));
    workload_.binding_seed--;  // For the same data again.
    change(Bind(words));
    const char *tile = std::getenv("SWITCHBLAS_TILE");
    if (tile && made.n > std::stoll(tile) && call_family(&made)->by_panels &&
        call_writes(&made, OPERAND_A)) {
      cpu_run_on(
          LibraryFunction<any_function>(routine_name(call_routine(&made)) + std::string("_")),
          &made);
      EXPECT_EQ(Info(made), std::get<0>(wanted));
      return Info(made);
    }
    Run(made, false);
    EXPECT_TRUE(std::tuple(Info(made), Bytes(made, OPERAND_A), Bytes(made, OPERAND_B)) == wanted);
    return Info(made);
  }

  cpu_blas cpu_ = {};
  workload workload_ = {};
};

#endif  // TESTS_CONFORMANCE_LAPACK_H_
