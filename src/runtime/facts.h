// The routing decision's facts, as they stand in this process.
#ifndef SRC_RUNTIME_FACTS_H_
#define SRC_RUNTIME_FACTS_H_

#include "src/cpu/cpu.h"
#include "src/route/route.h"

// For a call that `cpu` would serve. Waits for nothing, and leaves the GPU's state to
// lifecycle_gather_facts.
struct route_facts facts_gather(const struct cpu_blas *cpu, int thread_backend,
                                const struct call *call);

// Reads the profile if need be, and makes the plan for a call that must run on the GPU.
struct plan facts_plan_for_gpu(struct route_facts facts, const struct call *call);

#endif  // SRC_RUNTIME_FACTS_H_
