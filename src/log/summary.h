// Calls, time and work by routine, back end and reason, and the table that shows them.
#ifndef SRC_LOG_SUMMARY_H_
#define SRC_LOG_SUMMARY_H_

#include "src/plan/plan.h"
#include "src/plan/reason.h"

struct totals {
  uint64_t calls;
  double seconds, flops;
};

// Large: keep it off the stack.
struct tally {
  struct totals of[ROUTINE_COUNT][BACKEND_COUNT][REASON_COUNT];
};

struct tally_row {
  int routine;
  enum backend backend;
  enum reason reason;
  struct totals totals;
};

enum { TALLY_ROWS = ROUTINE_COUNT * BACKEND_COUNT * REASON_COUNT, TALLY_TEXT_BYTES = 128 << 10 };

void totals_add(struct totals *sum, struct totals more);
void tally_add(struct tally *tally, const struct tally_row *row);

// Row `index` of TALLY_ROWS, which has no calls unless some were counted.
struct tally_row tally_row(const struct tally *tally, int index);

// A table with the most time first, then why calls that were not small stayed on the CPU.
void tally_print(const struct tally *tally, struct text *text);

// Reads a row of that table, in place. False for any other line.
bool tally_parse_row(char *line, struct tally_row *row);

#endif  // SRC_LOG_SUMMARY_H_
