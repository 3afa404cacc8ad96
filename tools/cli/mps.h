// A private daemon of NVIDIA's Multi-Process Service, for this process's children.
#ifndef TOOLS_CLI_MPS_H_
#define TOOLS_CLI_MPS_H_

#include <sys/types.h>

#include "src/base/error.h"

// A process of its own stops the daemon, so that it does not outlive this one, however that ends.
struct mps {
  pid_t keeper;
  int keeper_input;  // Closing it stops the daemon.
  char folder[96];   // Of its sockets, whose paths must be short.
};

bool mps_start(struct mps *mps, struct error *error);

// Changes this process's environment, so that CUDA will use the daemon. It is for a child.
void mps_join(const struct mps *mps);

// Waits for the daemon's end, or for some seconds if processes still use it.
void mps_stop(const struct mps *mps);

#endif  // TOOLS_CLI_MPS_H_
