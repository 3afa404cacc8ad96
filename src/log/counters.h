// The process's running totals. Threads add to them without a lock.
#ifndef SRC_LOG_COUNTERS_H_
#define SRC_LOG_COUNTERS_H_

#include "src/log/summary.h"

// `backend` is the one that ran: CPU, CUBLAS or KERNEL.
void counters_add(int routine, enum backend backend, enum reason reason, struct totals more);

struct totals counters_read(int routine, enum backend backend, enum reason reason);

// For a forked child, which has made no call yet.
void counters_clear(void);

#endif  // SRC_LOG_COUNTERS_H_
