// The node's other processes that want a GPU, whether or not a launcher started them.
#ifndef SRC_RUNTIME_PEERS_H_
#define SRC_RUNTIME_PEERS_H_

#include <stdatomic.h>
#include <stdbool.h>

// Shows them that this process has work for a GPU. That lapses after a few seconds, so that an idle
// process takes nothing from the others. Most calls of it only read the clock.
void peers_announce(void);

// How many processes showed that lately, this one included, as of its own latest announcement.
int peers_count(void);

// The driver starts one process at a time anyway, and an exit must wait for a start that has begun.
// So processes begin theirs in turn. Returns what peers_end_start needs, early if `gives_up` is
// set.
int peers_wait_to_start(const atomic_bool *gives_up);
void peers_end_start(int turn);

// For a forked child.
void peers_disown(void);

#endif  // SRC_RUNTIME_PEERS_H_
