#include "src/offload/host_steps.h"

#include <stdlib.h>

#include "src/base/arithmetic.h"
#include "src/call/lapack.h"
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
    if (step.primitive == STEP_HOST) {
      if (!step.host && info != 0) break;
    } else if (info == 0 || step.primitive == STEP_COPY) {
      cpu_run_step(cpu, &step);
    }
    if (status != 0) info = step.views[0].column + status;
    if (step.host && step.host(steps->call, &step) != VERDICT_PASSED) return -1;
  }
  return info;
}

// Closes the steps and runs them in memory of their own. Returns 0 if there is none.
static int64_t run_once(const struct cpu_blas *cpu, struct steps *steps) {
  char *shared =
      steps_close(steps) ? malloc((size_t)(steps->shared_bytes + host_steps_bytes(steps))) : NULL;
  if (!shared) return 0;
  small_arrays_read(steps, shared);
  int64_t info = host_steps_run(cpu, steps, shared, shared + steps->shared_bytes);
  free(shared);
  return info;
}

bool host_steps_screen(const struct cpu_blas *cpu, const struct call *call, bool is_thorough) {
  struct steps *steps = cpu->has_solvers ? steps_create(USUAL_STEPS) : NULL;
  if (!steps) return true;
  steps_open(steps, call);
  call_family(call)->screen(steps, call, is_thorough);
  bool passes = run_once(cpu, steps) == 0;
  free(steps);
  return passes;
}

bool host_steps_confirm_refusal(const struct cpu_blas *cpu, const struct call *call, int64_t info) {
  struct steps *steps = cpu->has_solvers ? steps_create(USUAL_STEPS) : NULL;
  if (!steps) return false;
  steps_open(steps, call);
  bool agrees =
      call_family(call)->confirm_refusal(steps, call, info) && run_once(cpu, steps) == info;
  free(steps);
  if (agrees) lapack_set_integer(call, call->lapack.info, 0, info);
  return agrees;
}
