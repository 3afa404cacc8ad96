// When a call of LAPACK that the profile gives to the GPU should go there now. Unlike level 3, it
// cannot begin on the CPU and change over, and a matrix may turn out not to suit the GPU.
#ifndef SRC_ROUTE_LAPACK_H_
#define SRC_ROUTE_LAPACK_H_

#include "src/route/decision.h"

// Changes a route to the GPU into a wait for the start, if this call alone repays that, or into
// one to the CPU although the GPU is ready.
void route_lapack(const struct route_facts *facts, const struct call *call, struct route *route);

// The longer the call is about to wait, the closer a look at its data is worth.
enum screening route_screening(const struct route_facts *facts, const struct call *call,
                               const struct route *route);

// How many calls of a routine stay on the CPU after so many wasted trips to the GPU in a row.
int route_calls_to_skip(int wasted_trips);

#endif  // SRC_ROUTE_LAPACK_H_
