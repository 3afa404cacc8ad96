#include "tests/support/blas.h"

#include <dlfcn.h>

#include <map>
#include <stdexcept>

#include "tests/support/installation.h"

namespace {

template <typename... Arguments>
void Invoke(void *function, Arguments... arguments) {
  reinterpret_cast<void (*)(Arguments...)>(function)(arguments...);
}

// Passes the family's arguments in order. `Passing` says how each kind is passed.
template <typename Passing, typename Alpha, typename Beta>
void CallFamily(const Problem &problem, Passing pass, Alpha alpha, Beta beta) {
  const Case &call = problem.call;
  const int sizes[] = {call.m,
                       call.n,
                       call.k,
                       static_cast<int>(problem.a.ld),
                       static_cast<int>(problem.b.ld),
                       static_cast<int>(problem.c.ld)};
  auto m = pass.Size(sizes[0]), n = pass.Size(sizes[1]), k = pass.Size(sizes[2]);
  auto lda = pass.Size(sizes[3]), ldb = pass.Size(sizes[4]), ldc = pass.Size(sizes[5]);
  auto side = pass.Flag("side", call.side), uplo = pass.Flag("uplo", call.uplo);
  auto transa = pass.Flag("trans", call.transa), transb = pass.Flag("trans", call.transb);
  auto diag = pass.Flag("diag", call.diag);
  char *a = problem.a.data, *b = problem.b.data, *c = problem.c.data;
  if (call.family() == "gemm") {
    pass.Call(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  } else if (call.is_triangular()) {
    pass.Call(side, uplo, transa, diag, m, n, alpha, a, lda, c, ldc);
  } else if (call.has_side()) {
    pass.Call(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
  } else if (call.has_b()) {
    pass.Call(uplo, transa, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  } else {
    pass.Call(uplo, transa, n, k, alpha, a, lda, beta, c, ldc);
  }
}

struct Spelling {
  const char *letter, *word;
  int cblas;
};

const Spelling &Spell(const std::string &flag, char letter) {
  static const std::map<std::string, Spelling> spellings = {
      {"sideL", {"L", "left", 141}},          {"sideR", {"R", "right", 142}},
      {"uploU", {"U", "upper", 121}},         {"uploL", {"L", "lower", 122}},
      {"transN", {"N", "no transpose", 111}}, {"transT", {"T", "transpose", 112}},
      {"transC", {"C", "conjugate", 113}},    {"diagN", {"N", "non-unit", 131}},
      {"diagU", {"U", "unit", 132}}};
  return spellings.at(flag + letter);
}

// As C programs do, this leaves out the hidden string lengths.
struct FortranPassing {
  void *function;
  bool spelled_out;
  static const int *Size(const int &size) { return &size; }
  const char *Flag(const char *flag, char letter) const {
    return spelled_out ? Spell(flag, letter).word : Spell(flag, letter).letter;
  }
  template <typename... Arguments>
  void Call(Arguments... arguments) const {
    Invoke(function, arguments...);
  }
};

struct CblasPassing {
  void *function;
  int layout;
  static int Size(int size) { return size; }
  static int Flag(const char *flag, char letter) { return Spell(flag, letter).cblas; }
  template <typename... Arguments>
  void Call(Arguments... arguments) const {
    Invoke(function, layout, arguments...);
  }
};

template <typename Real>
void CallIn(const Problem &problem, Interface interface) {
  const Case &call = problem.call;
  const std::complex<Real> alpha(call.alpha), beta(call.beta);
  if (interface != Interface::kCblas && !call.row_major) {
    FortranPassing pass = {LibrarySymbol(call.routine + "_"), interface != Interface::kFortran};
    CallFamily(problem, pass, &alpha, &beta);
    return;
  }
  CblasPassing pass = {LibrarySymbol("cblas_" + call.routine), call.row_major ? 101 : 102};
  if (!call.is_complex() || call.family() == "herk") {
    CallFamily(problem, pass, alpha.real(), beta.real());
  } else if (call.family() == "her2k") {
    CallFamily(problem, pass, &alpha, beta.real());
  } else {
    CallFamily(problem, pass, &alpha, &beta);
  }
}

}  // namespace

void *LibrarySymbol(const std::string &name) {
  static void *const library = dlopen(Installed("lib/libswitchblas-preload.so").c_str(), RTLD_NOW);
  void *symbol = library ? dlsym(library, name.c_str()) : nullptr;
  if (!symbol) throw std::runtime_error("the library has no " + name);
  return symbol;
}

void CallBlas(const Problem &problem, Interface interface) {
  const char precision = problem.call.precision();
  (precision == 's' || precision == 'c' ? CallIn<float> : CallIn<double>)(problem, interface);
}
