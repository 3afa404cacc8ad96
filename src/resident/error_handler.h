// Reports a call that cannot be finished, because it has operands that the CPU cannot reach.
#ifndef SRC_RESIDENT_ERROR_HANDLER_H_
#define SRC_RESIDENT_ERROR_HANDLER_H_

typedef void error_handler(const char *symbol, const char *cause);

// Returns the previous one. With NULL, a report prints the cause and aborts.
error_handler *error_handler_set(error_handler *handler);

void error_handler_report(const char *symbol, const char *cause);

#endif  // SRC_RESIDENT_ERROR_HANDLER_H_
