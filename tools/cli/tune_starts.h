// The tuner's first step: what starting the GPU costs one process, and several that share it.
#ifndef TOOLS_CLI_TUNE_STARTS_H_
#define TOOLS_CLI_TUNE_STARTS_H_

#include "src/profile/profile.h"

// Sets those of the facts, and leaves a sharing cost as it is if it cannot be measured in about
// `seconds`. False if no process can start the GPU. It must come before this one uses CUDA.
bool tune_starts(double seconds, struct gpu_facts *facts);

#endif  // TOOLS_CLI_TUNE_STARTS_H_
