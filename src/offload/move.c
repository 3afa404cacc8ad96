#include "src/offload/move.h"

#include <stdatomic.h>
#include <string.h>

#include "src/base/arithmetic.h"

#if defined(__x86_64__)
#include <cpuid.h>
#include <immintrin.h>
#endif

// These loops wait for memory, so prefetching decides most of their speed.
// The processor's own prefetcher stops at each page and does not see the next column coming.
enum { VECTOR = 16, LINE = 64, LOOK_AHEAD = 4096, SHORTEST_WIDE_RUN = 256 };

typedef float singles __attribute__((vector_size(VECTOR)));
typedef double doubles __attribute__((vector_size(VECTOR)));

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

INLINE void prefetch(const char *address, ptrdiff_t ahead) {
  // The address may lie outside the array, which pointer arithmetic would not allow.
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  __builtin_prefetch((const void *)((uintptr_t)address + (uintptr_t)ahead), 0, 2);
}

static int64_t bytes_to_line(const char *address) { return (int64_t)(-(uintptr_t)address % LINE); }

#if defined(__x86_64__)
static bool has_line_wide_vectors(void) {
  enum { UNKNOWN, NO, YES, SAVED_REGISTERS = 0xe6 };
  static atomic_int known;
  if (atomic_load_explicit(&known, memory_order_relaxed) == UNKNOWN) {
    unsigned basic[4] = {0};
    unsigned extended[4] = {0};
    unsigned saved = 0;
    __get_cpuid(1, &basic[0], &basic[1], &basic[2], &basic[3]);
    __get_cpuid_count(7, 0, &extended[0], &extended[1], &extended[2], &extended[3]);
    if (basic[2] & bit_OSXSAVE) __asm__ volatile("xgetbv" : "=a"(saved) : "c"(0) : "edx");
    known = (extended[1] & bit_AVX512F) && (saved & SAVED_REGISTERS) == SAVED_REGISTERS ? YES : NO;
  }
  return atomic_load_explicit(&known, memory_order_relaxed) == YES;
}

// With one instruction a line, more lines are in flight: a thread moves a third more. The results
// have the same bits. Returns where it stopped.
__attribute__((target("avx512f"))) static int64_t move_wide_lines(enum action action, double beta,
                                                                  struct run run, int64_t at) {
  for (; at + LINE <= run.bytes; at += LINE) {
    prefetch(run.from + at, run.from_ahead);
    __m512d fresh = _mm512_loadu_pd(run.from + at);
    if (action == STREAM) {
      _mm512_stream_pd((double *)(run.to + at), fresh);
      continue;
    }
    prefetch(run.to + at, run.to_ahead);
    if (action == ADD_DOUBLES) fresh += beta * _mm512_loadu_pd(run.to + at);
    if (action == ADD_SINGLES)
      fresh = (__m512d)((float)beta * _mm512_loadu_ps(run.to + at) + (__m512)fresh);
    _mm512_storeu_pd(run.to + at, fresh);
  }
  return at;
}
#endif

INLINE void move_run_as(enum action action, struct scalar beta, struct run run) {
  int64_t at = 0;
  if (action == STREAM) {
    at = min64(run.bytes, bytes_to_line(run.to));
    memcpy(run.to, run.from, (size_t)at);
  }
#if defined(__x86_64__)
  if (action <= ADD_DOUBLES && run.bytes >= SHORTEST_WIDE_RUN && has_line_wide_vectors()) {
    at = move_wide_lines(action, beta.real, run, at);
  }
#endif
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

void move_column(enum action action, struct scalar beta, struct run column, int64_t columns_after) {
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

void move_end_stream(void) {
#if defined(__x86_64__)
  _mm_sfence();
#endif
}
