// Lets what the process has measured outrank the profile.
#ifndef SRC_ROUTE_CORRECTION_H_
#define SRC_ROUTE_CORRECTION_H_

#include "src/route/decision.h"

// A round trip is not awaited for longer, and one within the second figure met nobody.
#define ROUTE_LONGEST_ROUND_TRIP_SECONDS 0.005
#define ROUTE_IDLE_ROUND_TRIP_SECONDS 100e-6

// What each wait for the GPU loses to its other users.
double route_delay_seconds(const struct route_facts *facts);

// Corrects the times in `route->choice`, and its verdict. Sets the forecast.
void route_correct(const struct route_facts *facts, const struct call *call, struct route *route);

// Whether the GPU has not begun to start, and has not been looked at lately.
bool route_may_estimate_round_trip(const struct route_facts *facts);

// Whether the corrected route is worth a new look at how busy the GPU is.
bool route_needs_round_trip(const struct route_facts *facts, const struct call *call,
                            const struct route *route);

#endif  // SRC_ROUTE_CORRECTION_H_
