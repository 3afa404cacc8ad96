// Runs tests/blas_program under the library and reads the log that it leaves.
#ifndef TESTS_SUPPORT_BLAS_PROGRAM_H_
#define TESTS_SUPPORT_BLAS_PROGRAM_H_

#include <gtest/gtest.h>

#include "tests/support/installation.h"
#include "tests/support/process.h"

// The values of a member in a text of flat JSON objects, without their quotes.
std::vector<std::string> JsonValues(const std::string &text, const std::string &name);

// A profile that sends dgemm to the GPU from `min_size` upward, for an invented machine.
std::string ThresholdProfile(int min_size, double start_seconds);

// `text` with the first `from` replaced.
std::string Replaced(std::string text, const std::string &from, const std::string &to);

class BlasProgramTest : public testing::Test {
 protected:
  // `steps` are separated by spaces. Settings are given without their prefix.
  Finished RunProgram(const std::string &steps, const Environment &settings = {},
                      const Environment &others = {});

  // The same with LOG=calls. Returns "backend/reason" for each call, separated by spaces, and
  // expects a clean exit. Standard error is left in `last_`.
  std::string Routes(const std::string &steps, const Environment &settings = {},
                     const Environment &others = {});

  // Runs `switchblas` with these words.
  Finished Command(std::vector<std::string> words, const Environment &settings = {},
                   const Environment &others = {});

  static Environment Simulated() { return {{"PLUGIN", SimulatorPath()}}; }
  static Environment NoGpu() { return {{"CUDA_VISIBLE_DEVICES", ""}}; }

  Scratch scratch_;
  Finished last_;
};

#endif  // TESTS_SUPPORT_BLAS_PROGRAM_H_
