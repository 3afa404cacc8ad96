// A call as strips of its output that depend on nothing but the inputs, with about equal work in
// each.
#ifndef SRC_TILE_STRIP_H_
#define SRC_TILE_STRIP_H_

#include "src/call/call.h"

enum { STRIP_MOST_CALLS = 3 };

// How many strips a call has, if they are to be `width` wide on average.
int strip_count(const struct call *call, int64_t width);

// Strips `first` up to `end`, of `count`, as calls on the whole call's memory, to be run in order.
// Returns how many, which may be 0. All the strips together are the call itself.
int strip_calls(const struct call *call, int count, int first, int end,
                struct call calls[STRIP_MOST_CALLS]);

#endif  // SRC_TILE_STRIP_H_
