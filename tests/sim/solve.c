// Calls of LAPACK, by the CPU library with a workspace and integers of its own kind.
#include <stdlib.h>
#include <string.h>

#include "src/call/lapack.h"
#include "tests/sim/sim.h"

int64_t sim_workspace_bytes(const struct call *call) {
  return call->n * precision_bytes(call->precision);
}

static void *zeros(int64_t count) {
  void *memory = calloc((size_t)count + 1, sizeof(union element));
  if (!memory) abort();
  return memory;
}

bool sim_solve(const struct device *device, const struct call *call) {
  memset(call->lapack.work[0], 0xff, (size_t)sim_workspace_bytes(call));
  int32_t *pivots = zeros(call->n);
  int32_t found = 0;
  int32_t info = 0;
  double tolerance = 0;
  struct call own = *call;
  own.lapack.is_wide = false;
  own.lapack.pivots = own.lapack.ifail = pivots;
  own.lapack.found = &found;
  own.lapack.info = &info;
  own.lapack.abstol = &tolerance;
  for (int kind = 0; kind < WORK_KINDS; kind++) {
    own.lapack.work_lengths[kind] = lapack_least_work(call, kind);
    own.lapack.work[kind] = zeros(own.lapack.work_lengths[kind]);
  }
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    if (call_block(call, operand).rows == 0) own.operands[operand].ld = 1;
  }
  int64_t *wide = call->lapack.pivots;
  for (int64_t i = 0; i < lapack_pivot_count(call); i++) pivots[i] = (int32_t)wide[i];
  cpu_run(device->cpu.routines, &own);
  for (int64_t i = 0; i < lapack_pivot_count(call); i++) wide[i] = pivots[i];
  lapack_set_integer(call, call->lapack.found, 0, found);
  for (int kind = 0; kind < WORK_KINDS; kind++) free(own.lapack.work[kind]);
  free(pivots);
  return info == 0;
}
