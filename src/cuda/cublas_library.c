#include "src/cuda/cublas_library.h"

#include <dlfcn.h>
#include <pthread.h>

#include "src/base/error.h"
#include "src/base/loader_lock.h"

#define QUOTED(number) #number
#define SONAME(major) "libcublas.so." QUOTED(major)

// Packaging looks for this text in the plugin.
static const char soname[] = SONAME(CUBLAS_VER_MAJOR);

// clang-format off
#define FUNCTIONS(EACH)                                                 \
  EACH(Create_v2) EACH(Destroy_v2) EACH(SetStream_v2) EACH(SetMathMode) \
  EACH(GetProperty) EACH(GetStatusString) EACH(GetStatusName)
// clang-format on

#define DECLARE(name) __typeof__(cublas##name) *(name);
#define FIND(name) complete &= (cublas.name = dlsym(library, "cublas" #name)) != NULL;

static struct { FUNCTIONS(DECLARE) } cublas;
static cublas_routine *routines[ROUTINE_COUNT][2];  // With 32-bit and with 64-bit integers.
static struct error load_failure;

// With this flag the loader searches as usual, and reports an error only if it finds no file.
enum device_status cublas_find(void) {
  dlerror();
  const char *cause = loader_open(soname, RTLD_LAZY | RTLD_NOLOAD) ? NULL : dlerror();
  return cause ? cuda_fail("cuBLAS", cause) : DEVICE_OK;
}

static void load(void) {
  void *library = loader_open(soname, RTLD_LAZY | RTLD_LOCAL);
  if (!library) {
    error_set(&load_failure, "%s", dlerror());
    return;
  }
  bool complete = true;
  FUNCTIONS(FIND)
  if (!complete) error_set(&load_failure, "%s lacks some functions", soname);
  // dgemm is cublasDgemm_v2 and cublasDgemm_v2_64.
  for (int i = 0; i < 2 * ROUTINE_COUNT; i++) {
    const char *name = routine_name(i / 2);
    if (!name || routine_table[i / 2].family) continue;
    char symbol[32];
    text_format(symbol, sizeof symbol, "cublas%c%s_v2%s", text_upper(*name), name + 1,
                i % 2 ? "_64" : "");
    routines[i / 2][i % 2] = dlsym(library, symbol);
  }
  dlerror();
}

enum device_status cublas_load(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  return *load_failure.text ? cuda_fail("cuBLAS", load_failure.text) : DEVICE_OK;
}

enum device_status cublas_open_lane(struct device *device, int lane) {
  struct lane *opened = &device->lanes[lane];
  if (opened->handle) return DEVICE_OK;
  cublasHandle_t handle = NULL;
  enum device_status status = cublas_load();
  if (!status) status = cublas_check(cublas.Create_v2(&handle), "start");
  if (status) return status;
  opened->handle = handle;
  cudaStream_t stream = device->streams[DEVICE_FIRST_COMPUTE_STREAM + lane];
  cublasMath_t math = device->is_pedantic ? CUBLAS_PEDANTIC_MATH : CUBLAS_DEFAULT_MATH;
  status = cublas_check(cublas.SetStream_v2(handle, stream), "start");
  if (!status) status = cublas_check(cublas.SetMathMode(handle, math), "start");
  if (status) cublas_close_lane(opened);
  return status;
}

void cublas_close_lane(struct lane *lane) {
  if (lane->handle) cublas.Destroy_v2(lane->handle);
  lane->handle = NULL;
}

cublas_routine *cublas_routine_for(int routine, bool has_wide_integers) {
  return routines[routine][has_wide_integers];
}

void cublas_add_version(struct text *words) {
  int major = 0;
  int minor = 0;
  cublas.GetProperty(MAJOR_VERSION, &major);
  cublas.GetProperty(MINOR_VERSION, &minor);
  text_add(words, "cuBLAS %d.%d", major, minor);
}

// A fault of the device's makes this query fail too.
static bool memory_is_scarce(void) {
  const size_t scarce_bytes = (size_t)256 << 20;
  size_t unused = 0;
  size_t total = 0;
  return cudaMemGetInfo(&unused, &total) == cudaSuccess && unused < scarce_bytes;
}

// cuBLAS loads a kernel on its first use. With no room for it, it may report any of these.
static bool may_hide_failed_allocation(cublasStatus_t result) {
  return result == CUBLAS_STATUS_EXECUTION_FAILED || result == CUBLAS_STATUS_INTERNAL_ERROR ||
         result == CUBLAS_STATUS_NOT_INITIALIZED || result == CUBLAS_STATUS_NOT_SUPPORTED;
}

enum device_status cublas_check(cublasStatus_t result, const char *what) {
  if (result == CUBLAS_STATUS_SUCCESS) return DEVICE_OK;
  char subject[64];
  char cause[160];
  text_format(subject, sizeof subject, "cuBLAS %s", what);
  text_format(cause, sizeof cause, "%s (%s)", cublas.GetStatusString(result),
              cublas.GetStatusName(result));
  cuda_fail(subject, cause);
  bool lacks_memory = result == CUBLAS_STATUS_ALLOC_FAILED ||
                      (may_hide_failed_allocation(result) && memory_is_scarce());
  return lacks_memory ? DEVICE_NO_MEMORY : DEVICE_FAILED;
}
