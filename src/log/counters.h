// The process's running totals. Threads add to them without a lock.
#ifndef SRC_LOG_COUNTERS_H_
#define SRC_LOG_COUNTERS_H_

#include "src/log/summary.h"

// `backend` is the one that ran: CPU, CUBLAS or KERNEL.
void counters_add(int routine, enum backend backend, enum reason reason, struct totals more);

struct totals counters_read(int routine, enum backend backend, enum reason reason);

// `symbol` is the Fortran name of a routine that is not taken, and must stay valid.
void counters_add_untaken(const char *symbol, double seconds);

void counters_add_saving(double seconds);

// Adds all of the above.
void counters_read_all(struct summary *summary);

// For a forked child, which has made no call yet.
void counters_clear(void);

#endif  // SRC_LOG_COUNTERS_H_
