#include "src/call/call.h"

#include <stdlib.h>

#include "src/base/arithmetic.h"

struct call call_of_routine(int routine) {
  struct call call = {.operation = (enum operation)(routine / PRECISION_COUNT),
                      .precision = (enum precision)(routine % PRECISION_COUNT),
                      .alpha = {1, 0}};
  if (call_takes(&call, ARGUMENT_UPLO)) call.uplo = PART_LOWER;
  for (int slot = 0; slot < INTEGER_SLOTS; slot++) call.lapack.integers[slot] = 1;
  return call;
}

void call_complete_sizes(struct call *call) {
  if (!call_takes(call, ARGUMENT_M)) call->m = call_level(call) == LEVEL_1 ? 1 : call->n;
  if (call_has_side(call)) {
    call->k = call->side == SIDE_LEFT ? call->m : call->n;
  } else if (!call_takes(call, ARGUMENT_K) && call_family(call)) {
    call->k = min64(call->m, call->n);
  } else if (!call_takes(call, ARGUMENT_K)) {
    call->k = call_takes(call, ARGUMENT_KL) ? (int64_t)((uint64_t)call->kl + call->ku) : 1;
  }
}

bool call_reads(const struct call *call, enum operand operand) {
  if (call_family(call)) return family_shape_of(call).operands[operand].access & ACCESS_READ;
  if (call_is_triangular(call)) return true;
  if (operand == OPERAND_C && call_takes(call, ARGUMENT_BETA)) return !scalar_is(call->beta, 0);
  return call_description(call)->operands[operand].access & ACCESS_READ;
}

bool call_writes(const struct call *call, enum operand operand) {
  if (call_level(call) == LEVEL_3) return operand == OPERAND_C;
  if (call_family(call)) return family_shape_of(call).operands[operand].access & ACCESS_WRITTEN;
  return call_description(call)->operands[operand].access & ACCESS_WRITTEN;
}

bool call_vector_follows_rows(const struct call *call, enum operand operand) {
  bool x_does = call_writes(call, OPERAND_A) || call->transa != TRANSPOSE_NONE;
  return call_level(call) == LEVEL_2 && x_does == (operand == OPERAND_B);
}

int64_t call_vector_length(const struct call *call, enum operand operand) {
  return call_vector_follows_rows(call, operand) ? call->m : call->n;
}

static struct block stored(enum operand operand, int64_t rows, int64_t columns,
                           enum transpose transpose) {
  if (transpose == TRANSPOSE_NONE) return (struct block){operand, PART_FULL, 0, 0, rows, columns};
  return (struct block){operand, PART_FULL, 0, 0, columns, rows};
}

static struct block level_3_block(const struct call *call, enum operand operand) {
  if (operand == OPERAND_C) {
    return (struct block){operand, call_has_side(call) ? PART_FULL : call->uplo, 0, 0, call->m,
                          call->n};
  }
  if (call_has_side(call)) {
    if (operand == OPERAND_A) return (struct block){operand, call->uplo, 0, 0, call->k, call->k};
    return stored(operand, call->m, call->n, TRANSPOSE_NONE);
  }
  if (operand == OPERAND_A || call_is_rank_2k(call)) {
    return stored(operand, call->m, call->k, call->transa);
  }
  if (call_is_rank_update(call)) return (struct block){operand};
  return stored(operand, call->k, call->n, call->transb);
}

struct block call_block(const struct call *call, enum operand operand) {
  if (call_level(call) == LEVEL_3) return level_3_block(call, operand);
  if (call_family(call)) {
    const struct operand_shape shape = family_shape_of(call).operands[operand];
    return (struct block){operand, shape.part, 0, 0, shape.rows, shape.columns};
  }
  switch (call_storage(call, operand)) {
    case STORAGE_MATRIX:
      return (struct block){operand, call->uplo, 0, 0, call->m, call->n};
    case STORAGE_BAND:
      return stored(operand, call->k + 1, call->n, TRANSPOSE_NONE);
    case STORAGE_PACKED:
      return stored(operand, call->n * (call->n + 1) / 2, 1, TRANSPOSE_NONE);
    case STORAGE_VECTOR: {
      int64_t length = call_vector_length(call, operand);
      return stored(operand, call->operands[operand].ld ? length : length > 0, 1, TRANSPOSE_NONE);
    }
    default:
      return (struct block){operand};
  }
}

struct block call_output_block(const struct call *call, enum operand operand) {
  struct block block = call_block(call, operand);
  if (call_family(call) && family_shape_of(call).operands[operand].is_filled)
    block.part = PART_FULL;
  return block;
}

