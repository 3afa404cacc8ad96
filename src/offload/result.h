// How a call went on one GPU, and what the CPU needs to finish it.
#ifndef SRC_OFFLOAD_RESULT_H_
#define SRC_OFFLOAD_RESULT_H_

#include "src/offload/pipeline.h"
#include "src/plan/reason.h"
#include "src/tile/cut.h"

// Those before FAILED say nothing against the GPU.
enum offload_status {
  OFFLOAD_DONE,
  OFFLOAD_NO_MEMORY,     // Beforehand, or within a step.
  OFFLOAD_NO_SOLVER,     // The device cannot take this call of LAPACK.
  OFFLOAD_UNSUITED,      // Its data is for the CPU library.
  OFFLOAD_CHECK_FAILED,  // No method's result passed its check.
  OFFLOAD_FAILED,        // The GPU may serve the next call.
  OFFLOAD_LOST,          // It will not.
};

struct offload {
  enum offload_status status;
  enum backend backend;  // BACKEND_KERNEL if an in-house kernel took part in a call of the BLAS.
  const char *kernel;    // The variant with the largest step, if one took part.
  bool missed_cublas;    // A variant substituted for it.
  double gpu_share;      // Of the output, from 0 to 1.
  struct error error;    // Unless done.
  // What the CPU must finish where 0 < gpu_share < 1.
  struct schedule schedule;
  struct slicing slicing;
  int64_t committed;
  int64_t refusal;  // The GPU's positive info, where the family has a quick way to confirm one.
  // Of LAPACK: the host's copy of the shared area, and room for the steps that resume.
  struct resumption *resumption;
  struct steps *resuming_steps;
};

// For a call that was not done.
enum reason offload_reason(enum offload_status status);

static inline bool offload_was_wasted(const struct offload *offload) {
  return (offload->status == OFFLOAD_UNSUITED || offload->status == OFFLOAD_CHECK_FAILED) &&
         offload->committed == 0;
}

// Whether the CPU library may as well get the call whole, as if the GPU had never had it.
static inline bool offload_left_no_trace(const struct offload *offload) {
  return offload->committed == 0;
}

// Ends a call that the CPU is not going to finish by offload_recover.
void offload_discard(struct offload *offload);

// The rest is for the ways of running a call. This is the status after a device's, with its words.
enum offload_status offload_status_of(const struct gpu *gpu, enum device_status status,
                                      struct error *error);

// Whether scarce memory has made a call so much slower that the plan would rather not have it.
bool offload_is_too_cramped(const struct call *call, const struct plan *plan,
                            int64_t repeated_bytes, int64_t step_count);

// Reserves the rings and so much of the arena, runs `offload->schedule`, and undoes it after a
// failure if it asks for that. A step that declines gives OFFLOAD_UNSUITED.
enum offload_status offload_run_schedule(struct gpu *gpu, const struct call *call,
                                         const struct plan *plan, int64_t device_bytes,
                                         struct step_runner *runner, struct offload *offload);

#endif  // SRC_OFFLOAD_RESULT_H_
