// Pinned host memory. It registers huge pages, since cudaMallocHost takes 0.7 s for each GiB.
#include <sys/mman.h>

#include "src/base/arithmetic.h"
#include "src/cuda/cuda.h"

#define HUGE_PAGE_BYTES (2 * MIB)
#define HEADER_BYTES (4 * KIB)

// Lies just before the memory. All zeros where that is from cudaMallocHost.
struct mapping {
  void *start;
  size_t bytes;
};

// NULL if it fails.
static char *map_and_register(size_t bytes) {
  struct mapping mapping = {NULL, bytes + HUGE_PAGE_BYTES};
  mapping.start =
      mmap(NULL, mapping.bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping.start == MAP_FAILED) return NULL;
  char *aligned =
      (char *)mapping.start + HUGE_PAGE_BYTES - (uintptr_t)mapping.start % HUGE_PAGE_BYTES;
  ((struct mapping *)aligned)[-1] = mapping;
  madvise(aligned, bytes, MADV_HUGEPAGE);
  // Else a fork could leave the GPU with pages that this process no longer writes to.
  madvise(mapping.start, mapping.bytes, MADV_DONTFORK);
  if (cudaHostRegister(aligned, bytes, cudaHostRegisterDefault) == cudaSuccess) return aligned;
  (void)cudaGetLastError();
  munmap(mapping.start, mapping.bytes);
  return NULL;
}

// Some platforms cannot register memory. And the program may end its own context, which frees only
// what CUDA allocated.
enum device_status cuda_allocate_pinned(const struct device *device, size_t bytes, void **memory) {
  char *pinned = device->is_adopted ? NULL : map_and_register(bytes);
  if (!pinned) {
    void *start = NULL;
    enum device_status status =
        cuda_check(cudaMallocHost(&start, HEADER_BYTES + bytes), "pinning host memory");
    if (status) return status;
    pinned = (char *)start + HEADER_BYTES;
    ((struct mapping *)pinned)[-1] = (struct mapping){0};
  }
  *memory = pinned;
  return DEVICE_OK;
}

void cuda_release_pinned(void *memory) {
  const struct mapping mapping = ((struct mapping *)memory)[-1];
  if (mapping.start) {
    cudaHostUnregister(memory);
    munmap(mapping.start, mapping.bytes);
  } else {
    cudaFreeHost((char *)memory - HEADER_BYTES);
  }
}
