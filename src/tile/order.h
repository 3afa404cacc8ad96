// The order of a call's tiles.
#ifndef SRC_TILE_ORDER_H_
#define SRC_TILE_ORDER_H_

#include "src/tile/cut.h"

// Tiles with the same `lane` must compute in the order given. Returns false to stop.
typedef bool tile_visitor(void *context, struct block region, int64_t lane);

// Visits every tile once. The CPU can finish the call after any prefix of this order.
bool tile_visit_all(const struct call *call, const struct cut *cut, tile_visitor *visit,
                    void *context);

#endif  // SRC_TILE_ORDER_H_
