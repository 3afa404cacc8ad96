#include "tests/hard_inputs/library.h"

#include <dlfcn.h>
#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <map>
#include <mutex>
#include <stdexcept>
#include <tuple>

#include "src/api/switchblas.h"
#include "tests/support/blas.h"

namespace hard_inputs {
namespace {

constexpr char kOpenBlasFile[] = "libopenblas.so.0";

void *OpenBlasSymbol(const std::string &name) {
  static void *const library = dlopen(kOpenBlasFile, RTLD_NOW);
  void *symbol = library ? dlsym(library, name.c_str()) : nullptr;
  if (!symbol) throw std::runtime_error("OpenBLAS has no " + name);
  return symbol;
}

// The words after the arguments are 1, which serves as the hidden length of each flag.
void Invoke(void *function, const std::vector<const void *> &arguments) {
  std::array<uintptr_t, 28> words;
  words.fill(1);
  size_t count = 0;
  for (const void *argument : arguments) {
    if (argument) words.at(count++) = reinterpret_cast<uintptr_t>(argument);
  }
  std::apply([&](auto... all) { reinterpret_cast<void (*)(decltype(all)...)>(function)(all...); },
             words);
}

uint64_t CallsOnGpu(const std::string &routine) {
  switchblas_counters counters = {};
  LibraryFunction<decltype(switchblas_read_counters)>("switchblas_read_counters")(
      routine.c_str(), SWITCHBLAS_BACKEND_CUSOLVER, &counters);
  return counters.calls;
}

// A routine's counter tells about one call only if the routine's calls take turns.
std::mutex &LockOf(const std::string &routine) {
  static std::mutex table_lock;
  static std::map<std::string, std::mutex> locks;
  const std::lock_guard<std::mutex> guard(table_lock);
  return locks[routine];
}

}  // namespace

bool Call(Library library, const std::string &routine, const std::vector<const void *> &arguments) {
  if (library == Library::kOpenBlas) {
    Invoke(OpenBlasSymbol(routine + "_"), arguments);
    return false;
  }
  const std::lock_guard<std::mutex> guard(LockOf(routine));
  const uint64_t before = CallsOnGpu(routine);
  Invoke(LibrarySymbol(routine + "_"), arguments);
  return CallsOnGpu(routine) > before;
}

void RunWithSettings(const Environment &settings, const std::function<void()> &body) {
  std::fflush(nullptr);
  const pid_t child = fork();
  ASSERT_GE(child, 0);
  if (child == 0) {
    setenv("SWITCHBLAS_CPU_LIB", kOpenBlasFile, 1);
    for (const auto &[name, value] : settings) setenv(name.c_str(), value.c_str(), 1);
    EXPECT_NO_THROW(body());
    std::exit(testing::Test::HasFailure());
  }
  int status = -1;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  ASSERT_FALSE(WIFSIGNALED(status)) << "the child process died of signal " << WTERMSIG(status);
  EXPECT_EQ(WEXITSTATUS(status), 0) << "the child process failed";
}

}  // namespace hard_inputs
