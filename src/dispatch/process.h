// What holds for the whole process: its first call, the gates, the threads' choices, the summary.
#ifndef SRC_DISPATCH_PROCESS_H_
#define SRC_DISPATCH_PROCESS_H_

#include "src/cpu/cpu.h"

// What an entry point reads to forward a call at once. Writers are atomic, but readers use plain
// loads: around an atomic one, GCC reloads and stores all of a tail call's stack arguments.
struct gates {
  uint64_t below[ROUTINE_COUNT];  // The call_volume under which it does. 0 until the first call.
  // Threads that have forced the GPU, plus GATES_CHECK_POINTERS. Unless it is 0, no gate holds.
  unsigned obstacles;
};
enum { GATES_CHECK_POINTERS = 1 << 30 };  // Also set until the settings have been read.
extern __attribute__((visibility("hidden"))) volatile struct gates process_gates;

// A product that overflows is of a call that could not exist, which the CPU library may as well
// get.
static inline bool process_declines_at_once(int routine, uint64_t m, uint64_t n, uint64_t k) {
  bool below = m * n * k < process_gates.below[routine];
  bool unhindered = process_gates.obstacles == 0;
  return below & unhindered;  // Without a branch; see door_select.
}

static inline bool process_trusts_pointers_at_once(void) {
  return !(process_gates.obstacles & GATES_CHECK_POINTERS);
}

static inline bool process_checks_pointers(void) {
  return __atomic_load_n(&process_gates.obstacles, __ATOMIC_RELAXED) & GATES_CHECK_POINTERS;
}

// Whether an entry point would have declined a call on host memory, but for other threads and for
// POINTERS.
bool process_declines(const struct call *call);

// Does what the process's first BLAS call sets off. Returns the spelling's CPU library, or NULL.
const struct cpu_blas *process_prepare(enum spelling spelling);

// Has the entry points forward all calls of a routine of level 1 or 2 that the profile rules out,
// unless a log wants them.
void process_rule_out(int routine);

// Returns the previous choice.
bool process_set_pointer_checks(bool checks);

// Tells the summary of a call under the floor, of which it wants only so many.
void process_note_small_call(int routine);

// This thread's back end, or SETTING_UNSET. Setting it returns the previous one.
int process_thread_backend(void);
int process_set_thread_backend(int backend);

#endif  // SRC_DISPATCH_PROCESS_H_
