#ifndef TUNER_WORKLOAD_WORKLOAD_STATE_H_
#define TUNER_WORKLOAD_WORKLOAD_STATE_H_

#include "src/cpu/cpu.h"
#include "src/offload/team.h"

// Arrays that grow to the largest call bound to them. Calls share them, so one is live at a time.
struct workload {
  const struct cpu_blas *cpu;
  struct team *team;
  int threads;
  struct array {
    char *data;
    int64_t bytes;
  } arrays[OPERAND_COUNT], small_arrays, work[WORK_KINDS];
  struct call call;  // The live call.
  double parameters[5];
  union element result;
  uint64_t binding_seed;  // Its operands follow from this alone.
};

#endif  // TUNER_WORKLOAD_WORKLOAD_STATE_H_
