// When the GPU's fixed costs pay off: reading the profile, and starting CUDA.
#ifndef SRC_ROUTE_START_COST_H_
#define SRC_ROUTE_START_COST_H_

#include "src/route/decision.h"

// Whether this call is the one to read the profile.
bool start_cost_repays_profile(const struct route_facts *facts, const struct route *route,
                               const struct call *call);

// The profile's prediction, or a guess where it has no costs.
double start_cost_cpu_seconds(const struct route_facts *facts, const struct route *route,
                              const struct call *call);

// What the GPU must have been able to save before a young process starts it.
double start_cost_seconds(const struct route_facts *facts);

// How long the program must have had work for the GPU by then; 0 unless it shares one.
double start_cost_least_run_seconds(const struct route_facts *facts);

// Whether both hold once this call is over, which takes so long and could have saved so much.
bool start_cost_is_earned(const struct route_facts *facts, double cpu_seconds,
                          double saved_seconds);

#endif  // SRC_ROUTE_START_COST_H_
