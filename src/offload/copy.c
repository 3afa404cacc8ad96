#include "src/offload/copy.h"

#include <string.h>

#include "src/base/arithmetic.h"
#include "src/offload/move.h"
#include "src/tile/cut.h"
#include "src/tile/packing.h"

// The row of a block's column `j` that is on the diagonal, counted from the block's first row.
static int64_t diagonal_row(const struct block *block, int64_t j) {
  return block->column + j - block->row;
}

void copy_referenced_rows(const struct block *block, bool with_diagonal, int64_t j, int64_t *first,
                          int64_t *end) {
  int64_t diagonal = diagonal_row(block, j);
  *first = block->part == PART_LOWER ? clamp64(diagonal + !with_diagonal, 0, block->rows) : 0;
  *end =
      block->part == PART_UPPER ? clamp64(diagonal + with_diagonal, 0, block->rows) : block->rows;
}

// `whole` starts at the block's corner and gives the distances between columns.
static void move_block(enum action action, struct scalar beta, const struct call *call,
                       const struct block *block, struct run whole) {
  int64_t element = precision_bytes(call->precision);
  if (block->part == PART_FULL && whole.to_ahead == whole.bytes &&
      whole.from_ahead == whole.bytes) {
    whole.bytes *= block->columns;
    move_column(action, beta, whole, 0);
  } else {
    for (int64_t j = 0; j < block->columns; j++) {
      int64_t first;
      int64_t end;
      copy_referenced_rows(block, !call->unit_diagonal, j, &first, &end);
      struct run column = whole;
      column.to += j * whole.to_ahead + first * element;
      column.from += j * whole.from_ahead + first * element;
      column.bytes = (end - first) * element;
      move_column(action, beta, column, block->columns - 1 - j);
    }
  }
  if (action == STREAM) move_end_stream();
}

static inline __attribute__((always_inline)) void move_elements_of(size_t element, int64_t count,
                                                                   struct run run) {
  for (int64_t i = 0; i < count; i++) {
    memcpy(run.to + i * run.to_ahead, run.from + i * run.from_ahead, element);
  }
}

// `run` gives the distances between elements.
static void move_elements(int64_t element, int64_t count, struct run run) {
  if (element == 4) move_elements_of(4, count, run);
  if (element == 8) move_elements_of(8, count, run);
  if (element == 16) move_elements_of(16, count, run);
}

static bool is_strided(const struct call *call, enum operand operand) {
  return call_storage(call, operand) == STORAGE_VECTOR && call->operands[operand].ld != 1;
}

// `whole` is the run that has just filled the block.
static void make_diagonal_real(const struct call *call, const struct block *block,
                               struct run whole) {
  int64_t element = precision_bytes(call->precision);
  if (block->part == PART_FULL || !call_is_hermitian(call)) return;
  for (int64_t j = 0; j < block->columns; j++) {
    int64_t row = diagonal_row(block, j);
    if (row < 0 || row >= block->rows) continue;
    memset(whole.to + j * whole.to_ahead + row * element + element / 2, 0, (size_t)element / 2);
  }
}

void copy_pack(const struct call *call, const struct block *block, char *slot, bool streaming) {
  int64_t element = precision_bytes(call->precision);
  int64_t stride = packed_ld(call->precision, block->rows) * element;
  struct run whole = {slot, call_address(call, block->operand, block->row, block->column),
                      block->rows * element, stride, call->operands[block->operand].ld * element};
  if (is_strided(call, block->operand)) {
    whole.to_ahead = element;
    move_elements(element, block->rows, whole);
    return;
  }
  move_block(streaming ? STREAM : COPY, (struct scalar){0, 0}, call, block, whole);
  for (int64_t j = 0; block->part != PART_FULL && j < block->columns; j++) {
    char *column = slot + j * stride;
    int64_t first;
    int64_t end;
    copy_referenced_rows(block, !call->unit_diagonal, j, &first, &end);
    memset(column, 0, (size_t)(first * element));
    memset(column + end * element, 0, (size_t)((block->rows - end) * element));
  }
  make_diagonal_real(call, block, whole);
}

static enum action commit_action(enum precision precision, struct scalar beta, bool streaming) {
  if (scalar_is(beta, 0)) return streaming ? STREAM : COPY;
  bool is_double = precision_is_double(precision);
  if (beta.imaginary == 0) return is_double ? ADD_DOUBLES : ADD_SINGLES;
  return is_double ? ADD_COMPLEX_DOUBLES : ADD_COMPLEX_SINGLES;
}

void copy_commit(const struct call *call, const struct block *block, const char *slot,
                 struct scalar beta, bool streaming) {
  int64_t element = precision_bytes(call->precision);
  struct run whole = {call_address(call, block->operand, block->row, block->column), slot,
                      block->rows * element, call->operands[block->operand].ld * element,
                      packed_ld(call->precision, block->rows) * element};
  if (is_strided(call, block->operand)) {
    whole.from_ahead = element;
    move_elements(element, block->rows, whole);
    return;
  }
  move_block(commit_action(call->precision, beta, streaming), beta, call, block, whole);
  make_diagonal_real(call, block, whole);
}
