// What the first GPU can do, from the CUDA driver and the build's options and never from the
// product. A test may skip on these. They need a GPU, and throw if the driver fails.
#ifndef TESTS_DEVICE_GPU_FACTS_H_
#define TESTS_DEVICE_GPU_FACTS_H_

#include <cstdint>
#include <string>

// Whether the in-house kernels were compiled for an architecture that the GPU runs.
bool GpuRunsKernels();

// Whether it also has what this variant needs beyond the others.
bool GpuRunsVariant(const std::string &variant);

// Needs a current context.
int64_t GpuFreeBytes();

#endif  // TESTS_DEVICE_GPU_FACTS_H_
