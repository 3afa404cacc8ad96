// Operands in pinned, managed and device memory.
#include <gmock/gmock.h>

#include <cmath>
#include <thread>

#include "tests/conformance/route.h"
#include "tests/device/program.h"
#include "tests/device/random_call.h"

namespace {

using Residences = std::array<residence, OPERAND_COUNT>;
using testing::HasSubstr;

std::vector<std::string> refusals;

void NoteRefusal(const char *symbol, const char *cause) {
  refusals.push_back(std::string(symbol) + ": " + cause);
}

class Operands : public OnRoute {
 protected:
  void SetUp() override {
    if (route == "cpu") GTEST_SKIP() << "this route has no device";
    OnRoute::SetUp();
    if (IsSkipped()) return;
    program_ = &Program::For(route);
    LIBRARY(switchblas_set_pointers)(SWITCHBLAS_POINTERS_ANY);
    LIBRARY(switchblas_set_error_handler)(NoteRefusal);
    refusals.clear();
  }

  void TearDown() override {
    EXPECT_THAT(refusals, testing::IsEmpty());
    LIBRARY(switchblas_set_pointers)(SWITCHBLAS_POINTERS_HOST);
    LIBRARY(switchblas_set_thread_backend)(SWITCHBLAS_BACKEND_DEFAULT);
  }

  testing::AssertionResult IsRight(const RandomCall &original, const Residences &residences) {
    RandomCall call = original;
    std::shared_ptr<char> copies[OPERAND_COUNT];
    for (int i = 0; i < OPERAND_COUNT; i++) {
      copies[i] = program_->Allocate(residences[i], call.arrays[i].size());
      program_->Copy(copies[i].get(), call.arrays[i].data(), call.arrays[i].size());
    }
    const uint64_t before = CallsOn(SWITCHBLAS_BACKEND_GPU);
    call.Run({copies[0].get(), copies[1].get(), copies[2].get()});
    if (!call_is_trivial(&call.written) && CallsOn(SWITCHBLAS_BACKEND_GPU) != before + 1) {
      return testing::AssertionFailure() << "the call did not run on the GPU";
    }
    for (int i = 0; i < OPERAND_COUNT; i++)
      program_->Copy(call.arrays[i].data(), copies[i].get(), call.arrays[i].size());
    return call.Follows(original) << "; residences " << residences[0] << residences[1]
                                  << residences[2];
  }

  std::shared_ptr<char> Holding(residence where, std::vector<double> values, int device = 0) {
    auto memory = program_->Allocate(where, values.size() * sizeof(double), device);
    program_->Copy(memory.get(), values.data(), values.size() * sizeof(double));
    return memory;
  }

  static double Dot(int n, const void *x, const void *y) {
    return LibraryFunction<double(int, const void *, int, const void *, int)>("cblas_ddot")(n, x, 1,
                                                                                            y, 1);
  }

  static void ExpectRefusal(const std::string &part) {
    EXPECT_THAT(refusals, testing::ElementsAre(HasSubstr(part)));
    refusals.clear();
  }

