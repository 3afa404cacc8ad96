// Adds entries to a schedule's lists. After memory has run out, these do nothing.
#ifndef SRC_TILE_TRANSFERS_H_
#define SRC_TILE_TRANSFERS_H_

#include "src/tile/schedule.h"

enum direction { UPWARD, DOWNWARD, DOWNWARD_FROM_THE_END };

// The size of transfer that suits a call.
int64_t transfers_usual_bytes(const struct call *call, int64_t slot_bytes);

// Cuts `whole` into transfers of about `bytes`. A level-3 block is cut into equal runs of columns.
// Any other is cut down to its triangle, and a column that is too long into runs of rows.
void transfers_add(struct schedule *schedule, const struct call *call, enum direction direction,
                   struct transfer whole, int64_t bytes);

void transfers_add_step(struct schedule *schedule, const struct step *step);

#endif  // SRC_TILE_TRANSFERS_H_
