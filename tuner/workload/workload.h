// Random operands in ordinary pageable memory, and a check of any engine's result on them.
#ifndef TUNER_WORKLOAD_WORKLOAD_H_
#define TUNER_WORKLOAD_WORKLOAD_H_

#include "tuner/workload/workload_state.h"

void workload_open(struct workload *workload, const struct cpu_blas *cpu);
void workload_close(struct workload *workload);

// Gives `call` fresh operands, with its own leading dimensions. A triangular A is well conditioned,
// and the call may be repeated hundreds of times without overflow. False if memory runs out.
bool workload_bind(struct workload *workload, struct call *call);

// Puts the live call's output back as it was bound. A call of LAPACK needs that before each run.
void workload_reset(struct workload *workload);

// Whether the output is that of one run of the live call since it was bound or reset. For level 3
// it multiplies both sides of the routine's formula by a random vector, which a single wrong
// element upsets. Any other routine is compared with the CPU library.
bool workload_verify(struct workload *workload);

// Zeroed. What is measured is meaningless once memory runs out, so that ends the program.
void *workload_allocate(int64_t count, size_t size);

// A seeded generator, uniform on [0, 1).
double workload_random(uint64_t *state);

#endif  // TUNER_WORKLOAD_WORKLOAD_H_
