// The CPU BLAS: finding it, and running a call on it.
#ifndef SRC_CPU_CPU_H_
#define SRC_CPU_CPU_H_

#include <limits.h>

#include "src/base/message.h"
#include "src/call/call.h"

typedef void any_function(void);

struct cpu_blas {
  void *handle;
  any_function *routines[ROUTINE_COUNT];  // The Fortran interface.
  // It has all 30 routines and takes 32-bit integers. Otherwise its calls are only forwarded.
  bool is_standard;
  int (*get_threads)(void);      // NULL where the library does not say.
  void (*set_threads)(int);      // Likewise.
  char name[64];                 // "OpenBLAS", for example; else the file's name.
  char version[32], kernel[32];  // Empty where the library does not say.
  char path[PATH_MAX];
};

// Opens the BLAS `path`, with local scope. Refuses switchblas itself.
bool cpu_blas_open(const char *path, struct cpu_blas *blas, struct error *error);

// Takes the BLAS that the program already has, unless that is the reference one; else OpenBLAS.
// Takes no lock of its own, so it is safe in a constructor and on many threads at once.
bool cpu_blas_find(struct cpu_blas *blas, struct error *error);

// The definition of `name` that the program would have used without switchblas, or NULL.
any_function *cpu_symbol_of_program(const char *name);

// OpenBLAS's definition of `name`, for an extension that the CPU library lacks; or NULL.
any_function *cpu_symbol_of_openblas(const char *name);

// Whether OpenBLAS failed to recognise this processor and runs a much slower kernel than it could.
bool cpu_blas_is_generic(const struct cpu_blas *blas);

// Fills `routines` from the Fortran symbols of a loaded library. False if one is missing.
bool cpu_find_routines(void *handle, any_function *routines[ROUTINE_COUNT]);

// Runs a valid call through a Fortran interface. A trmm must be in place.
void cpu_run(any_function *const routines[ROUTINE_COUNT], const struct call *call);

#endif  // SRC_CPU_CPU_H_
