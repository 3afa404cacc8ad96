#ifndef SRC_BASE_THREAD_H_
#define SRC_BASE_THREAD_H_

#include <pthread.h>
#include <stdbool.h>

// Starts a named thread that takes none of the program's signals.
bool thread_start(pthread_t *thread, const char *name, void *(*body)(void *), void *argument);

#endif  // SRC_BASE_THREAD_H_
