// Reports a call that cannot be finished, because it has operands that the CPU cannot reach.
#ifndef SRC_RESIDENT_ERROR_HANDLER_H_
#define SRC_RESIDENT_ERROR_HANDLER_H_

typedef void refusal_handler(const char *symbol, const char *cause);

// Returns the previous one. With NULL, a report prints the cause and aborts.
refusal_handler *refusal_set_handler(refusal_handler *handler);

void refusal_report(const char *symbol, const char *cause);

#endif  // SRC_RESIDENT_ERROR_HANDLER_H_
