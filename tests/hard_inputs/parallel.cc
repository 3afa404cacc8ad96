#include "tests/hard_inputs/parallel.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace hard_inputs {

int CoreCount() {
  cpu_set_t cpus;
  return sched_getaffinity(0, sizeof cpus, &cpus) == 0 ? CPU_COUNT(&cpus) : 1;
}

void ParallelFor(int count, int threads, const std::function<void(int)> &body) {
  std::atomic<int> next = 0;
  const auto work = [&] {
    for (int index = next++; index < count; index = next++) body(index);
  };
  std::vector<std::thread> others(std::max(std::min(threads, count) - 1, 0));
  for (std::thread &thread : others) thread = std::thread(work);
  work();
  for (std::thread &thread : others) thread.join();
}

void ForRanges(int count, const std::function<void(int, int)> &body) {
  constexpr int kLength = 256, kLeastToShare = 2048;
  ParallelFor((count + kLength - 1) / kLength, count < kLeastToShare ? 1 : CoreCount(),
              [&](int range) { body(range * kLength, std::min(count, (range + 1) * kLength)); });
}

}  // namespace hard_inputs
