#include "src/offload/copy.h"

#include <stddef.h>
#include <string.h>

#include "src/base/arithmetic.h"
#include "src/tile/cut.h"

#if defined(__x86_64__)
#include <emmintrin.h>
#endif

// These loops wait for memory, so prefetching decides their speed and wider vectors gain little.
// The processor's own prefetcher stops at each page and does not see the next column coming.
enum { VECTOR = 16, LINE = 64, LOOK_AHEAD = 4096 };

typedef float singles __attribute__((vector_size(VECTOR)));
typedef double doubles __attribute__((vector_size(VECTOR)));

enum action { COPY, STREAM, ADD_SINGLES, ADD_DOUBLES, ADD_COMPLEX_SINGLES, ADD_COMPLEX_DOUBLES };

// Contiguous bytes, and the distances from them to what should be prefetched meanwhile.
struct run {
  char *to;
  const char *from;
  int64_t bytes;
  ptrdiff_t to_ahead, from_ahead;
};

#define INLINE static inline __attribute__((always_inline))

INLINE doubles combine(enum action action, struct scalar beta, doubles old, doubles fresh) {
  singles few = (singles)old;
  switch (action) {
    case ADD_SINGLES:
      return (doubles)((float)beta.real * few + (singles)fresh);
    case ADD_DOUBLES:
      return beta.real * old + fresh;
    case ADD_COMPLEX_SINGLES: {
      singles turned = {-few[1], few[0], -few[3], few[2]};
      return (doubles)((float)beta.real * few + (float)beta.imaginary * turned + (singles)fresh);
    }
    case ADD_COMPLEX_DOUBLES:
      return beta.real * old + beta.imaginary * (doubles){-old[1], old[0]} + fresh;
    default:
      return fresh;
  }
}

// At most one vector.
INLINE void move_vector(enum action action, struct scalar beta, char *to, const char *from,
                        size_t bytes) {
  doubles old = {0, 0};
  doubles fresh = {0, 0};
  memcpy(&fresh, from, bytes);
#if defined(__x86_64__)
  if (action == STREAM) {
    _mm_stream_pd((double *)to, fresh);
    return;
  }
#endif
  if (action != COPY && action != STREAM) memcpy(&old, to, bytes);
  fresh = combine(action, beta, old, fresh);
  memcpy(to, &fresh, bytes);
}

static void prefetch(const char *address, ptrdiff_t ahead) {
  // The address may lie outside the array, which pointer arithmetic would not allow.
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  __builtin_prefetch((const void *)((uintptr_t)address + (uintptr_t)ahead), 0, 2);
}

static int64_t bytes_to_line(const char *address) { return (int64_t)(-(uintptr_t)address % LINE); }

INLINE void move_run_as(enum action action, struct scalar beta, struct run run) {
  int64_t at = 0;
  if (action == STREAM) {
    at = min64(run.bytes, bytes_to_line(run.to));
    memcpy(run.to, run.from, (size_t)at);
  }
  for (; at + LINE <= run.bytes; at += LINE) {
    prefetch(run.from + at, run.from_ahead);
    if (action != STREAM) prefetch(run.to + at, run.to_ahead);
#pragma GCC unroll 4
    for (int i = 0; i < LINE; i += VECTOR) {
      move_vector(action, beta, run.to + at + i, run.from + at + i, VECTOR);
    }
  }
  if (at == run.bytes) return;
  prefetch(run.from + at, run.from_ahead);
  prefetch(run.to + at, run.to_ahead);
  if (action == COPY || action == STREAM) {
    memcpy(run.to + at, run.from + at, (size_t)(run.bytes - at));
    return;
  }
  for (; at + VECTOR <= run.bytes; at += VECTOR) {
    move_vector(action, beta, run.to + at, run.from + at, VECTOR);
  }
  if (at < run.bytes)
    move_vector(action, beta, run.to + at, run.from + at, (size_t)(run.bytes - at));
}

// One compiled loop for each action.
static void move_run(enum action action, struct scalar beta, struct run run) {
  if (action == COPY) move_run_as(COPY, beta, run);
  if (action == STREAM) move_run_as(STREAM, beta, run);
  if (action == ADD_SINGLES) move_run_as(ADD_SINGLES, beta, run);
  if (action == ADD_DOUBLES) move_run_as(ADD_DOUBLES, beta, run);
  if (action == ADD_COMPLEX_SINGLES) move_run_as(ADD_COMPLEX_SINGLES, beta, run);
  if (action == ADD_COMPLEX_DOUBLES) move_run_as(ADD_COMPLEX_DOUBLES, beta, run);
}

// Moves one column, given with the distances to the next, while prefetching LOOK_AHEAD bytes on.
static void move_column(enum action action, struct scalar beta, struct run column,
                        int64_t columns_after) {
  int64_t skipped = divide_up(LOOK_AHEAD, max64(1, column.bytes));
  if (skipped > columns_after) skipped = 0;
  column.to_ahead *= skipped;
  column.from_ahead *= skipped;
  if (column.bytes >= 2 * (int64_t)LOOK_AHEAD) {
    int64_t front = (column.bytes - LOOK_AHEAD) / LINE * LINE;
    if (action == STREAM) front += bytes_to_line(column.to);
    move_run(action, beta, (struct run){column.to, column.from, front, LOOK_AHEAD, LOOK_AHEAD});
    column = (struct run){column.to + front, column.from + front, column.bytes - front,
                          skipped ? column.to_ahead - front : 0,
                          skipped ? column.from_ahead - front : 0};
  }
  move_run(action, beta, column);
}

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
#if defined(__x86_64__)
  if (action == STREAM) _mm_sfence();
#endif
}

INLINE void move_elements_of(size_t element, int64_t count, struct run run) {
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
  int64_t stride = cut_packed_ld(call->precision, block->rows) * element;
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
                      cut_packed_ld(call->precision, block->rows) * element};
  if (is_strided(call, block->operand)) {
    whole.from_ahead = element;
    move_elements(element, block->rows, whole);
    return;
  }
  move_block(commit_action(call->precision, beta, streaming), beta, call, block, whole);
  make_diagonal_real(call, block, whole);
}
