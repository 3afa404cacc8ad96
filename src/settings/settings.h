// The SWITCHBLAS_ environment variables, over NVBLAS's file. docs/settings.md describes them.
#ifndef SRC_SETTINGS_SETTINGS_H_
#define SRC_SETTINGS_SETTINGS_H_

#include <limits.h>

#include "src/plan/plan.h"

#define SETTINGS_PREFIX "SWITCHBLAS_"

enum log_level { LOG_OFF, LOG_SUMMARY, LOG_CALLS };
enum { SETTING_UNSET = -1 };

// Choices are int64_t because that is what the field reader stores. Strings are empty when unset.
struct settings {
  // One for each routine, then the general one. Either may be SETTING_UNSET.
  int64_t backends[ROUTINE_COUNT + 1], min_sizes[ROUTINE_COUNT + 1];
  int64_t tile, copy_threads;  // 0 when unset.
  int64_t eager, any_pointers, fast_math, reproducible, lapack, log;
  int gpus[MOST_GPUS], gpu_count;  // With none listed, the first is 0.
  // Only NVBLAS's file sets these three. A share is SETTING_UNSET where it gives none.
  bool uses_all_gpus;  // Where none is listed, and the job has one rank on the node.
  bool is_disabled[STANDARD_LEVEL_3_END];
  double cpu_shares[ROUTINE_COUNT];
  struct memory_cap gpu_memory;
  char kernel[RULE_NAME_CAPACITY];
  char profile[PATH_MAX], cpu_library[PATH_MAX], log_file[PATH_MAX], plugin[PATH_MAX];
};

// The routine's own value of a per-routine setting, else the general one.
static inline int64_t setting_for(const int64_t values[ROUTINE_COUNT + 1], int routine) {
  return values[routine] != SETTING_UNSET ? values[routine] : values[ROUTINE_COUNT];
}

static inline const char *setting_or_null(const char *value) { return *value ? value : NULL; }

#endif  // SRC_SETTINGS_SETTINGS_H_
