// Level-3 problems with known answers, from the routines' definitions. Shares no code with the
// product. The data are small integers, so that every correct engine gives the same bits; only a
// solve gets a tolerance.
#ifndef TESTS_SUPPORT_ORACLE_H_
#define TESTS_SUPPORT_ORACLE_H_

#include <gtest/gtest.h>

#include <complex>
#include <cstdint>
#include <string>
#include <vector>

using Number = std::complex<double>;

// A call as its caller writes it.
struct Case {
  std::string routine;
  int m = 0, n = 0, k = 0;
  char side = 'L', uplo = 'L', transa = 'N', transb = 'N', diag = 'N';
  Number alpha = 1, beta = 1;
  bool row_major = false;
  int padding = 3;  // Between the lines of each matrix; it holds NaN.
  unsigned seed = 1;

  char precision() const { return routine[0]; }
  std::string family() const { return routine.substr(1); }
  bool is_complex() const { return precision() == 'c' || precision() == 'z'; }
  bool is_hermitian() const { return routine[1] == 'h'; }
  bool is_triangular() const { return routine[1] == 't'; }
  bool is_rank_update() const { return routine.back() == 'k'; }
  bool has_side() const { return !is_rank_update() && family() != "gemm"; }
  bool has_b() const { return !is_rank_update() || family().size() == 5; }
};

std::ostream &operator<<(std::ostream &stream, const Case &call);

const std::vector<std::string> &AllRoutines();

// Every valid combination of the routine's flags, with a general alpha and beta.
std::vector<Case> AllFlags(const std::string &routine, int m, int n, int k);

// A view of a stored matrix.
struct Matrix {
  char precision = 'd';
  int64_t rows = 0, columns = 0, ld = 1;
  bool row_major = false;
  char *data = nullptr;

  size_t element_bytes() const;
  size_t span_bytes() const;  // From the first element to the last.
  char *address(int64_t row, int64_t column) const;
  Number get(int64_t row, int64_t column) const;
  void set(int64_t row, int64_t column, Number value) const;
};

// Operands for a case, with NaN wherever the routine must not look, and junk in the imaginary
// part of a Hermitian diagonal. For trmm and trsm, `c` is the operand B and `b` is empty.
class Problem {
 public:
  explicit Problem(const Case &described);
  Problem(const Problem &) = delete;
  Problem &operator=(const Problem &) = delete;

  // Takes the operands as they now are for the input, and works out the answer.
  void Expect();

  // Whether the output holds the answer, and nothing else in the problem's own storage changed.
  testing::AssertionResult Check() const;

  // Moves an operand's elements to other storage, whose padding Check does not watch.
  static void Relocate(Matrix &matrix, void *data, int64_t ld);

  const Case call;
  Matrix a, b, c;

 private:
  using Dense = std::vector<Number>;  // Column-major and tight.

  bool InOutput(int64_t row, int64_t column) const;
  void Fill();
  void PlantSolution();
  Dense Product() const;
  Dense Square() const;

  std::vector<char> storage_[3], before_[3];
  Dense answer_;
};

#endif  // TESTS_SUPPORT_ORACLE_H_
