// Runs a real client with and without switchblas, and reads the log that it leaves.
#ifndef TESTS_CLIENTS_CLIENT_H_
#define TESTS_CLIENTS_CLIENT_H_

#include <gmock/gmock.h>

#include "tests/support/machine.h"
#include "tests/support/process.h"

using Words = std::vector<std::string>;

// The path of a file in tests/clients/programs.
std::string Program(const std::string &name);

// A program in an environment of tests/clients/install, or "" unless that is installed whole.
std::string ProgramOf(const std::string &environment, const std::string &name);

Words Lines(const std::string &text);

class ClientTest : public testing::Test {
 protected:
  bool Succeeds(const Words &command) const { return scratch_.Run(command).status == 0; }

  // Each expects a clean exit and returns standard output. `Switched` starts a new log and, unless
  // `environment` says otherwise, forces the simulated device.
  std::string Alone(const Words &command, const Environment &environment = {}) const;
  std::string Switched(Words command, const Environment &environment = {}) const;

  // A member of each logged call of `symbol`.
  Words Logged(const std::string &symbol, const std::string &member) const;

  // Each symbol was called, and the device computed the whole of every call that was not trivial.
  void ExpectOnDevice(const Words &symbols) const;

  Scratch scratch_;
};

#define SKIP_UNLESS_INSTALLED(condition, client) \
  if (!(condition)) GTEST_SKIP() << (client) << " is not installed; see tests/clients/install"

#endif  // TESTS_CLIENTS_CLIENT_H_
