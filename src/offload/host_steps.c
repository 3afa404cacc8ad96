#include "src/offload/host_steps.h"

#include <stdlib.h>

#include "src/base/arithmetic.h"
#include "src/cpu/step.h"
#include "src/offload/small_arrays.h"

struct areas host_steps_areas(const struct call *call, char *shared, char *scratch) {
  const struct matrix *operands = call->operands;
  return (struct areas){
      {operands[OPERAND_A], operands[OPERAND_B], operands[OPERAND_C], {shared}, {scratch}}};
}

int64_t host_steps_bytes(const struct steps *steps) {
  int64_t work_bytes = 0;
  for (const struct step *step = steps->list; step < steps->list + steps->count; step++) {
    if (step->primitive < STEP_SOLVER_END)
      work_bytes = max64(work_bytes, cpu_step_work_bytes(step));
  }
  return steps->scratch_bytes + work_bytes;
}

int64_t host_steps_run(const struct cpu_blas *cpu, const struct steps *steps, char *shared,
                       char *memory) {
  const struct areas areas = host_steps_areas(steps->call, shared, memory);
  int64_t info = 0;
  for (int i = 0; i < steps->count; i++) {
    struct step step = step_bind(&steps->list[i], &areas);
    int32_t status = 0;
    step.status = &status;
    step.work = memory + steps->scratch_bytes;
    if (step.primitive != STEP_HOST && info == 0) cpu_run_step(cpu, &step);
    if (status != 0) info = step.views[0].column + status;
    if (step.host && step.host(steps->call, &step) != VERDICT_PASSED) return -1;
  }
  return info;
}

bool host_steps_screen(const struct cpu_blas *cpu, const struct call *call, bool is_thorough) {
  struct steps *steps = cpu->has_solvers ? malloc(sizeof *steps) : NULL;
  if (!steps) return true;
  steps_open(steps, call);
  call_family(call)->screen(steps, call, is_thorough);
  char *shared =
      steps_close(steps) ? malloc((size_t)(steps->shared_bytes + host_steps_bytes(steps))) : NULL;
  if (shared) small_arrays_read(steps, shared);
  bool passes = !shared || host_steps_run(cpu, steps, shared, shared + steps->shared_bytes) == 0;
  free(shared);
  free(steps);
  return passes;
}
