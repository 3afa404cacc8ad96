// Asks a loaded BLAS how it is called. Each question is safe under every answer.
#ifndef SRC_CPU_PROBE_H_
#define SRC_CPU_PROBE_H_

#include "src/cpu/cpu.h"

// 32 or 64; 0 if it cannot be told.
int probe_integer_bits(const struct cpu_blas *blas);

// Whether its Fortran functions return a float and a complex number as C's do, unlike f2c's.
bool probe_returns_as_c(const struct cpu_blas *blas);

// False if it lacks gemmt or, as OpenBLAS 0.3.26 does, takes the wrong triangle in row-major order.
bool probe_gemmt_is_right(const struct cpu_blas *blas);

#endif  // SRC_CPU_PROBE_H_
