// What a call does about code that the running GPU has yet to load for its routine.
#ifndef SRC_ROUTE_LOADING_H_
#define SRC_ROUTE_LOADING_H_

#include "src/route/decision.h"

// To load cuSOLVER and a routine's code.
#define ROUTE_LOADING_SECONDS 0.1

// What a load of so many seconds takes beside the GPU's other users.
double route_with_delays(const struct route_facts *facts, double loading_seconds);

// What is left to load before the call can run by its plan.
double route_loading_seconds(const struct route_facts *facts, const struct call *call,
                             const struct plan *plan);

// Whether the call gains on the GPU although it first waits so long for code and for the start.
bool route_repays(const struct route_facts *facts, const struct route *route,
                  const struct call *call, double loading_seconds, double start_seconds);

// Lets in-house variants substitute for cuBLAS, or changes a route to the GPU into one to the CPU.
// Asks for the code in the background once that is worth it.
void route_loading(const struct route_facts *facts, const struct call *call, struct route *route);

#endif  // SRC_ROUTE_LOADING_H_
