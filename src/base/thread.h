#ifndef SRC_BASE_THREAD_H_
#define SRC_BASE_THREAD_H_

#include <pthread.h>
#include <signal.h>
#include <stdbool.h>

// The initial-exec model needs no help from the loader, so the library needs libc alone.
#define THREAD_LOCAL _Thread_local __attribute__((tls_model("initial-exec")))

// What keeps a thread from being torn out of the pipeline, whose state is on its stack: a signal
// handler that jumps or exits, or a cancellation. Both take effect afterwards.
struct blocked_interrupts {
  sigset_t signals;
  int cancellation;
};

void thread_block_interrupts(struct blocked_interrupts *interrupts);
void thread_restore_interrupts(const struct blocked_interrupts *interrupts);

// Starts a named thread that takes none of the program's signals.
bool thread_start(pthread_t *thread, const char *name, void *(*body)(void *), void *argument);

#endif  // SRC_BASE_THREAD_H_
