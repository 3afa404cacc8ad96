// Which CPU library serves a caller. Each is found on first use and then kept. Nothing here takes a
// lock, because a caller may be a constructor that holds the loader's.
#ifndef SRC_BINDING_BINDING_H_
#define SRC_BINDING_BINDING_H_

#include "src/cpu/cpu.h"

// NULL, after one message, if no CPU BLAS serves that spelling.
const struct cpu_blas *binding_cpu_for(enum spelling spelling);

// The one that was found first, which stands for the node's; the plain one if none has been.
const struct cpu_blas *binding_first_cpu(void);

#endif  // SRC_BINDING_BINDING_H_
