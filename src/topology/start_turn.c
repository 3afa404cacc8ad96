#include "src/topology/start_turn.h"

#include <unistd.h>

#include "src/base/clock.h"
#include "src/base/text.h"
#include "src/topology/claim.h"

// A start slows its rank, and ranks that wait for each other pay for that once in each round.
enum { STARTS_AT_ONCE = 4, MICROSECONDS_BETWEEN_TRIES = 4000 };

static const double longest_wait_seconds = 10;  // Whoever has a turn may be stopped.

int start_turn_await(const char *plugin, const atomic_bool *gives_up) {
  char subject[CLAIM_SUBJECT_CAPACITY];
  text_format(subject, sizeof subject, "start-%08x", text_hash(plugin));
  double end = clock_seconds() + longest_wait_seconds;
  for (;;) {
    int turn = claim_take_first(subject, STARTS_AT_ONCE);
    if (turn != CLAIM_IS_TAKEN || atomic_load(gives_up) || clock_seconds() > end) return turn;
    usleep(MICROSECONDS_BETWEEN_TRIES);
  }
}

void start_turn_end(int turn) { claim_release(turn); }
