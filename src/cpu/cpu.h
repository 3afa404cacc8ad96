// The CPU BLAS: finding it, and running a call on it.
#ifndef SRC_CPU_CPU_H_
#define SRC_CPU_CPU_H_

#include <limits.h>

#include "src/base/message.h"
#include "src/call/spelling.h"
#include "src/call/step.h"

typedef void any_function(void);

// OpenBLAS 0.3.21's complex gemv reads one stride past the end of a vector, which in LAPACK may be
// a row. So our own matrices and workspaces get this many spare columns.
enum { CPU_OVERREAD_COLUMNS = 1 };

struct cpu_blas {
  void *handle;
  enum spelling spelling;                 // Of its own symbols.
  any_function *routines[ROUTINE_COUNT];  // The Fortran interface; NULL for one that it lacks.
  // It has all 30 level-3 routines and takes its callers' integers. Otherwise its calls are only
  // forwarded.
  bool is_standard;
  bool is_wide;  // Its integers have 64 bits.
  // LAPACK's routines for the solver primitives. None is NULL if it has them.
  any_function *solvers[STEP_SOLVER_END][PRECISION_COUNT];
  bool has_solvers;
  bool returns_as_c;             // Otherwise calls of its Fortran functions are only forwarded.
  int (*get_threads)(void);      // NULL where the library does not say.
  void (*set_threads)(int);      // Likewise.
  char name[64];                 // "OpenBLAS", for example; else the file's name.
  char version[32], kernel[32];  // Empty where the library does not say.
  char path[PATH_MAX];
};

// Opens the BLAS `path`, with local scope. Refuses switchblas itself.
bool cpu_blas_open(const char *path, enum spelling spelling, struct cpu_blas *blas,
                   struct error *error);

// Takes the BLAS that the program already has under that spelling, unless that is the reference
// one; else OpenBLAS. Takes no lock of its own, so it is safe in a constructor and on many threads
// at once.
bool cpu_blas_find(enum spelling spelling, struct cpu_blas *blas, struct error *error);

// The library's symbol for a plainly spelt name, or NULL.
void *cpu_symbol(const struct cpu_blas *blas, const char *plain);

// The definition of `name` that the program would have used without switchblas, or NULL.
any_function *cpu_symbol_of_program(const char *name);

// The same, quickly, where that is global or in the library that has `known`.
any_function *cpu_symbol_beside(any_function *known, const char *name);

// OpenBLAS's definition of `name`, for an extension that the CPU library lacks; or NULL.
any_function *cpu_symbol_of_openblas(const char *name);

// Whether OpenBLAS failed to recognise this processor and runs a much slower kernel than it could.
bool cpu_blas_is_generic(const struct cpu_blas *blas);

// Fills `routines` from the Fortran symbols of a loaded library. False if one of the 30 is missing.
bool cpu_find_routines(void *handle, enum spelling spelling, any_function *routines[ROUTINE_COUNT]);

// Runs a valid call through a Fortran interface. A trmm must be in place, and no call may conjugate
// its vectors.
void cpu_run(any_function *const routines[ROUTINE_COUNT], const struct call *call);

// The same through one Fortran function.
void cpu_run_on(any_function *routine, const struct call *call);

#endif  // SRC_CPU_CPU_H_
