// Calls that an exit turns from the GPU to the CPU. OpenBLAS's destructor unmaps the buffers of a
// call in progress, and CUDA's slow exit gives other threads the time to start one.
#ifndef SRC_RUNTIME_EXIT_GUARD_H_
#define SRC_RUNTIME_EXIT_GUARD_H_

// Bracket such a call. The library's destructor, which comes first, waits for those inside. After
// it, other threads wait here for the end of the process. Both waits are bounded.
void exit_guard_enter(void);
void exit_guard_leave(void);

#endif  // SRC_RUNTIME_EXIT_GUARD_H_
