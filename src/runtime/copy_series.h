// Notices a series of strided copies with next to nothing between them, which alone repays waking
// threads, and shares those out. It pauses if the threads hold the caller up, as on a full node.
#ifndef SRC_RUNTIME_COPY_SERIES_H_
#define SRC_RUNTIME_COPY_SERIES_H_

#include "src/call/call.h"

// Runs the copy and estimates what the sharing saved, or returns false to leave it to the CPU
// library.
bool copy_series_run(const struct call *call, int threads, double *saved_seconds);

// Notes the end of such a copy, whoever ran it.
void copy_series_note(double began, double ended);

#endif  // SRC_RUNTIME_COPY_SERIES_H_
