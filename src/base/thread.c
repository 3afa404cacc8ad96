#include "src/base/thread.h"

#include <signal.h>

bool thread_start(pthread_t *thread, const char *name, void *(*body)(void *), void *argument) {
  // Faults stay deliverable: a program may protect its arrays and handle the fault itself.
  sigset_t blocked;
  sigset_t previous;
  sigfillset(&blocked);
  sigdelset(&blocked, SIGSEGV);
  sigdelset(&blocked, SIGBUS);
  pthread_sigmask(SIG_SETMASK, &blocked, &previous);
  bool started = pthread_create(thread, NULL, body, argument) == 0;
  pthread_sigmask(SIG_SETMASK, &previous, NULL);
  if (started) pthread_setname_np(*thread, name);
  return started;
}
