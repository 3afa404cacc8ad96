// The process's timings of its own calls, and of the GPU's round trip. Nothing here waits.
#ifndef SRC_RUNTIME_LIVE_TIMINGS_H_
#define SRC_RUNTIME_LIVE_TIMINGS_H_

#include "src/route/decision.h"

// Sets those of the facts that come from here.
void live_timings_read(const struct call *call, double now, struct route_facts *facts);

// timings_note, for the call's kind. It is dropped if another thread is noting one of that kind.
void live_timings_note(const struct call *call, const struct forecast *forecast,
                       enum processor ran_on, double seconds);

void live_timings_note_round_trip(double seconds, double now);

#endif  // SRC_RUNTIME_LIVE_TIMINGS_H_
