// gemmt as gemms, for an engine that lacks it.
#ifndef SRC_CALL_TRIANGLE_H_
#define SRC_CALL_TRIANGLE_H_

#include "src/call/call.h"

// Visits gemms that are clear of the diagonal, and gemmts on it of at most `leaf_order`. Stops, and
// returns false, when `visit` does.
bool triangle_visit(const struct call *call, int64_t leaf_order,
                    bool (*visit)(void *context, const struct call *piece), void *context);

#endif  // SRC_CALL_TRIANGLE_H_
