// Level 3 on host memory.
#include <gtest/gtest.h>
#include <sys/mman.h>

#include <atomic>
#include <chrono>
#include <cmath>
#include <csetjmp>
#include <cstring>
#include <random>
#include <thread>

#include "tests/conformance/route.h"
#include "tests/device/random_call.h"
#include "tests/support/residual.h"

namespace {

struct {
  int calls = 0, position = 0;
  std::string routine;
  std::jmp_buf *jump = nullptr;
} reported;

}  // namespace

extern "C" __attribute__((visibility("default"))) void xerbla_(const char *name,
                                                               const int *position, int length) {
  reported.calls++;
  reported.position = *position;
  reported.routine.assign(name, strnlen(name, length));
  reported.routine.erase(reported.routine.find_last_not_of(' ') + 1);
  if (reported.jump) std::longjmp(*reported.jump, 1);
}

namespace {

// Memory from mmap, of which untouched pages cost nothing.
class Mapping {
 public:
  explicit Mapping(size_t bytes) : bytes_(bytes), data_(Map(nullptr, 0)) {}
  ~Mapping() { munmap(data_, bytes_); }
  char *data() const { return data_; }
  void Renew() { Map(data_, MAP_FIXED); }

 private:
  char *Map(void *address, int flags) const {
    void *data = mmap(address, bytes_, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | flags, -1, 0);
    if (data == MAP_FAILED) throw std::bad_alloc();
    return static_cast<char *>(data);
  }

  size_t bytes_;
  char *data_;
};

// Every test ends by checking that all its calls with work to do ran on the route's engine.
class Conformance : public OnRoute {
 protected:
  void SetUp() override {
    OnRoute::SetUp();
    gpu_calls_before_ = GpuCalls();
  }

  void TearDown() override {
    if (IsSkipped() || HasFailure()) return;
    EXPECT_EQ(GpuCalls() - gpu_calls_before_, route == "cpu" ? 0 : calls_with_work_.load());
  }

  void Call(const Problem &problem, Interface interface = Interface::kFortran) {
    const Case &call = problem.call;
    calls_with_work_ += call.m > 0 && call.n > 0 && call.k > 0 && call.alpha != 0.0;
    CallBlas(problem, interface);
  }

  testing::AssertionResult Solves(const Problem &problem,
                                  Interface interface = Interface::kFortran) {
    Call(problem, interface);
    return problem.Check();
  }

  std::atomic<uint64_t> calls_with_work_ = 0;

 private:
  static uint64_t GpuCalls() {
    const bool kernel = std::getenv("SWITCHBLAS_BACKEND") == std::string("kernel");
    return CallsOn(kernel ? SWITCHBLAS_BACKEND_KERNEL : SWITCHBLAS_BACKEND_CUBLAS, nullptr);
  }

