// Calls the installed library through its public symbols.
#ifndef TESTS_SUPPORT_BLAS_H_
#define TESTS_SUPPORT_BLAS_H_

#include <string>

#include "tests/support/oracle.h"

enum class Interface { kFortran, kFortranSpelledOut, kCblas };

// A symbol of lib/libswitchblas-preload.so, which the first use loads.
void *LibrarySymbol(const std::string &name);

template <typename Function>
Function *LibraryFunction(const std::string &name) {
  return reinterpret_cast<Function *>(LibrarySymbol(name));
}

// A row-major problem always goes through CBLAS.
void CallBlas(const Problem &problem, Interface interface = Interface::kFortran);

#endif  // TESTS_SUPPORT_BLAS_H_
