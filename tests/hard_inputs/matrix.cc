#include "tests/hard_inputs/matrix.h"

#include <sys/mman.h>

#include <algorithm>
#include <cmath>
#include <new>

#include "tests/hard_inputs/parallel.h"

namespace hard_inputs {
namespace {

template <typename Real>
void Store(Number value, Real *element) {
  *element = static_cast<Real>(value.real());
}

template <typename Real>
void Store(Number value, std::complex<Real> *element) {
  *element = std::complex<Real>(value);
}

}  // namespace

// Equal alignment makes the CPU library round alike in two runs on one input.
Matrix::Matrix(char precision, int rows, int columns)
    : precision_(precision), rows_(rows), columns_(columns) {
  constexpr size_t kPage = 4096, kLeastForHugePages = size_t{1} << 25;
  const size_t element = size_t{IsSingle(precision) ? 4U : 8U} * (IsComplex(precision) ? 2 : 1);
  const size_t bytes = (element * rows * columns / kPage + 1) * kPage;
  data_.reset(std::aligned_alloc(kPage, bytes));
  if (!data_) throw std::bad_alloc();
  if (bytes >= kLeastForHugePages) madvise(data(), bytes, MADV_HUGEPAGE);
}

Matrix::Matrix(char precision, int rows, int columns, const Entries &entries)
    : Matrix(precision, rows, columns) {
  ForRanges(columns, [&](int first, int end) {
    for (int j = first; j < end; j++) {
      WithColumn(j, [&](auto *column) {
        for (int i = 0; i < rows; i++) Store(entries(i, j), column + i);
      });
    }
  });
}

Matrix Matrix::Copy() const { return CopyTriangle('A'); }

Matrix Matrix::CopyTriangle(char uplo) const {
  Matrix copy(precision_, rows_, columns_);
  ForRanges(columns_, [&](int first, int end) {
    for (int j = first; j < end; j++) {
      copy.WithColumn(j, [&](auto *column) {
        std::copy_n(static_cast<decltype(column)>(data()) + int64_t{j} * rows_, rows_, column);
        if (uplo == 'L') std::fill(column, column + j, NAN);
        if (uplo == 'U') std::fill(column + j + 1, column + rows_, NAN);
      });
    }
  });
  return copy;
}

Number Matrix::Get(int row, int column) const {
  return WithColumn(column, [&](auto *elements) { return Number(elements[row]); });
}

void Matrix::Set(int row, int column, Number value) {
  WithColumn(column, [&](auto *elements) { Store(value, elements + row); });
}

}  // namespace hard_inputs
