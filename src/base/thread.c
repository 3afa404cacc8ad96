#include "src/base/thread.h"

void thread_block_signals(sigset_t *previous) {
  // Faults stay deliverable: a program may protect its arrays and handle the fault itself.
  sigset_t blocked;
  sigfillset(&blocked);
  sigdelset(&blocked, SIGSEGV);
  sigdelset(&blocked, SIGBUS);
  pthread_sigmask(SIG_BLOCK, &blocked, previous);
}

bool thread_start(pthread_t *thread, const char *name, void *(*body)(void *), void *argument) {
  sigset_t previous;
  thread_block_signals(&previous);
  bool started = pthread_create(thread, NULL, body, argument) == 0;
  pthread_sigmask(SIG_SETMASK, &previous, NULL);
  if (started) pthread_setname_np(*thread, name);
  return started;
}
