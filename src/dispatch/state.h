#ifndef SRC_DISPATCH_STATE_H_
#define SRC_DISPATCH_STATE_H_

#include "src/cpu/cpu.h"
#include "src/dispatch/call_timer.h"
#include "src/route/timings.h"

// A call between dispatch_begin and dispatch_end.
struct dispatch {
  const struct cpu_blas *cpu;  // The caller sets these two, and the symbol in `outcome`.
  struct call call;
  struct outcome outcome;
  union element result;  // Of a function that is done.
  struct call_timer timer;
  double missed_share;  // Of the call's time, what a running GPU would have saved.
  double cpu_seconds;   // Predicted, if the call was sent to the GPU.
  // What the call's time is to be compared with, if `timed_from` is not 0.
  struct forecast forecast;
  double timed_from;
  bool is_guarded_from_exit;
};

#endif  // SRC_DISPATCH_STATE_H_
