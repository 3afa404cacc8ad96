#ifndef TUNER_MODEL_SAMPLE_H_
#define TUNER_MODEL_SAMPLE_H_

#include "src/call/call.h"

// Both engines' times for one call.
struct sample {
  struct call call;
  double cpu_seconds, gpu_seconds;
  double spread;  // The mean difference between repeats, as a fraction.
  bool is_long;   // It stands for all calls far beyond the crossover.
};

#endif  // TUNER_MODEL_SAMPLE_H_
