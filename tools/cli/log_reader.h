// Reads what SWITCHBLAS_LOG wrote, also from among a program's other output.
#ifndef TOOLS_CLI_LOG_READER_H_
#define TOOLS_CLI_LOG_READER_H_

#include "src/log/summary.h"

struct log_entry {
  struct summary_row row;
  bool is_call;  // A line of LOG=calls, which alone has the members below; else a summary's row.
  struct call call;
  int threads;
};

// Visits each entry of the file, or of standard input for "-". Warns about damaged entries, and
// exits if the file cannot be read. Returns how many it visited.
int64_t log_read(const char *path, void (*visit)(void *context, const struct log_entry *entry),
                 void *context);

#endif  // TOOLS_CLI_LOG_READER_H_
