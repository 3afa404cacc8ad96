// What `switchblas tune` shows: progress on standard error, and the result on standard output.
#ifndef TOOLS_CLI_TUNE_OUTPUT_H_
#define TOOLS_CLI_TUNE_OUTPUT_H_

#include "tuner/steps/tuning.h"

struct progress {
  double began, shown_at;
  char step[64];
};

// `context` is a struct progress. Rewrites one line on a terminal; elsewhere prints a line for each
// step and each ten seconds.
void progress_show(void *context, const char *step, double seconds_left);
void progress_end(void);

void tune_print_result(const struct tuning *tuning, const char *path, bool refined, bool json);

void tune_print_skipped(const char *path, bool left_to_first_rank, bool json);

#endif  // TOOLS_CLI_TUNE_OUTPUT_H_
