// The calls that a batched gemm stands for. They are independent of each other.
#ifndef SRC_API_BATCH_H_
#define SRC_API_BATCH_H_

#include "src/api/reading.h"

struct batch {
  const struct symbol *symbol;
  const word *words;
  int64_t group_count;
  int64_t call_count;
  double flops;
  int64_t largest;  // The position of a call with the most work.
};

// Returns 0, or the position of the first invalid argument, from 1.
int batch_open(const struct symbol *symbol, const word *words, struct batch *batch);

// Visits the calls from position `first` up to `end`. Stops, and returns false, when `visit` does.
bool batch_visit(const struct batch *batch, int64_t first, int64_t end,
                 bool (*visit)(void *context, struct call *call), void *context);

#endif  // SRC_API_BATCH_H_
