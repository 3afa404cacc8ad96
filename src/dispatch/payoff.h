// When the GPU's fixed costs pay off: reading the profile, starting CUDA, waiting for a turn.
#ifndef SRC_DISPATCH_PAYOFF_H_
#define SRC_DISPATCH_PAYOFF_H_

#include "src/log/log.h"
#include "src/profile/search.h"
#include "src/route/route.h"

// The profile; or NULL while it is not `needed` and reading it would cost more than it could gain.
const struct found_profile *payoff_profile(const struct call *call, bool needed);

// The profile's prediction, or a guess where it has no costs.
double payoff_cpu_seconds(const struct route *route, const struct call *call);

// What the GPU must have been able to save before it is started.
double payoff_start_seconds(const struct route *route, const struct profile *profile);

// Starts the GPU once the time that it would have saved, this call included, covers its start.
// Returns the share of this call's time that it would save.
double payoff_consider_start(const struct route *route, const struct call *call,
                             const struct profile *profile);

// Credits a finished call that ran on the CPU because the GPU was not yet worth considering or
// starting.
void payoff_credit(const struct call *call, const struct outcome *outcome, double missed_share);

// Joins the GPU's queue, and says whether staying in it beats the CPU. Leave it in either case.
bool payoff_join_queue(const struct route *route);
void payoff_leave_queue(const struct route *route);

#endif  // SRC_DISPATCH_PAYOFF_H_
