// Chooses the methods of a call of LAPACK in turn, and fits each into the GPU's memory.
#ifndef SRC_OFFLOAD_LAPACK_METHOD_H_
#define SRC_OFFLOAD_LAPACK_METHOD_H_

#include "src/offload/result.h"
#include "src/tile/lapack_schedule.h"

struct lapack_method {
  struct gpu *gpu;
  const struct call *call;
  struct plan plan;  // With the staging that the call needs.
  bool resumes;      // The CPU can finish after a broken download.
  int next;
  struct steps *steps;
  struct lapack_layout layout;
};

struct lapack_method lapack_method_open(struct gpu *gpu, const struct call *call,
                                        const struct plan *plan);
void lapack_method_close(struct lapack_method *method);

// Composes and lays out the next method that applies. Unless there is none, it returns true and
// sets the status, which is OFFLOAD_DONE if the method can run.
bool lapack_method_next(struct lapack_method *method, enum offload_status *status,
                        struct error *error);

#endif  // SRC_OFFLOAD_LAPACK_METHOD_H_
