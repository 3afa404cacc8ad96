// Runs a method's steps on a GPU, as the pipeline reaches them.
#ifndef SRC_OFFLOAD_DEVICE_STEPS_H_
#define SRC_OFFLOAD_DEVICE_STEPS_H_

#include "src/offload/pipeline.h"
#include "src/tile/lapack_schedule.h"

struct device_steps {
  struct step_runner runner;
  struct gpu *gpu;
  const struct plan *plan;
  const struct steps *steps;
  struct lapack_layout layout;
  char *shared;                 // The host's copy of the shared area.
  int64_t current_bytes;        // So much of it is up to date.
  const struct step *unjudged;  // The first whose status has not been read.
  enum step_verdict verdict;    // Of the step that declined.
  int64_t info;                 // Of the primitive that made it do so, if one did.
};

// Lays the steps out, with the workspace that the device asks for; with none if there is no
// device.
enum device_status device_steps_lay_out(struct gpu *gpu, const struct steps *steps,
                                        struct lapack_layout *layout);

// `shared` holds the small arrays that the call reads, and zeros.
struct device_steps device_steps_open(struct gpu *gpu, const struct plan *plan,
                                      const struct steps *steps, const struct lapack_layout *layout,
                                      char *shared);

#endif  // SRC_OFFLOAD_DEVICE_STEPS_H_