  Program *program_ = nullptr;
};

class EachRoutine : public Operands, public testing::WithParamInterface<std::string> {};

std::vector<std::string> EveryRoutine() {
  std::vector<std::string> names;
  for (auto level : {LEVEL_1, LEVEL_2, LEVEL_3}) {
    for (const std::string &name : RoutinesOf(level)) names.push_back(name);
  }
  return names;
}

INSTANTIATE_TEST_SUITE_P(Operands, EachRoutine, testing::ValuesIn(EveryRoutine()), ParameterAsName);

TEST_P(EachRoutine, RunsOnTheDeviceEvenWhereTheCpuIsForced) {
  LIBRARY(switchblas_set_thread_backend)(SWITCHBLAS_BACKEND_CPU);
  for (unsigned seed = 0; seed < 24; seed++) {
    ASSERT_TRUE(IsRight(RandomCall(GetParam(), seed, 0, seed < 18 ? 5 : 70),
                        {RESIDES_ON_DEVICE, RESIDES_ON_DEVICE, RESIDES_ON_DEVICE}));
  }
}

TEST_P(EachRoutine, TakesAnyMix) {
  // Each routine meets a different quarter of the 64 mixes.
  const unsigned first = routine_find(GetParam().c_str());
  for (unsigned seed = first; seed < first + 16; seed++) {
    const unsigned mix = seed * 13;
    ASSERT_TRUE(IsRight(RandomCall(GetParam(), seed, 1, 70),
                        {residence(mix % 4), residence(mix / 4 % 4), residence(mix / 16 % 4)}));
  }
}

TEST_F(Operands, FollowTheProgramsWorkOnTheDefaultStream) {
  const auto ones = Holding(RESIDES_ON_DEVICE, {1, 1, 1});
  const auto filling = Holding(RESIDES_ON_DEVICE, {1, 2, 3});
  for (residence where : {RESIDES_ON_DEVICE, RESIDES_MANAGED, RESIDES_PINNED}) {
    const auto x = Holding(where, {0, 0, 0});
    program_->CopyLater(x.get(), filling.get(), 3 * sizeof(double));
    EXPECT_EQ(Dot(3, x.get(), ones.get()), 6) << where;
  }
}

TEST_F(Operands, AreCompleteOnReturn) {
  const int n = 1 << 20;
  const auto x = Holding(RESIDES_MANAGED, std::vector<double>(n, 1));
  const auto filling = Holding(RESIDES_ON_DEVICE, {1});
  program_->CopyLater(x.get(), filling.get(), sizeof(double));
  LibraryFunction<void(int, double, void *, int)>("cblas_dscal")(n, 5, x.get(), 1);
  EXPECT_EQ(reinterpret_cast<double *>(x.get())[n - 1], 5);
}

TEST_F(Operands, ServeThreadsThatNeverUsedTheGpu) {
  const auto x = Holding(RESIDES_ON_DEVICE, {1, 2, 3});
  std::array<std::thread, 4> threads;
  for (std::thread &thread : threads) {
    thread = std::thread([&] {
      for (int i = 0; i < 50; i++) EXPECT_EQ(Dot(3, x.get(), x.get()), 14);
    });
  }
  for (std::thread &thread : threads) thread.join();
}

TEST_F(Operands, ThatTheGpuCannotServeGoToTheHandler) {
  const auto x = Holding(RESIDES_ON_DEVICE, {1, 2, 3});
  const auto sum = LibraryFunction<double(int, const void *, int)>("cblas_dsum");
  EXPECT_TRUE(std::isnan(sum(3, x.get(), 1)));
  ExpectRefusal("cblas_dsum: it has no form for the GPU");
  const int one = 1;
  double matrix = 2;
  int info = 0;
  LibraryFunction<void(const int *, const int *, double *, const int *, void *, int *)>("dgetrf_")(
      &one, &one, &matrix, &one, x.get(), &info);
  ExpectRefusal("dgetrf_: it has no form for the GPU");
  EXPECT_EQ(sum(3, Holding(RESIDES_MANAGED, {1, 2, 3}).get(), 1), 6);

  EXPECT_TRUE(std::isnan(Dot(1, x.get() + 4, x.get())));
  ExpectRefusal("to be a multiple of 8");
  LibraryFunction<void(int, int, int, double, void *, int, void *, int, void *, int)>("cblas_dger")(
      102, 1, 1, 1, x.get(), 0, x.get(), 1, x.get(), 1);
  ExpectRefusal("cblas_dger: argument 6 is invalid");
  if (route != "sim") return;
  Dot(3, x.get(), Holding(RESIDES_ON_DEVICE, {1, 2, 3}, 1).get());
  ExpectRefusal("its operands lie on two GPUs, 0 and 1");
}

TEST_F(Operands, WithoutAHandlerStopTheProgram) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto x = Holding(RESIDES_ON_DEVICE, {1, 2, 3});
  LIBRARY(switchblas_set_error_handler)(nullptr);
  EXPECT_DEATH(Dot(1, x.get() + 4, x.get()),
               "cblas_ddot has an operand in GPU memory and cannot be finished: the GPU needs");
}

}  // namespace
