// Facts about this machine, found without the product. A test may skip on these.
#ifndef TESTS_SUPPORT_MACHINE_H_
#define TESTS_SUPPORT_MACHINE_H_

// Whether the affinity mask and every control group's quota allow two cores.
bool HasTwoCores();

// Whether libopenblas64.so.0, which takes 64-bit integers, is installed.
bool HasWideOpenBlas();

#endif  // TESTS_SUPPORT_MACHINE_H_
