// Where the tests find the installation under test, and what this machine has.
#ifndef TESTS_SUPPORT_INSTALLATION_H_
#define TESTS_SUPPORT_INSTALLATION_H_

#include <string>

// An absolute path in the installation: Bazel's copy, or the one that this program is part of.
std::string Installed(const std::string &relative);

std::string SimulatorPath();

// Whether there is an NVIDIA GPU, and a CUDA plugin to drive it. Ask only in a test that goes on
// to use the GPU: a yes marks it as having run on one.
bool HasGpu();

#endif  // TESTS_SUPPORT_INSTALLATION_H_
