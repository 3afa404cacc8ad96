// What the process's earlier calls tell the routing of later ones. Nothing here takes a lock.
#ifndef SRC_RUNTIME_HISTORY_H_
#define SRC_RUNTIME_HISTORY_H_

#include "src/route/decision.h"

// Sets those of the facts that come from here.
void history_read(int routine, double now, struct route_facts *facts);

// Credits a call that ran on the CPU for so long because the GPU was not yet worth considering or
// starting. Any other reason adds nothing.
void history_credit(const struct call *call, enum reason reason, double began, double seconds,
                    double missed_share);

// Notes so much arithmetic on in-house variants that substituted for cuBLAS.
void history_note_substitute(int routine, double seconds);

// Says that this thread is to read the profile. False if another has said so before.
bool history_claim_profile(void);

// Joins the GPUs' queue with so much work, and returns the seconds of work ahead. Leave it with the
// same amount.
double history_join_queue(double seconds);
void history_leave_queue(double seconds);

// Notes a routine's trip to the GPU, which is wasted if the CPU had to do the call after all.
void history_note_trip(int routine, bool was_wasted);
void history_note_skipped_call(int routine);

#endif  // SRC_RUNTIME_HISTORY_H_
