// What the in-house kernels know about a GPU, and what they keep for one stream.
#ifndef KERNELS_LANE_H_
#define KERNELS_LANE_H_

#include <cudaTypedefs.h>

#include "kernels/bulk_product.h"
#include "kernels/variant.h"

// What the variants need to know about a GPU.
struct kernel_gpu {
  int capability;  // As 800 or 900.
  int processors;
  int shared_bytes;  // The most for one block.
  int64_t texture_elements, texture_alignment;
  int single_to_double;  // The ratio of their speeds: 2 on GPUs for HPC, and 32 or 64 on others.
  PFN_cuTensorMapEncodeTiled_v12000 encode_tensor_map;  // The driver's.
};

enum {
  KERNEL_SCRATCH_BYTES = 16 << 20,
  KERNEL_PARTIALS_BYTES = 32 << 20,
  KERNEL_ARRIVALS_BYTES = BULK_MOST_SHARED_TILES * BULK_MULTIPLYING_WARPS * (int)sizeof(unsigned)
};

// A stream and the memory that its calls use in turn. One thread at a time uses a lane.
struct kernel_lane {
  const struct kernel_gpu *gpu;
  cudaStream_t stream;
  // Device memory, which the context frees. The last is taken when first needed.
  void *scratch, *partials, *arrivals, *gate_word, *split_workspace;
  bool has_cleared_arrivals;
  bool lacks_split_workspace;
  unsigned last_ticket;
  struct kernel_texture {
    cudaTextureObject_t object;
    const void *start;
    size_t bytes;
  } textures[2];
  // The kernels that have been allowed their shared memory.
  int prepared_count;
  const void *prepared[MOST_VARIANTS];
};

#endif  // KERNELS_LANE_H_
