#include "src/resident/error_handler.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "src/base/message.h"

static refusal_handler *_Atomic current;

refusal_handler *refusal_set_handler(refusal_handler *handler) {
  return atomic_exchange(&current, handler);
}

void refusal_report(const char *symbol, const char *cause) {
  refusal_handler *handler = atomic_load(&current);
  if (handler) {
    handler(symbol, cause);
    return;
  }
  message_warn("%s has an operand in GPU memory and cannot be finished: %s; stopping the program",
               symbol, cause);
  fflush(NULL);
  abort();
}
