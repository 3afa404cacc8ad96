// When a call of LAPACK that the profile gives to the GPU should go there now. Unlike level 3, it
// cannot begin on the CPU and change over, and a matrix may turn out not to suit the GPU.
#ifndef SRC_DISPATCH_SOLVER_H_
#define SRC_DISPATCH_SOLVER_H_

#include "src/route/route.h"

// Waits for the GPU to start if this call alone repays that. False, with the reason, if the call
// is better left on the CPU although the GPU is ready.
bool solver_admits(const struct route *route, const struct call *call,
                   const struct profile *profile, enum reason *reason);

void solver_note_unsuited(const struct call *call);

#endif  // SRC_DISPATCH_SOLVER_H_
