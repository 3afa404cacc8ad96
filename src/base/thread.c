#include "src/base/thread.h"

static void block_signals(sigset_t *previous) {
  // Faults stay deliverable: a program may protect its arrays and handle the fault itself.
  sigset_t blocked;
  sigfillset(&blocked);
  sigdelset(&blocked, SIGSEGV);
  sigdelset(&blocked, SIGBUS);
  pthread_sigmask(SIG_BLOCK, &blocked, previous);
}

bool thread_start(pthread_t *thread, const char *name, void *(*body)(void *), void *argument) {
  sigset_t previous;
  block_signals(&previous);
  bool started = pthread_create(thread, NULL, body, argument) == 0;
  pthread_sigmask(SIG_SETMASK, &previous, NULL);
  if (started) pthread_setname_np(*thread, name);
  return started;
}

void thread_take_shelter(struct shelter *shelter) {
  block_signals(&shelter->signals);
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &shelter->cancellation);
}

void thread_leave_shelter(const struct shelter *shelter) {
  pthread_setcancelstate(shelter->cancellation, NULL);
  pthread_sigmask(SIG_SETMASK, &shelter->signals, NULL);
}
