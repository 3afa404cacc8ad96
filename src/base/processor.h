// The few things that differ by processor: the floating-point mode and the spin hint.
#ifndef SRC_BASE_PROCESSOR_H_
#define SRC_BASE_PROCESSOR_H_

#include <stdint.h>

#if defined(__x86_64__)
#include <xmmintrin.h>

// Round to nearest, no traps, subnormal numbers kept.
#define FLOAT_MODE_DEFAULT 0x1f80
static inline uint64_t float_mode_get(void) { return _mm_getcsr(); }
static inline void float_mode_set(uint64_t mode) { _mm_setcsr((unsigned)mode); }
static inline void processor_relax(void) { _mm_pause(); }

#elif defined(__aarch64__)

#define FLOAT_MODE_DEFAULT 0
static inline uint64_t float_mode_get(void) {
  uint64_t mode;
  __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
  return mode;
}
static inline void float_mode_set(uint64_t mode) { __asm__ volatile("msr fpcr, %0" ::"r"(mode)); }
static inline void processor_relax(void) { __asm__ volatile("yield"); }

#else
#error "switchblas supports x86-64 and AArch64"
#endif

#endif  // SRC_BASE_PROCESSOR_H_
