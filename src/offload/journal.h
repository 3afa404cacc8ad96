// Host copies of the inputs that a download overwrites, for a call that the CPU could not resume.
#ifndef SRC_OFFLOAD_JOURNAL_H_
#define SRC_OFFLOAD_JOURNAL_H_

#include "src/tile/schedule.h"

struct journal {
  char *data;
  int64_t bytes;
};

// Gives each of the schedule's saves a place: in the caller's own workspace as far as that goes,
// and then in the journal. False if the process's limits leave no room.
bool journal_open(struct journal *journal, const struct call *call, struct schedule *schedule);

// Puts back what was saved.
void journal_restore(const struct call *call, const struct schedule *schedule);

// Ends a call's use. Frees the memory, unless it is so little that the next call may have it.
void journal_close(struct journal *journal);
void journal_release(struct journal *journal);

#endif  // SRC_OFFLOAD_JOURNAL_H_
