// Steps of a program that uses CUDA itself, through the driver, so that it builds without a
// toolkit.
#include <dlfcn.h>
#include <stddef.h>

#include "tests/blas_program/blas_program.h"

static void *own_context;
static unsigned long long own_memory;

static void *driver(const char *name) {
  void *function = dlsym(dlopen("libcuda.so.1", RTLD_NOW), name);
  require(function != NULL, name);
  return function;
}

#define DRIVER(name, ...) ((int (*)(__VA_ARGS__))driver(name))

static int allocate(unsigned long long *memory, size_t bytes) {
  return DRIVER("cuMemAlloc_v2", unsigned long long *, size_t)(memory, bytes);
}

// As the runtime does: the primary context of the first GPU. Then some data.
static void start(int value) {
  require(!DRIVER("cuInit", unsigned)(0) &&
              !DRIVER("cuDevicePrimaryCtxRetain", void **, int)(&own_context, 0) &&
              !DRIVER("cuCtxSetCurrent", void *)(own_context) &&
              !allocate(&own_memory, sizeof value) &&
              !DRIVER("cuMemcpyHtoD_v2", unsigned long long, void *, size_t)(own_memory, &value,
                                                                             sizeof value),
          "starting CUDA");
}

static void check_untouched(int value) {
  void *current = NULL;
  int found = 0;
  require(!DRIVER("cuCtxGetCurrent", void **)(&current) && current == own_context, "the context");
  require(!DRIVER("cuMemcpyDtoH_v2", void *, unsigned long long, size_t)(&found, own_memory,
                                                                         sizeof found) &&
              found == value,
          "the program's device memory");
}

// As cudaDeviceReset does.
static void reset(int unused) {
  (void)unused;
  require(!DRIVER("cuDevicePrimaryCtxReset_v2", int)(0), "resetting");
}

// Takes all of the GPU's memory but about so many MiB.
static void fill(int spared) {
  unsigned long long kept = 0;
  unsigned long long taken;
  require(!spared || !allocate(&kept, (size_t)spared << 20), "sparing");
  for (size_t bytes = (size_t)1 << 34; bytes >= 1 << 20;) {
    if (allocate(&taken, bytes)) bytes /= 2;
  }
  if (spared) DRIVER("cuMemFree_v2", unsigned long long)(kept);
}

long long cuda_free_bytes(void) {
  size_t unused = 0;
  size_t total = 0;
  if (own_context) DRIVER("cuMemGetInfo_v2", size_t *, size_t *)(&unused, &total);
  return (long long)unused;
}

const struct step cuda_steps[] = {
    {"cuda", start}, {"untouched", check_untouched}, {"reset", reset}, {"fill", fill}, {NULL}};
