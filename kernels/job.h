// One call on its way through the kernels. Without a lane it is a rehearsal: the same steps are
// checked and their time is estimated, but nothing is launched.
#ifndef KERNELS_JOB_H_
#define KERNELS_JOB_H_

#include "kernels/lane.h"
#include "kernels/launch.h"
#include "src/call/call.h"

struct job {
  const struct kernel_gpu *gpu;
  struct kernel_lane *lane;
  const struct variant *variant;
  cudaError_t result;  // Once it is a failure, later steps do nothing.
  bool only_checks;    // A rehearsal that needs no estimate.
  bool may_overlap;    // The next launch may start while the previous one ends.
  double cycles;
};

// Whether the next step is to be launched.
static inline bool job_is_live(const struct job *job) {
  return job->lane && job->result == cudaSuccess;
}

// job.c: launches a kernel with its one argument.
void job_launch(struct job *job, struct launch launch, const void *argument);

// job.c: the lane's scratch memory; a stand-in address in a rehearsal.
void *job_scratch(struct job *job);

// tiled.c: forms a product with a tiled variant; for NULL, with the one that fits it best.
void job_tiled(struct job *job, const struct variant *variant, struct product product);

// bulk.c: forms a product with the job's bulk variant.
void job_bulk(struct job *job, const struct product *product);

// fast.c: forms a product with the job's fast variant, or in IEEE arithmetic if its values are
// extreme.
void job_fast(struct job *job, struct product product);

// routines.c and triangular.c
void job_routine(struct job *job, const struct call *call);
void job_triangular(struct job *job, const struct call *call);

// routines.c: a call with a side, as a product whose factor A is taken as a full matrix.
struct product product_of_sided_call(const struct call *call);

// Of such a product: `count` rows (left) or columns (right) of the output from `first`, and `k`
// from `inner`.
static inline struct product product_band(struct product product, enum side side, int64_t first,
                                          int64_t count, int64_t inner, int64_t k) {
  return side == SIDE_LEFT ? product_piece(product, first, 0, inner, count, product.n, k)
                           : product_piece(product, 0, first, inner, product.m, count, k);
}

#endif  // KERNELS_JOB_H_
