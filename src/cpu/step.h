// Runs steps of LAPACK on host memory, with the CPU library.
#ifndef SRC_CPU_STEP_H_
#define SRC_CPU_STEP_H_

#include "src/cpu/cpu.h"

// Sets the library's `solvers`.
void cpu_find_solvers(struct cpu_blas *blas);

// For a step before STEP_SOLVER_END.
int64_t cpu_step_work_bytes(const struct step *step);

// Runs a bound step up to STEP_COPY, or one of the BLAS.
void cpu_run_step(const struct cpu_blas *cpu, const struct step *step);

// An element of a bound view, by its part, its form and its transpose.
struct scalar cpu_view_element(const struct view *view, int64_t row, int64_t column);

#endif  // SRC_CPU_STEP_H_
