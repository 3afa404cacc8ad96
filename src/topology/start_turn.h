// Lets a node's processes start their GPUs a few at a time. The driver serves them one after
// another anyway, and a process cannot exit in the middle of its start, though it can while it
// waits.
#ifndef SRC_TOPOLOGY_START_TURN_H_
#define SRC_TOPOLOGY_START_TURN_H_

#include <stdatomic.h>

// Waits among the users of a plugin, which is "" for the installed one, unless `gives_up` is or
// becomes set. Returns what start_turn_end needs.
int start_turn_await(const char *plugin, const atomic_bool *gives_up);
void start_turn_end(int turn);

#endif  // SRC_TOPOLOGY_START_TURN_H_
