#include "tests/support/machine.h"

#include <dlfcn.h>
#include <sched.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "tests/support/process.h"

namespace fs = std::filesystem;

namespace {

// Without a limit, the quota is "max" or -1.
bool IsUnderTwoCores(const std::string &quota_and_period) {
  int64_t quota = 0;
  int64_t period = 0;
  std::istringstream(quota_and_period) >> quota >> period;
  return quota > 0 && quota < 2 * period;
}

bool LimitsToOneCore(const fs::path &group) {
  const fs::path version_2 = "/sys/fs/cgroup" / group.relative_path();
  const fs::path version_1 = "/sys/fs/cgroup/cpu" / group.relative_path();
  return IsUnderTwoCores(ReadFile(version_2 / "cpu.max")) ||
         IsUnderTwoCores(ReadFile(version_1 / "cpu.cfs_quota_us") +
                         ReadFile(version_1 / "cpu.cfs_period_us"));
}

}  // namespace

bool HasTwoCores() {
  cpu_set_t cpus;
  if (sched_getaffinity(0, sizeof cpus, &cpus) == 0 && CPU_COUNT(&cpus) < 2) return false;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    fs::path ancestor;
    for (const fs::path &part : fs::path(line.substr(line.find('/')))) {
      if (LimitsToOneCore(ancestor /= part)) return false;
    }
  }
  return true;
}

bool HasWideOpenBlas() {
  void *library = dlopen("libopenblas64.so.0", RTLD_LAZY);
  return library && dlclose(library) == 0;
}
