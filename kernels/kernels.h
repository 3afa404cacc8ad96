// The in-house engine: every level-3 routine on device memory, without cuBLAS.
#ifndef KERNELS_KERNELS_H_
#define KERNELS_KERNELS_H_

#include "kernels/lane.h"
#include "src/base/text.h"
#include "src/call/call.h"

// Leaves `encode_tensor_map` to the caller.
cudaError_t kernel_read_gpu(int index, struct kernel_gpu *gpu);

// Whether the build has code for the GPU.
bool kernel_supports(const struct kernel_gpu *gpu);

cudaError_t kernel_open_lane(const struct kernel_gpu *gpu, cudaStream_t stream,
                             struct kernel_lane *lane);

// Frees what a lane took after it was opened. Nothing may be in flight.
void kernel_trim_lane(struct kernel_lane *lane);

// The variants' names, NULL-terminated.
const char *const *kernel_names(void);

// Adds what sets a variant apart, in words.
void kernel_describe(int variant, struct text *words);

// Whether a variant gives the right result for a valid call that is not trivial. With no `gpu`,
// answers for an H100.
bool kernel_can_run(const struct kernel_gpu *gpu, int variant, const struct call *call);

// The time that a rough model expects of a variant that can run the call, in any unit.
double kernel_estimate(const struct kernel_gpu *gpu, int variant, const struct call *call);

// Queues a call that the variant can run.
cudaError_t kernel_run(struct kernel_lane *lane, int variant, const struct call *call);

// Queues a copy in full of the A of a symm or hemm, and turns `call` into a gemm on it. False, with
// `call` as it was, if that cannot be done.
bool kernel_expand_symmetric(struct kernel_lane *lane, struct call *call);

// Whether kernel_norm takes a call: snrm2 or scnrm2, with a positive increment, on a GPU whose
// double precision is fast. cuBLAS's result is not rounded correctly even for small integers.
bool kernel_takes_norm(const struct kernel_gpu *gpu, const struct call *call);

// Waits for the result.
cudaError_t kernel_norm(struct kernel_lane *lane, const struct call *call);

// Queues a kernel that copies whole words of 4 bytes. Either end may be pinned host memory.
cudaError_t kernel_copy_words(void *to, const void *from, size_t bytes, cudaStream_t stream);

// Queues a kernel that does nothing.
cudaError_t kernel_run_empty(cudaStream_t stream);

#endif  // KERNELS_KERNELS_H_
