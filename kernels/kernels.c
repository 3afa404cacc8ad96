#include "kernels/kernels.h"

#include "kernels/job.h"

enum { FIRST_CAPABILITY = 800, MOST_SINGLE_TO_DOUBLE = 2 };

cudaError_t kernel_read_gpu(int index, struct kernel_gpu *gpu) {
  static const enum cudaDeviceAttr names[] = {cudaDevAttrComputeCapabilityMajor,
                                              cudaDevAttrComputeCapabilityMinor,
                                              cudaDevAttrMultiProcessorCount,
                                              cudaDevAttrMaxSharedMemoryPerBlockOptin,
                                              cudaDevAttrMaxTexture1DLinearWidth,
                                              cudaDevAttrTextureAlignment,
                                              cudaDevAttrSingleToDoublePrecisionPerfRatio};
  int values[sizeof names / sizeof *names];
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    cudaError_t result = cudaDeviceGetAttribute(&values[i], names[i], index);
    if (result != cudaSuccess) return result;
  }
  *gpu = (struct kernel_gpu){
      100 * values[0] + 10 * values[1], values[2], values[3], values[4], values[5], values[6]};
  return cudaSuccess;
}

bool kernel_supports(const struct kernel_gpu *gpu) {
  int capability = gpu->capability;
  for (const int *built = variant_architectures; *built; built++) {
    if (*built >= FIRST_CAPABILITY && *built / 100 == capability / 100 && *built <= capability) {
      return true;
    }
  }
  return false;
}

cudaError_t kernel_open_lane(const struct kernel_gpu *gpu, cudaStream_t stream,
                             struct kernel_lane *lane) {
  void *memory = NULL;
  cudaError_t result = cudaMalloc(&memory, KERNEL_SCRATCH_BYTES + KERNEL_PARTIALS_BYTES +
                                               KERNEL_ARRIVALS_BYTES + sizeof(unsigned));
  if (result != cudaSuccess) return result;
  char *partials = (char *)memory + KERNEL_SCRATCH_BYTES;
  char *arrivals = partials + KERNEL_PARTIALS_BYTES;
  *lane = (struct kernel_lane){gpu,      stream,   memory,
                               partials, arrivals, arrivals + KERNEL_ARRIVALS_BYTES};
  return cudaSuccess;
}

void kernel_trim_lane(struct kernel_lane *lane) {
  if (lane->split_workspace) cudaFree(lane->split_workspace);
  lane->split_workspace = NULL;
  lane->lacks_split_workspace = false;
  for (int i = 0; i < 2; i++) {
    if (lane->textures[i].start) cudaDestroyTextureObject(lane->textures[i].object);
    lane->textures[i] = (struct kernel_texture){0};
  }
}

static bool takes(const struct variant *variant, const struct call *call) {
  if (variant->precision != call->precision || call_level(call) != LEVEL_3 ||
      (variant->kind == VARIANT_TRIANGULAR) != call_is_triangular(call) ||
      (variant_is_fast(variant) && call->operation != OPERATION_GEMM)) {
    return false;
  }
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    if (call_block(call, operand).rows == 0) continue;
    if ((uintptr_t)call->operands[operand].data % (uintptr_t)precision_bytes(call->precision)) {
      return false;
    }
  }
  return true;
}

// Only split TF32 does single precision without the FP64 units.
static bool suits(const struct kernel_gpu *gpu, const struct variant *variant) {
  return kernel_supports(gpu) &&
         (gpu->single_to_double <= MOST_SINGLE_TO_DOUBLE ||
          precision_is_double(variant->precision) || variant->kind == VARIANT_SPLIT_TF32);
}

static struct job rehearse(const struct kernel_gpu *gpu, int variant, const struct call *call,
                           bool only_checks) {
  static const struct kernel_gpu hopper = {900, 132, 227 << 10, 1 << 28, 512, 2};
  struct job job = {gpu ? gpu : &hopper, NULL, &variants[variant], cudaErrorNotSupported,
                    only_checks};
  if (!takes(job.variant, call) || (gpu && !suits(gpu, job.variant))) return job;
  job.result = cudaSuccess;
  job_routine(&job, call);
  return job;
}

bool kernel_can_run(const struct kernel_gpu *gpu, int variant, const struct call *call) {
  return rehearse(gpu, variant, call, true).result == cudaSuccess;
}

double kernel_estimate(const struct kernel_gpu *gpu, int variant, const struct call *call) {
  return rehearse(gpu, variant, call, false).cycles;
}

cudaError_t kernel_run(struct kernel_lane *lane, int variant, const struct call *call) {
  struct job job = {lane->gpu, lane, &variants[variant]};
  job_routine(&job, call);
  return job.result;
}

bool kernel_takes_norm(const struct kernel_gpu *gpu, const struct call *call) {
  return call->operation == OPERATION_NRM2 && !precision_is_double(call->precision) &&
         call->n > 0 && call->operands[OPERAND_B].ld > 0 &&
         gpu->single_to_double <= MOST_SINGLE_TO_DOUBLE;
}

cudaError_t kernel_norm(struct kernel_lane *lane, const struct call *call) {
  const struct matrix *x = &call->operands[OPERAND_B];
  bool is_complex = precision_is_complex(call->precision);
  const struct squares squares = {x->data, call->n << is_complex, x->ld, is_complex,
                                  lane->partials};
  const struct launch launch = squares_launch(&squares);
  struct job job = {lane->gpu, lane};
  job_launch(&job, launch, &squares);
  double sums[MOST_SUMS_OF_SQUARES];
  cudaError_t result = job.result;
  if (result == cudaSuccess) {
    result = cudaMemcpyAsync(sums, squares.sums, launch.grid.x * sizeof *sums,
                             cudaMemcpyDeviceToHost, lane->stream);
  }
  if (result == cudaSuccess) result = cudaStreamSynchronize(lane->stream);
  double total = 0;
  for (unsigned i = 0; result == cudaSuccess && i < launch.grid.x; i++) total += sums[i];
  scalar_store(PRECISION_S, (struct scalar){__builtin_sqrt(total), 0}, call->result);
  return result;
}

cudaError_t kernel_copy_words(void *to, const void *from, size_t bytes, cudaStream_t stream) {
  struct words words = {to, from, (unsigned)(bytes / sizeof *words.to)};
  const struct launch launch = words_launch(&words);
  return cudaLaunchKernel(launch.function, launch.grid, launch.block, (void *[]){&words}, 0,
                          stream);
}

cudaError_t kernel_run_empty(cudaStream_t stream) {
  const struct launch launch = empty_launch();
  return cudaLaunchKernel(launch.function, launch.grid, launch.block, (void *[]){&(int){0}}, 0,
                          stream);
}
