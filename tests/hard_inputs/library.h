// The two libraries that get each input.
#ifndef TESTS_HARD_INPUTS_LIBRARY_H_
#define TESTS_HARD_INPUTS_LIBRARY_H_

#include <functional>
#include <string>
#include <vector>

#include "tests/support/process.h"

namespace hard_inputs {

enum class Library { kSwitchblas, kOpenBlas };

// Calls a Fortran routine, such as "dgetrf", and returns whether the GPU finished it. Null
// arguments are left out. Threads may call at once.
bool Call(Library library, const std::string &routine, const std::vector<const void *> &arguments);

// Both libraries read their settings once, so `body` runs in a child process that has `settings`.
// A failure there fails the current test. Only such a body may use Call.
void RunWithSettings(const Environment &settings, const std::function<void()> &body);

}  // namespace hard_inputs

#endif  // TESTS_HARD_INPUTS_LIBRARY_H_
