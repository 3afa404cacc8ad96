// Loops on several threads.
#ifndef TESTS_HARD_INPUTS_PARALLEL_H_
#define TESTS_HARD_INPUTS_PARALLEL_H_

#include <functional>

namespace hard_inputs {

// The cores that this process may use.
int CoreCount();

// Calls `body` with each index below `count`, starting them in order. The caller takes part.
void ParallelFor(int count, int threads, const std::function<void(int)> &body);

// Calls `body` with ranges that cover the indices below `count`; on all cores if `count` is large.
void ForRanges(int count, const std::function<void(int first, int end)> &body);

}  // namespace hard_inputs

#endif  // TESTS_HARD_INPUTS_PARALLEL_H_