  uint64_t gpu_calls_before_ = 0;
};

class Routine : public Conformance, public testing::WithParamInterface<std::string> {
 protected:
  // The first and the last combination of flags differ in every flag.
  static std::vector<Case> Extremes(int m, int n, int k) {
    std::vector<Case> cases = AllFlags(GetParam(), m, n, k);
    return {cases.front(), cases.back()};
  }
};

INSTANTIATE_TEST_SUITE_P(Conformance, Routine, testing::ValuesIn(AllRoutines()), ParameterAsName);

// Each problem also has NaN in all that is unreferenced, and junk on a Hermitian diagonal.
TEST_P(Routine, EveryFlagInEveryInterfaceAndLayout) {
  for (Case call : AllFlags(GetParam(), 37, 29, 23)) {
    ASSERT_TRUE(Solves(Problem(call), Interface::kFortran));
    ASSERT_TRUE(Solves(Problem(call), Interface::kFortranSpelledOut));
    ASSERT_TRUE(Solves(Problem(call), Interface::kCblas));
    call.row_major = true;
    ASSERT_TRUE(Solves(Problem(call), Interface::kCblas));
  }
}

TEST_P(Routine, ThinAndEmptyShapes) {
  const int shapes[][3] = {{1, 1, 1}, {1, 70, 2}, {70, 1, 3}, {2, 3, 150}, {0, 5, 5}, {5, 0, 5}};
  for (const auto &[m, n, k] : shapes) {
    for (Case call : Extremes(m, n, k)) {
      call.padding = 0;
      ASSERT_TRUE(Solves(Problem(call)));
    }
  }
}

TEST_P(Routine, SizesThatNeedSeveralSlots) {
  for (Case call : Extremes(259, 263, 37)) {
    call.beta = call.uplo == 'L' ? 1 : 0;
    call.padding = call.uplo == 'L' ? 0 : 5;
    ASSERT_TRUE(Solves(Problem(call)));
  }
}

// A problem holds NaN in C where beta is 0, and in A and B where alpha is.
TEST_P(Routine, ZeroScalarsHideNan) {
  for (int size : {5, 130}) {
    for (const Case &general : Extremes(size, size + 1, size + 2)) {
      const Number scalars[][2] = {{general.alpha, 0}, {0, general.beta}, {0, 0}, {0, 1}};
      for (const auto &[alpha, beta] : scalars) {
        Case call = general;
        call.alpha = alpha;
        call.beta = beta;
        EXPECT_TRUE(Solves(Problem(call)));
        call.row_major = true;
        EXPECT_TRUE(Solves(Problem(call)));
      }
    }
  }
}

TEST_P(Routine, EmptyInnerDimensionOnlyScales) {
  for (Case call : Extremes(9, 7, 0)) {
    if (call.has_side()) call.m = call.n = call.k = 0;
    EXPECT_TRUE(Solves(Problem(call)));
    call.beta = 0;
    EXPECT_TRUE(Solves(Problem(call)));
  }
}

TEST_P(Routine, StaysInsideItsOperands) {
  const size_t room = 1 << 17;  // Whole pages, of any size.
  for (const Case &call : Extremes(33, 21, 27)) {
    // Ending at the guard then leaves a complex double operand only 8-byte aligned.
    for (size_t gap : {size_t{0}, size_t{8}}) {
      Problem problem(call);
      Mapping memory(6 * room);
      Matrix *operands[] = {&problem.a, &problem.b, &problem.c};
      for (size_t i = 0; i < 3; i++) {
        char *guard = memory.data() + (2 * i + 1) * room;
        Problem::Relocate(*operands[i], guard - gap - operands[i]->span_bytes(), operands[i]->ld);
        ASSERT_EQ(mprotect(guard, room, PROT_NONE), 0);
        ASSERT_EQ(mprotect(guard - room, room, i < 2 ? PROT_READ : PROT_READ | PROT_WRITE), 0);
      }
      ASSERT_TRUE(Solves(problem));
    }
  }
}

TEST_P(Routine, OperandsInterleavedInOneArray) {
  const int64_t ld = 100;
  for (const Case &call : Extremes(31, 26, 19)) {
    Problem problem(call);
    const size_t element = problem.c.element_bytes();
    std::vector<char> array(ld * 40 * element, '\x7f');
    Problem::Relocate(problem.a, array.data(), ld);
    Problem::Relocate(problem.c, array.data() + 31 * element, ld);
    Problem::Relocate(problem.b, array.data() + (31 + problem.c.rows) * element, ld);
    std::vector<char> before = array;
    ASSERT_TRUE(Solves(problem));
    for (int64_t j = 0; j < problem.c.columns; j++) {
      const ptrdiff_t offset = problem.c.address(0, j) - array.data();
      std::memcpy(&before[offset], &array[offset], problem.c.rows * element);
    }
    EXPECT_EQ(array, before);
  }
}

TEST_P(Routine, OffsetsBeyond32Bits) {
  const int64_t ld = int64_t{1} << 30;
  for (const Case &call : Extremes(5, 4, 3)) {
    Problem problem(call);
    const size_t element = problem.c.element_bytes();
    Mapping memory(5 * ld * element);
    Problem::Relocate(problem.a, memory.data(), ld);
    Problem::Relocate(problem.b, memory.data() + 64 * element, ld);
    Problem::Relocate(problem.c, memory.data() + 128 * element, ld);
    ASSERT_TRUE(Solves(problem));
  }
}

TEST_P(Routine, InvalidArgumentsReachTheProgramsHandler) {
  const Case valid = Extremes(140, 140, 140).front();
  const int lda_positions[] = {valid.family() == "gemm" ? 8 : 7, 9};
  Problem problem(valid);
  const std::vector<char> before(problem.c.data, problem.c.data + problem.c.span_bytes());
  std::string name = GetParam();
  for (char &letter : name) letter = static_cast<char>(std::toupper(letter));
  const int64_t lda = problem.a.ld;
  problem.a.ld = 139;
  for (Interface interface : {Interface::kFortran, Interface::kCblas}) {
    reported.calls = 0;
    CallBlas(problem, interface);
    EXPECT_EQ(reported.calls, 1);
    EXPECT_EQ(reported.routine, name);
    EXPECT_EQ(reported.position, lda_positions[valid.is_triangular()]);
  }
  EXPECT_EQ(std::memcmp(problem.c.data, before.data(), before.size()), 0);
  problem.a.ld = lda;
  EXPECT_TRUE(Solves(problem));
}

TEST_F(Conformance, AHandlerMayJumpOut) {
  using Gemm = void(const char *, const char *, const int *, const int *, const int *,
                    const double *, const double *, const int *, const double *, const int *,
                    const double *, double *, const int *);
  Gemm *dgemm = LibraryFunction<Gemm>("dgemm_");
  const int order = 200;
  const double one = 1;
  std::jmp_buf jump;
  reported.calls = 0;
  reported.jump = &jump;
  if (setjmp(jump) == 0) {
    dgemm("N", "X", &order, &order, &order, &one, nullptr, &order, nullptr, &order, &one, nullptr,
          &order);
    ADD_FAILURE() << "the handler returned";
  }
  reported.jump = nullptr;
  EXPECT_EQ(reported.calls, 1);
  EXPECT_EQ(reported.position, 2);
  EXPECT_TRUE(Solves(Problem({"dgemm", 130, 130, 130})));
}

TEST_F(Conformance, TheSameMatrixAsBothInputs) {
  for (const char *routine : {"sgemm", "zgemm", "dsyr2k", "cher2k"}) {
    Problem problem({routine, 40, 40, 40});
    problem.b = problem.a;
    problem.Expect();
    EXPECT_TRUE(Solves(problem));
  }
}

TEST_F(Conformance, TenMillionColumns) {
  const int n = 10'000'000;
  const int eight = 8;
  const float one = 1;
  const float zero = 0;
  std::vector<float> a(64), b(size_t{8} * n), c(size_t{8} * n, NAN);
  for (int i = 0; i < 8; i++) a[(i + 1) % 8 + 8 * i] = 2;
  for (size_t i = 0; i < b.size(); i++) b[i] = static_cast<float>(i % 4093);
  calls_with_work_++;
  LibraryFunction<void(const char *, const char *, const int *, const int *, const int *,
                       const float *, const float *, const int *, const float *, const int *,
                       const float *, float *, const int *)>("sgemm_")(
      "N", "N", &eight, &n, &eight, &one, a.data(), &eight, b.data(), &eight, &zero, c.data(),
      &eight);
  size_t wrong = 0;
  for (size_t i = 0; i < b.size(); i++) wrong += c[i / 8 * 8 + (i + 1) % 8] != 2 * b[i];
  EXPECT_EQ(wrong, 0U);
}

// A write outside the output, even of the old value, would now and then lose a neighbour's update.
// The neighbour uses plain stores, since two calls would take turns on the GPU.
TEST_F(Conformance, ANeighbourKeepsItsConcurrentUpdates) {
  for (const char *routine : {"ssyrk", "zherk", "sgemm", "strsm"}) {
    Problem problem({routine, 61, 61, 61});
    const Matrix &c = problem.c;
    std::vector<char> array(c.span_bytes() + 64);
    Problem::Relocate(problem.c, array.data(), c.ld);
    auto neighbour = [&](int64_t j) {
      return problem.call.is_rank_update() ? std::pair(j - 1, j) : std::pair(c.rows, j - 1);
    };
    std::atomic<bool> stop = false;
    int lost = 0;
    std::thread other([&] {
      for (int pass = 0; !stop; pass++) {
        for (int64_t j = 1; j < c.columns; j++) {
          auto [row, column] = neighbour(j);
          lost += pass > 0 && c.get(row, column).real() != (pass - 1) % 4096;
          c.set(row, column, pass % 4096);
        }
      }
    });
    Problem fresh(problem.call);
    for (int repeat = 0; repeat < 20; repeat++) {
      for (int64_t j = 0; j < c.columns; j++) {
        for (int64_t i = problem.call.is_rank_update() ? j : 0; i < c.rows; i++)
          c.set(i, j, fresh.c.get(i, j));
      }
      EXPECT_TRUE(Solves(problem));
    }
    stop = true;
    other.join();
    EXPECT_EQ(lost, 0) << routine;
  }
}

TEST_F(Conformance, TwoThreadsUpdateNeighbouringRowBlocks) {
  Problem top({"sgemm", 33, 50, 20});
  Problem bottom({"sgemm", 35, 50, 20});
  std::vector<float> array(size_t{68} * 50);
  Problem::Relocate(top.c, array.data(), 68);
  Problem::Relocate(bottom.c, array.data() + 33, 68);
  auto repeat = [this](Problem *problem) {
    for (int i = 0; i < 20; i++, problem->Expect()) EXPECT_TRUE(Solves(*problem));
  };
  std::thread other(repeat, &top);
  repeat(&bottom);
  other.join();
}

// STRESS_SECONDS makes it last that long.
TEST_F(Conformance, ThirtyTwoThreadsMakeMixedCalls) {
  const char *seconds = std::getenv("STRESS_SECONDS");
  const auto end =
      std::chrono::steady_clock::now() + std::chrono::seconds(seconds ? std::stoi(seconds) : 0);
  auto work = [&](unsigned seed) {
    std::minstd_rand random(seed);
    auto size = [&] { return 1 + static_cast<int>(random() % (seconds ? 200 : 40)); };
    for (int i = 0; (i < 6 || std::chrono::steady_clock::now() < end) && !HasFailure(); i++) {
      const std::vector<Case> cases =
          AllFlags(AllRoutines()[random() % 30], size(), size(), size());
      EXPECT_TRUE(Solves(Problem(cases[random() % cases.size()])));
    }
  };
  std::vector<std::thread> threads;
  for (unsigned seed = 1; seed <= 32; seed++) threads.emplace_back(work, seed);
  for (std::thread &thread : threads) thread.join();
  RecordProperty("calls", std::to_string(calls_with_work_));
}

// Only the outputs that depend on it may be touched by an infinite input.
TEST_P(Routine, InfinityAndNanArePropagated) {
  for (double special : {double{INFINITY}, double{NAN}}) {
    Problem problem(Extremes(45, 45, 45).front());
    const Case &call = problem.call;
    (call.is_triangular() ? problem.c
     : call.has_side()    ? problem.b
                          : problem.a)
        .set(44, 44, special);
    Call(problem);
    EXPECT_FALSE(std::isfinite(std::norm(problem.c.get(44, 44)))) << call;
    EXPECT_TRUE(std::isfinite(std::norm(problem.c.get(3, 3)))) << call;
  }
}

// A random triangle's condition grows exponentially. Some of its diagonal is tiny as well.
TEST_F(Conformance, AnIllConditionedSolveIsBackwardStable) {
  const int order = 200;
  Problem problem({"dtrsm", order, 1, order});
  std::minstd_rand random(1);
  auto draw = [&] { return static_cast<double>(random()) / 2147483647 - 0.5; };
  std::vector<double> sides(order);
  for (int i = 0; i < order; i++) {
    const double scale = i % 50 == 7 ? 1e-250 : 1;
    for (int j = 0; j <= i; j++) problem.a.set(i, j, scale * draw());
    problem.c.set(i, 0, sides[i] = scale * draw());
  }
  Call(problem);
  EXPECT_TRUE(IsBackwardStable(problem, sides, order));
}

TEST_F(Conformance, NothingIsRememberedAboutAnAddress) {
  Problem problem({"dgemm", 90, 80, 70});
  Mapping memory(1 << 20);
  const Matrix original = problem.a;
  Problem::Relocate(problem.a, memory.data(), original.ld);
  ASSERT_TRUE(Solves(problem));

  problem.a.set(47, 33, 9);
  problem.Expect();
  ASSERT_TRUE(Solves(problem));

  memory.Renew();
  problem.a.set(5, 6, 7);
  problem.Expect();
  EXPECT_TRUE(Solves(problem));
}

// Tensor cores would round these to fewer bits, or flush them.
TEST_F(Conformance, SinglePrecisionKeepsAll24Bits) {
  Case call = {"sgemm", 256, 256, 256};
  call.beta = 0;
  call.padding = 0;
  Problem problem(call);
  for (int j = 0; j < 256; j++) {
    for (int i = 0; i < 256; i++) {
      problem.a.set(i, j, (i + j) % 7 ? 16777215 - 2 * (i + 256 * j) : 1e-40);
      problem.b.set(i, j, i == j);
    }
  }
  problem.Expect();
  EXPECT_TRUE(Solves(problem));
}

}  // namespace
