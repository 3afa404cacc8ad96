// SWITCHBLAS_LOG's two outputs. Each is one write, so processes can share a file.
#ifndef SRC_DISPATCH_LOG_H_
#define SRC_DISPATCH_LOG_H_

#include "src/dispatch/reason.h"
#include "src/plan/plan.h"

// How a call went.
struct outcome {
  enum backend backend;  // A GPU engine if it computed any part.
  enum reason reason;
  double gpu_share;
  double seconds;
};

void log_call(const struct call *call, const struct outcome *outcome, int threads);

// Writes nothing if the process made no level-3 call.
void log_summary(void);

#endif  // SRC_DISPATCH_LOG_H_
