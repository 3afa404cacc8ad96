#include "src/offload/warm_up.h"

#include <stdlib.h>

#include "src/call/call_text.h"
#include "src/call/lapack.h"
#include "src/offload/offload.h"

enum { ORDER = 512 };

// Makes B the identity and A nearly so, with no eigenvalue isolated, and given pivots exchange no
// row. `spare` is zeroed, and as large as they are.
static void pose_problem(struct call *call, union element *spare) {
  call_set_heavy_flags(call);
  call_set_leading_dimensions(call, 0);
  const struct family_shape shape = family_shape_of(call);
  call->lapack.info = spare;
  for (int slot = 0; slot < SMALL_SLOTS; slot++) {
    call->lapack.small[slot] = spare += ORDER;
    for (int64_t i = 0; shape.small[slot].kind == SMALL_INTEGERS && i < shape.small[slot].count;
         i++)
      lapack_set_integer(call, spare, i, i + 1);
  }
  for (int64_t j = 0; j < ORDER; j++) {
    for (enum operand operand = OPERAND_A; operand <= OPERAND_B; operand++) {
      scalar_store(call->precision, (struct scalar){1, 0}, call_address(call, operand, j, j));
    }
    scalar_store(call->precision, (struct scalar){0.25, 0},
                 call_address(call, OPERAND_A, j ^ 1, j));
  }
}

static enum backend run(struct gpu *gpu, const struct call *call, const struct plan *plan) {
  struct offload offload;
  offload_run(gpu, call, plan, &offload);
  offload_discard(&offload);
  return offload.backend;
}

void warm_up_routine(struct gpu *gpu, int routine, const struct plan *plan) {
  struct call call = call_of_routine(routine);
  call.m = call.n = ORDER;
  call.k = call_storage(&call, OPERAND_A) == STORAGE_BAND ? 1 : ORDER;
  call_complete_sizes(&call);
  call.unit_diagonal = call_takes(&call, ARGUMENT_DIAG);
  call_set_leading_dimensions(&call, 0);
  size_t bytes = (size_t)precision_bytes(call.precision) * ORDER * ORDER;
  char *zeros = calloc(OPERAND_COUNT + 1, bytes);
  if (!zeros) return;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    call.operands[operand].data = zeros + operand * bytes;
  }
  if (call_is_triangular(&call)) call.operands[OPERAND_B] = call.operands[OPERAND_C];
  call.parameters = zeros;
  call.result = (union element *)(zeros + OPERAND_COUNT * bytes);
  if (call_family(&call)) pose_problem(&call, call.result);
  if (call_family(&call) && call_family(&call)->by_panels) run(gpu, &call, plan);  // In one piece.
  struct plan tiled = *plan;
  tiled.forced_tile = ORDER / 2;  // Reaches every stream.
  if (run(gpu, &call, &tiled) == BACKEND_KERNEL && plan->backend != BACKEND_KERNEL &&
      !plan->awaits_cublas) {
    tiled.backend = BACKEND_CUBLAS;  // Tiles of another size may go there.
    run(gpu, &call, &tiled);
  }
  free(zeros);
}
