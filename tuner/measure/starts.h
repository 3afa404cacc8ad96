// What starting and sharing the GPU cost, measured in child processes.
#ifndef TUNER_MEASURE_STARTS_H_
#define TUNER_MEASURE_STARTS_H_

#include "src/profile/profile.h"

enum { STARTS_MOST_PROCESSES = 16 };

struct start_trial {
  const char *plugin;  // NULL for the installed one.
  int index;
  int processes;
  void (*prepare_child)(const void *context);  // Or NULL.
  const void *context;
};

struct start_times {
  double seconds;  // From the first fork to the last exit, without the turns.
  double
      lost_seconds;  // To a job that works meanwhile: a process's time on its core, and the exits.
  double turn_seconds;  // For each of the smallest calls, when all make them at once.
  bool has_mps;
};

// The processes start the GPU at once, as the library does, make small calls, and exit at once.
// False if any fails. It must come before this process uses CUDA.
bool starts_measure(const struct start_trial *trial, struct start_times *times);

// From the times of one process and of so many.
struct sharing_costs starts_sharing_costs(const struct start_times *alone,
                                          const struct start_times *together, int processes);

#endif  // TUNER_MEASURE_STARTS_H_
