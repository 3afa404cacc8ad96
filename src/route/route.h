// The only place that chooses between the CPU and the GPU. It is pure: the same facts give the
// same answer, in a program and in `switchblas explain`.
#ifndef SRC_ROUTE_ROUTE_H_
#define SRC_ROUTE_ROUTE_H_

#include "src/route/by_settings.h"

struct route route_decide(const struct route_facts *facts, const struct call *call);

// The same, for a caller that has route_by_settings's answer already.
struct route route_decide_rest(const struct route_facts *facts, const struct call *call,
                               const struct route *by_settings);

// Fills in `route->choice` from the facts' profile. route_decide does so wherever it needs one.
void route_predict(const struct route_facts *facts, const struct call *call, struct route *route);

// The last stage of ROUTE_GPU: whether the call still gains behind so much work for so many GPUs.
bool route_accepts_queue(const struct route *route, double seconds_ahead, int gpus);

#endif  // SRC_ROUTE_ROUTE_H_
