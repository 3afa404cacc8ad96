// Runs a schedule: fill, upload, compute, download and commit, all overlapped.
#ifndef SRC_OFFLOAD_PIPELINE_H_
#define SRC_OFFLOAD_PIPELINE_H_

#include "src/offload/gpu.h"

// What takes the composed steps of a schedule.
struct step_runner {
  // One thread at a time calls this. A step that declines ends the schedule, but the downloads
  // before it are still committed.
  enum device_status (*run)(struct step_runner *runner, const struct step *step, int stream);
  // Runs a STEP_INTERCHANGE on some of its columns.
  void (*interchange)(const struct step_runner *runner, const struct step *step, int64_t first,
                      int64_t end);
  int64_t columns_of_c;  // That are committed. It may fall until the last step has run.
};

struct pipeline_result {
  // The first this many downloads are final in the caller's memory. The rest are untouched.
  int64_t committed;
  int kernel;  // The variant of the largest step that an in-house one ran; else DEVICE_CUBLAS.
  enum device_status failure;  // The first, or DEVICE_OK.
  bool missed_cublas;          // A variant substituted for it.
};

// The caller has entered the device and reserved its buffers and the journal. After a failure, work
// may still be in flight. Only a call of LAPACK has a runner.
bool pipeline_run(struct gpu *gpu, const struct call *call, const struct plan *plan,
                  const struct schedule *schedule, struct step_runner *runner,
                  struct pipeline_result *result, struct error *error);

#endif  // SRC_OFFLOAD_PIPELINE_H_
