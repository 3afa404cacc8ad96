// Pinned host memory. Registering huge pages is several times quicker than cudaMallocHost.
#include <sys/mman.h>

#include "src/base/arithmetic.h"
#include "src/cuda/cuda.h"

#define HUGE_PAGE_BYTES (2 * MIB)

// Lies just before the memory.
struct mapping {
  void *start;
  size_t bytes;
};

enum device_status cuda_allocate_pinned(size_t bytes, void **memory) {
  struct mapping mapping = {NULL, bytes + HUGE_PAGE_BYTES};
  mapping.start =
      mmap(NULL, mapping.bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping.start == MAP_FAILED)
    return cuda_check(cudaErrorMemoryAllocation, "pinning host memory");
  char *aligned =
      (char *)mapping.start + HUGE_PAGE_BYTES - (uintptr_t)mapping.start % HUGE_PAGE_BYTES;
  ((struct mapping *)aligned)[-1] = mapping;
  madvise(aligned, bytes, MADV_HUGEPAGE);
  // Else a fork could leave the GPU with pages that this process no longer writes to.
  madvise(mapping.start, mapping.bytes, MADV_DONTFORK);
  enum device_status status =
      cuda_check(cudaHostRegister(aligned, bytes, cudaHostRegisterDefault), "pinning host memory");
  if (status) {
    munmap(mapping.start, mapping.bytes);
  } else {
    *memory = aligned;
  }
  return status;
}

void cuda_release_pinned(void *memory) {
  const struct mapping mapping = ((struct mapping *)memory)[-1];
  cudaHostUnregister(memory);
  munmap(mapping.start, mapping.bytes);
}
