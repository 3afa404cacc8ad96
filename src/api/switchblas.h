/* switchblas's own functions. The BLAS needs no header from here: use any cblas.h.
 * All of these may be called from any thread at any time. */
#ifndef SWITCHBLAS_H_
#define SWITCHBLAS_H_

#include <stdint.h>

#define SWITCHBLAS_VERSION "0.1.0"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum switchblas_backend {
  SWITCHBLAS_BACKEND_DEFAULT = 0, /* Whatever the environment says. */
  SWITCHBLAS_BACKEND_AUTO = 1,    /* By size and profile, even if the environment forces one. */
  SWITCHBLAS_BACKEND_CPU = 2,
  SWITCHBLAS_BACKEND_GPU = 3, /* Either GPU engine. */
  SWITCHBLAS_BACKEND_CUBLAS = 4,
  SWITCHBLAS_BACKEND_KERNEL = 5 /* In-house kernels, and cuBLAS where there is none. */
} switchblas_backend;

typedef struct switchblas_counters {
  uint64_t calls;
  double seconds;
  double flops; /* Real floating-point operations. */
} switchblas_counters;

/* The version of the loaded library, such as "0.1.0". */
const char *switchblas_version(void);

/* Chooses the back end of this thread's later calls, over any environment variable. A call sent to
 * the GPU waits for it to start, and runs on the CPU if there is none.
 * Returns the previous choice, or -1 if `backend` is none of the above. */
int switchblas_set_thread_backend(switchblas_backend backend);

/* Starts the GPU now and waits for it. Returns 0 if it is ready, and -1 if it cannot be used. */
int switchblas_start_gpu(void);

/* Frees the operand memory on the GPU and the pinned host memory, after any call in progress.
 * The next call on the GPU allocates them again. */
void switchblas_release_gpu_memory(void);

/* Totals of this process's level-3 calls of `routine`, such as "dgemm", or of all for NULL, that
 * ran on `backend`. DEFAULT and AUTO stand for any back end. Calls under 4 million operations that
 * stay on the CPU may go uncounted unless SWITCHBLAS_LOG is calls.
 * Returns 0, or -1 for an unknown routine or back end. */
int switchblas_read_counters(const char *routine, switchblas_backend backend,
                             switchblas_counters *counters);

#ifdef __cplusplus
}
#endif

#endif /* SWITCHBLAS_H_ */
