// Asks the library's own decision about a call, and puts the answer into words.
#ifndef TOOLS_CLI_EXPLAIN_ANSWER_H_
#define TOOLS_CLI_EXPLAIN_ANSWER_H_

#include "src/route/route.h"
#include "tools/cli/cli.h"

struct question {
  const struct found_profile *found;
  const struct profile *profile_before_start;  // The same, unless that is an estimate.
  int threads;
  struct sharing sharing;
  bool resident;
  bool has_gpu;   // Taken on trust when the user names the profile.
  bool may_open;  // The GPU is this node's, so its memory and its solver can be asked.
  bool cannot_open;
  struct gpu gpu;  // With no device until it has been opened.
};

// What the call would do if it were the process's first.
enum first_call { FIRST_CALL_WAITS, FIRST_CALL_STARTS, FIRST_CALL_STAYS };

struct answer {
  struct route route;   // In a process whose GPU is running.
  const char *backend;  // NULL where the call can run nowhere.
  char why[512];
  char rule[256];
  const char *variant;  // NULL for cuBLAS.
  char about[256];      // The variant, in words.
  struct call tile;     // For its sizes.
  enum first_call first_call;
  double start_seconds;      // That the GPU must have been able to save, for FIRST_CALL_STAYS.
  double least_run_seconds;  // That the program must have had work for it by then.
};

// Opens this node's GPU, if that has not been tried. Sets `cannot_open` if it fails.
void question_open_gpu(struct question *question);

struct answer answer_for(struct question *question, const struct call *call);

#endif  // TOOLS_CLI_EXPLAIN_ANSWER_H_
