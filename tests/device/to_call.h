#ifndef TESTS_DEVICE_TO_CALL_H_
#define TESTS_DEVICE_TO_CALL_H_

#include "tests/support/oracle.h"

extern "C" {
#include "src/call/call_text.h"
}

// A column-major problem as the product's own value, on the problem's memory.
call ToCall(const Problem &problem);

// Reads a call as the command line does. Throws if it is not one.
call ToCall(const std::string &words);

#endif  // TESTS_DEVICE_TO_CALL_H_
