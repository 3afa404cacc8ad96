// Moves blocks between the caller's operands and staging slots. `slot` holds the block's first
// column, with the leading dimension of packed_ld. `streaming` stores bypass the cache.
#ifndef SRC_OFFLOAD_COPY_H_
#define SRC_OFFLOAD_COPY_H_

#include "src/call/call.h"

// Reads only what the call references. The rest of a triangular block becomes zero.
void copy_pack(const struct call *call, const struct block *block, char *slot, bool streaming);

// block = beta block + slot, on its referenced part alone. With beta = 0, as for every vector, the
// block is not read.
void copy_commit(const struct call *call, const struct block *block, const char *slot,
                 struct scalar beta, bool streaming);

// The rows of a block's column `j` that its part takes in, counted from the block's first.
void copy_referenced_rows(const struct block *block, bool with_diagonal, int64_t j, int64_t *first,
                          int64_t *end);

#endif  // SRC_OFFLOAD_COPY_H_
