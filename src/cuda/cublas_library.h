// cuBLAS, which is loaded on first use: that takes about a tenth of a second, and a process may
// never need it.
#ifndef SRC_CUDA_CUBLAS_LIBRARY_H_
#define SRC_CUDA_CUBLAS_LIBRARY_H_

#include "src/cuda/cuda.h"

// Its routines take a handle and then the Fortran interface's arguments.
typedef cublasStatus_t cublas_routine(cublasHandle_t, WORD_PARAMETERS);

enum device_status cublas_find(void);

// Finds every function at once, so that no later call needs the loader.
enum device_status cublas_load(void);

// Loads cuBLAS if need be, and gives a lane its handle unless it has one.
enum device_status cublas_open_lane(struct device *device, int lane);
void cublas_close_lane(struct lane *lane);

// The rest need cuBLAS to be loaded. This is NULL for a routine that it lacks.
cublas_routine *cublas_routine_for(int routine, bool has_wide_integers);

void cublas_add_version(struct text *words);

// Translates a result, and keeps the words for a failure of `what`.
enum device_status cublas_check(cublasStatus_t result, const char *what);

#endif  // SRC_CUDA_CUBLAS_LIBRARY_H_
