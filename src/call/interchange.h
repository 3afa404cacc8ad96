#ifndef SRC_CALL_INTERCHANGE_H_
#define SRC_CALL_INTERCHANGE_H_

#include "src/call/view.h"

// LAPACK's laswp, on bound views in host memory. `pivots` may be a later part of all the pivots,
// and `matrix` has all the rows.
void interchange_rows(const struct view *matrix, const struct view *pivots, bool undoes);

#endif  // SRC_CALL_INTERCHANGE_H_
