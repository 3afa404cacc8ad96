// How run-tests learns which tests ran on a GPU. Their names cannot tell it.
#ifndef TESTS_SUPPORT_GPU_MARK_H_
#define TESTS_SUPPORT_GPU_MARK_H_

#include <cstdio>

// run-tests counts the running test as one on a GPU, unless it goes on to skip.
inline void MarkTestAsOnGpu() {
  std::puts("[  ON GPU  ]");
  std::fflush(stdout);
}

#endif  // TESTS_SUPPORT_GPU_MARK_H_
