// Takes a call from an entry point to an engine.
#ifndef SRC_DISPATCH_DISPATCH_H_
#define SRC_DISPATCH_DISPATCH_H_

#include "src/dispatch/log.h"

// A call between dispatch_begin and dispatch_end.
struct dispatch {
  struct call call;
  struct outcome outcome;
  double began;
  double missed_share;  // Of the call's time, what a running GPU would have saved.
};

enum dispatch_result {
  DISPATCH_DONE,
  DISPATCH_FORWARD,         // Pass the original arguments to the CPU library, and nothing more.
  DISPATCH_FORWARD_AND_END  // Do that, then call dispatch_end.
};

// Decides the valid `dispatch->call` and, unless it is for the CPU as it stands, runs it.
enum dispatch_result dispatch_begin(struct dispatch *dispatch);
void dispatch_end(struct dispatch *dispatch);

// Starts the GPU and waits for it.
bool dispatch_start_gpu(void);

#endif  // SRC_DISPATCH_DISPATCH_H_
