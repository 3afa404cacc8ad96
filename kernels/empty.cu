#include "kernels/launch.h"

namespace {

__global__ void do_nothing(int) {}

}  // namespace

launch empty_launch() { return {reinterpret_cast<void *>(do_nothing), dim3(1), dim3(1)}; }
