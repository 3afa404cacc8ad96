#include "kernels/job.h"

#include "src/base/arithmetic.h"

enum { FIRST_TO_OVERLAP_LAUNCHES = 900, SHARED_BYTES_WITHOUT_ASKING = 48 << 10 };

static cudaError_t allow_shared_memory(struct kernel_lane *lane, const void *function) {
  for (int i = 0; i < lane->prepared_count; i++) {
    if (lane->prepared[i] == function) return cudaSuccess;
  }
  cudaError_t result = cudaFuncSetAttribute(function, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                            lane->gpu->shared_bytes);
  if (result == cudaSuccess && lane->prepared_count < COUNT_OF(lane->prepared)) {
    lane->prepared[lane->prepared_count++] = function;
  }
  return result;
}

void job_launch(struct job *job, struct launch launch, const void *argument) {
  if (job_is_live(job) && launch.shared_bytes > SHARED_BYTES_WITHOUT_ASKING) {
    job->result = allow_shared_memory(job->lane, launch.function);
  }
  if (!job_is_live(job)) return;
  cudaLaunchAttribute overlap = {.id = cudaLaunchAttributeProgrammaticStreamSerialization,
                                 .val.programmaticStreamSerializationAllowed = 1};
  bool overlaps = job->may_overlap && job->gpu->capability >= FIRST_TO_OVERLAP_LAUNCHES;
  cudaLaunchConfig_t config = {launch.grid,       launch.block, (size_t)launch.shared_bytes,
                               job->lane->stream, &overlap,     overlaps};
  job->result = cudaLaunchKernelExC(&config, launch.function, (void *[]){(void *)argument});
  job->may_overlap = true;
}

void *job_scratch(struct job *job) {
  static _Alignas(WIDE_LOAD_BYTES) char stand_in;
  return job->lane ? job->lane->scratch : &stand_in;
}
