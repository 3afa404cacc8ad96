// What holds for the whole process: its first call, the gates, the threads' choices, the summary.
#ifndef SRC_DISPATCH_PROCESS_H_
#define SRC_DISPATCH_PROCESS_H_

#include "src/cpu/cpu.h"

// What an entry point reads to forward a call at once. Writers are atomic, but readers use plain
// loads: around an atomic one, GCC reloads and stores all of a tail call's stack arguments.
struct gates {
  uint64_t below[ROUTINE_COUNT];  // The m n k under which it does. 0 until the first call.
  int forcing_threads;            // Threads that have forced the GPU; if any, no gate holds.
};
extern __attribute__((visibility("hidden"))) volatile struct gates process_gates;

static inline bool process_declines_at_once(int routine, uint64_t m, uint64_t n, uint64_t k) {
  bool below = m * n * k < process_gates.below[routine];
  bool unforced = process_gates.forcing_threads == 0;
  return below & unforced;  // Without a branch; see door_select.
}

// Does what the process's first BLAS call sets off. Returns the CPU library, or NULL.
const struct cpu_blas *process_prepare(void);

// Tells the summary of a call under the floor, of which it wants only so many.
void process_note_small_call(int routine);

// This thread's back end, or SETTING_UNSET. Setting it returns the previous one.
int process_thread_backend(void);
int process_set_thread_backend(int backend);

#endif  // SRC_DISPATCH_PROCESS_H_
