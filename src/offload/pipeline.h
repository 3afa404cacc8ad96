// Runs a schedule: fill, upload, compute, download and commit, all overlapped.
#ifndef SRC_OFFLOAD_PIPELINE_H_
#define SRC_OFFLOAD_PIPELINE_H_

#include "src/offload/data_check.h"
#include "src/offload/gpu.h"
#include "src/tile/schedule.h"

struct pipeline_result {
  // The first this many downloads are final in the caller's memory. The rest are untouched.
  int64_t committed;
  int kernel;  // The variant of the largest step that an in-house one ran; else DEVICE_CUBLAS.
  bool was_declined;  // By the data check or the device, rather than failed.
};

// The caller has entered the device and reserved its buffers. After a failure, work may still be
// in flight. Only a call of LAPACK has a data check.
bool pipeline_run(struct gpu *gpu, const struct call *call, const struct plan *plan,
                  const struct schedule *schedule, struct data_check *check,
                  struct pipeline_result *result, struct error *error);

#endif  // SRC_OFFLOAD_PIPELINE_H_
