#ifndef SRC_BASE_PROCESS_AGE_H_
#define SRC_BASE_PROCESS_AGE_H_

// How long the process had had the library at that reading of clock_seconds. A forked child counts
// from the fork.
double process_age_at(double seconds);

#endif  // SRC_BASE_PROCESS_AGE_H_