char *call_address(const struct call *call, enum operand operand, int64_t row, int64_t column) {
  const struct matrix *matrix = &call->operands[operand];
  if (call_storage(call, operand) == STORAGE_VECTOR) {
    row = (matrix->ld < 0 ? row + 1 - call_vector_length(call, operand) : row) * matrix->ld;
  }
  return (char *)matrix->data + (row + column * matrix->ld) * precision_bytes(call->precision);
}

int64_t call_span_bytes(const struct call *call, enum operand operand) {
  struct block block = call_block(call, operand);
  int64_t ld = call->operands[operand].ld;
  if (block.rows == 0 || block.columns == 0) return 0;
  bool is_vector = call_storage(call, operand) == STORAGE_VECTOR;
  return (is_vector ? (block.rows - 1) * llabs(ld) + 1 : (block.columns - 1) * ld + block.rows) *
         precision_bytes(call->precision);
}

bool call_is_trivial(const struct call *call) {
  if (call->m == 0 || call->n <= 0) return true;
  if (call_level(call) >= LEVEL_3 && call->k == 0) return true;
  if (call_level(call) == LEVEL_1 && !call_takes(call, ARGUMENT_C) &&
      call->operands[OPERAND_B].ld <= 0) {
    return true;
  }
  return call_takes(call, ARGUMENT_ALPHA) && scalar_is(call->alpha, 0);
}

bool call_as_scaling(const struct call *call, struct call *scaling) {
  if (call->m == 0 || call->n <= 0) return false;
  if (call_level(call) == LEVEL_1) {
    *scaling = *call;
    return call_writes(call, OPERAND_B) && call->operands[OPERAND_B].ld > 0;
  }
  if (call_writes(call, OPERAND_A) || scalar_is(call->beta, 1)) return false;
  enum operation operation = call_block(call, OPERAND_C).part ? OPERATION_SYRK : OPERATION_GEMM;
  if (operation == OPERATION_SYRK && call_is_hermitian(call)) operation = OPERATION_HERK;
  *scaling = call_of_routine(ROUTINE(operation, call->precision));
  if (operation != OPERATION_GEMM) scaling->uplo = call->uplo;
  scaling->m = call_level(call) == LEVEL_3 ? call->m : 1;
  scaling->n = call_level(call) == LEVEL_3 ? call->n : call_vector_length(call, OPERAND_C);
  scaling->beta = call->beta;
  if (call->conjugates_vectors) scaling->beta.imaginary = -call->beta.imaginary;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    scaling->operands[operand] =
        (struct matrix){call->operands[OPERAND_C].data, llabs(call->operands[OPERAND_C].ld)};
    scaling->residences[operand] = call->residences[OPERAND_C];
  }
  return true;
}

double call_volume(const struct call *call) {
  if (call_family(call)) return family_shape_of(call).volume;
  if (call_storage(call, OPERAND_A) == STORAGE_BAND) return (double)call->n * (double)(call->k + 1);
  return (double)call->m * (double)call->n * (double)call->k;
}

double call_flops(const struct call *call) {
  double weight = routine_flop_weight(call_routine(call));
  if (!call_family(call)) return weight * call_volume(call);
  const struct family_shape shape = family_shape_of(call);
  return shape.flop_share * weight * shape.volume;
}

static double block_bytes(const struct call *call, struct block block) {
  double columns = block.part == PART_FULL ? (double)block.columns : (double)(block.rows + 1) / 2;
  return (double)block.rows * columns * (double)precision_bytes(call->precision);
}

double call_bytes(const struct call *call, enum operand operand) {
  return block_bytes(call, call_block(call, operand));
}

// Every routing decision needs these sums, so the family is asked only once.
static double family_bytes(const struct call *call, enum access direction) {
  const struct family_shape shape = family_shape_of(call);
  double bytes = 0;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    const struct operand_shape *each = &shape.operands[operand];
    enum part part = direction == ACCESS_WRITTEN && each->is_filled ? PART_FULL : each->part;
    if (each->access & direction)
      bytes += block_bytes(call, (struct block){operand, part, 0, 0, each->rows, each->columns});
  }
  return bytes;
}

double call_bytes_in(const struct call *call) {
  if (call_family(call)) return family_bytes(call, ACCESS_READ);
  double bytes = 0;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    bool is_added = operand == OPERAND_C && call_level(call) == LEVEL_3;
    if (call_reads(call, operand) && !is_added) bytes += call_bytes(call, operand);
  }
  return bytes;
}

double call_bytes_out(const struct call *call) {
  if (call_family(call)) return family_bytes(call, ACCESS_WRITTEN);
  double bytes = 0;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    if (call_writes(call, operand)) bytes += call_bytes(call, operand);
  }
  return bytes;
}
