// Runs a family's steps on the CPU, in the caller's own memory.
#ifndef SRC_OFFLOAD_HOST_STEPS_H_
#define SRC_OFFLOAD_HOST_STEPS_H_

#include "src/cpu/cpu.h"

// Whether the family's screen lets a call through. It does if there is no way to tell.
bool host_steps_screen(const struct cpu_blas *cpu, const struct call *call, bool is_thorough);

// Ends a call with the GPU's positive info, if the family can confirm that on the CPU.
bool host_steps_confirm_refusal(const struct cpu_blas *cpu, const struct call *call, int64_t info);

// The memory that the next function needs for these steps, beside their shared area.
int64_t host_steps_bytes(const struct steps *steps);

// Returns 0, or LAPACK's info for the whole operand after the first primitive that reports one.
// Only copies run after that, up to a host step without a function. Returns -1 if a step on the
// host does not pass.
int64_t host_steps_run(const struct cpu_blas *cpu, const struct steps *steps, char *shared,
                       char *memory);

// The areas as a step on the host sees them.
struct areas host_steps_areas(const struct call *call, char *shared, char *scratch);

#endif  // SRC_OFFLOAD_HOST_STEPS_H_
