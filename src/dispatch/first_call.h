// What a process's first BLAS call sets off: the gates, an eager start, and the summary at exit.
#ifndef SRC_DISPATCH_FIRST_CALL_H_
#define SRC_DISPATCH_FIRST_CALL_H_

#include "src/cpu/cpu.h"

// `cpu` serves that call, and may be NULL. Later calls return at once.
void first_call_prepare(const struct cpu_blas *cpu);

#endif  // SRC_DISPATCH_FIRST_CALL_H_
