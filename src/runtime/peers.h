// The node's other processes that want a GPU, whether or not a launcher started them.
#ifndef SRC_RUNTIME_PEERS_H_
#define SRC_RUNTIME_PEERS_H_

#include <stdbool.h>

// Shows them that this process has work for a GPU. That lapses after a few seconds, so that an idle
// process takes nothing from the others. Most calls of it only read the clock.
void peers_announce(void);

// Announces and counts now. A process that expects others, and has only just announced itself for
// the first time, gives them a moment to arrive.
void peers_count_afresh(bool expects_others);

// How many processes showed that lately, this one included, as of its own latest announcement.
int peers_count(void);

// For a forked child.
void peers_disown(void);

#endif  // SRC_RUNTIME_PEERS_H_
