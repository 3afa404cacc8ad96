// Matrices in any of LAPACK's four precisions, and seeded numbers to fill them.
#ifndef TESTS_HARD_INPUTS_MATRIX_H_
#define TESTS_HARD_INPUTS_MATRIX_H_

#include <complex>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <memory>

namespace hard_inputs {

using Number = std::complex<double>;
using Entries = std::function<Number(int row, int column)>;

inline bool IsComplex(char precision) { return precision == 'c' || precision == 'z'; }
inline bool IsSingle(char precision) { return precision == 's' || precision == 'c'; }
inline char RealOf(char precision) { return IsSingle(precision) ? 's' : 'd'; }
inline double Epsilon(char precision) { return IsSingle(precision) ? 0x1p-23 : 0x1p-52; }

// In [0, 1), and a function of its arguments alone, so that threads can share a matrix.
inline double Uniform(uint64_t seed, uint64_t row, uint64_t column = 0) {
  uint64_t bits = (seed + 1) * 0x9e3779b97f4a7c15U ^ (row << 32 | column);
  for (int round = 0; round < 3; round++) bits = (bits ^ bits >> 32) * 0xd1342543de82ef95U;
  return static_cast<double>(static_cast<int64_t>(bits >> 11)) * 0x1p-53;
}

// Column-major and tight.
class Matrix {
 public:
  Matrix() = default;
  // The elements are not set, so that unused workspace takes no memory.
  Matrix(char precision, int rows, int columns);
  // Rounds the entries, and drops the imaginary parts in a real precision.
  Matrix(char precision, int rows, int columns, const Entries &entries);

  Matrix Copy() const;
  // With NaN outside the triangle 'L' or 'U'.
  Matrix CopyTriangle(char uplo) const;

  char precision() const { return precision_; }
  int rows() const { return rows_; }
  int columns() const { return columns_; }
  void *data() const { return data_.get(); }

  // Calls `use` with a pointer of the elements' own type to the top of a column.
  template <typename Use>
  auto WithColumn(int column, Use use) const {
    const int64_t top = int64_t{column} * rows_;
    if (precision_ == 's') return use(static_cast<float *>(data()) + top);
    if (precision_ == 'd') return use(static_cast<double *>(data()) + top);
    if (precision_ == 'c') return use(static_cast<std::complex<float> *>(data()) + top);
    return use(static_cast<Number *>(data()) + top);
  }

  Number Get(int row, int column = 0) const;
  void Set(int row, int column, Number value);

 private:
  struct Free {
    void operator()(void *data) const { std::free(data); }
  };

  char precision_ = 'd';
  int rows_ = 0, columns_ = 0;
  std::unique_ptr<void, Free> data_;
};

}  // namespace hard_inputs

#endif  // TESTS_HARD_INPUTS_MATRIX_H_
