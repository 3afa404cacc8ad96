#include "src/resident/error_handler.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "src/base/message.h"

static error_handler *_Atomic current;

error_handler *error_handler_set(error_handler *handler) {
  return atomic_exchange(&current, handler);
}

void error_handler_report(const char *symbol, const char *cause) {
  error_handler *handler = atomic_load(&current);
  if (handler) {
    handler(symbol, cause);
    return;
  }
  message_warn("%s has an operand in GPU memory and cannot be finished: %s; stopping the program",
               symbol, cause);
  fflush(NULL);
  abort();
}
