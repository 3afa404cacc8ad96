// The loops that copy, or add to, runs of memory.
#ifndef SRC_OFFLOAD_MOVE_H_
#define SRC_OFFLOAD_MOVE_H_

#include <stddef.h>

#include "src/call/values.h"

// STREAM copies past the cache. The others set to = beta to + from.
enum action { COPY, STREAM, ADD_SINGLES, ADD_DOUBLES, ADD_COMPLEX_SINGLES, ADD_COMPLEX_DOUBLES };

// Contiguous bytes, and the distances from them to what should be prefetched meanwhile.
struct run {
  char *to;
  const char *from;
  int64_t bytes;
  ptrdiff_t to_ahead, from_ahead;
};

// Moves one column, given with the distances to the next.
void move_column(enum action action, struct scalar beta, struct run column, int64_t columns_after);

// Makes what was streamed visible to others.
void move_end_stream(void);

#endif  // SRC_OFFLOAD_MOVE_H_
