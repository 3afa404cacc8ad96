#ifndef SRC_BASE_THREAD_H_
#define SRC_BASE_THREAD_H_

#include <pthread.h>
#include <signal.h>
#include <stdbool.h>

// The initial-exec model needs no help from the loader, so the library needs libc alone.
#define THREAD_LOCAL _Thread_local __attribute__((tls_model("initial-exec")))

// Blocks the program's signals on this thread.
void thread_block_signals(sigset_t *previous);

// Starts a named thread that takes none of the program's signals.
bool thread_start(pthread_t *thread, const char *name, void *(*body)(void *), void *argument);

#endif  // SRC_BASE_THREAD_H_
