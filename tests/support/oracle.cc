#include "tests/support/oracle.h"

#include <cfloat>
#include <cmath>
#include <cstring>
#include <random>

namespace {

using Dense = std::vector<Number>;

bool IsSingle(char precision) { return precision == 's' || precision == 'c'; }
bool IsComplex(char precision) { return precision == 'c' || precision == 'z'; }

bool InTriangle(char uplo, int64_t row, int64_t column) {
  return uplo == 'L' ? row >= column : row <= column;
}

// The matrix, transposed and conjugated as asked.
Dense Gather(const Matrix &matrix, bool transposed, bool conjugated) {
  Dense dense(matrix.rows * matrix.columns);
  for (int64_t j = 0; j < matrix.columns; j++) {
    for (int64_t i = 0; i < matrix.rows; i++) {
      Number value = conjugated ? std::conj(matrix.get(i, j)) : matrix.get(i, j);
      dense[transposed ? j + i * matrix.columns : i + j * matrix.rows] = value;
    }
  }
  return dense;
}

void AddProduct(Number alpha, const Dense &left, const Dense &right, int64_t m, int64_t n,
                int64_t k, Dense &sum) {
  for (int64_t j = 0; j < n; j++) {
    for (int64_t l = 0; l < k; l++) {
      const Number y = alpha * right[l + j * k];
      for (int64_t i = 0; i < m; i++) {
        const Number x = left[i + l * m];
        sum[i + j * m] += Number(x.real() * y.real() - x.imag() * y.imag(),
                                 x.real() * y.imag() + x.imag() * y.real());
      }
    }
  }
}

Matrix Allocate(const Case &call, int rows, int columns, bool transposed,
                std::vector<char> &bytes) {
  if (transposed) std::swap(rows, columns);
  int64_t ld = std::max(1, call.row_major ? columns : rows) + call.padding;
  Matrix matrix = {call.precision(), rows, columns, ld, call.row_major};
  bytes.assign(std::max<size_t>(1, matrix.span_bytes()), '\xff');
  matrix.data = bytes.data();
  return matrix;
}

}  // namespace

std::ostream &operator<<(std::ostream &stream, const Case &call) {
  return stream << call.routine << " m=" << call.m << " n=" << call.n << " k=" << call.k
                << " side=" << call.side << " uplo=" << call.uplo << " transa=" << call.transa
                << " transb=" << call.transb << " diag=" << call.diag << " alpha=" << call.alpha
                << " beta=" << call.beta << (call.row_major ? " row-major" : "");
}

const std::vector<std::string> &AllRoutines() {
  static const std::vector<std::string> routines = [] {
    std::vector<std::string> names;
    for (std::string family :
         {"gemm", "symm", "hemm", "syrk", "herk", "syr2k", "her2k", "trmm", "trsm"}) {
      for (char precision : std::string(family[0] == 'h' ? "cz" : "sdcz")) {
        names.push_back(precision + family);
      }
    }
    return names;
  }();
  return routines;
}

std::vector<Case> AllFlags(const std::string &routine, int m, int n, int k) {
  Case first = {routine, m, n, k};
  const bool gemm = first.family() == "gemm";
  const bool hermitian_update = first.is_rank_update() && first.is_hermitian();
  first.alpha = first.is_complex() && first.family() != "herk" ? Number(2, -2) : 2;
  first.beta = first.is_complex() && !hermitian_update ? Number(-3, 1) : -3;
  if (first.is_rank_update()) first.m = n;

  std::string transposes = first.has_side() && !first.is_triangular() ? "N" : "NTC";
  if (first.is_rank_update() && first.is_complex()) transposes = hermitian_update ? "NC" : "NT";
  std::vector<Case> cases = {first};
  auto vary = [&cases](char Case::*flag, const std::string &letters) {
    std::vector<Case> varied;
    for (Case call : cases) {
      for (char letter : letters) {
        call.*flag = letter;
        call.seed = varied.size();
        varied.push_back(call);
      }
    }
    cases = varied;
  };
  vary(&Case::side, first.has_side() ? "LR" : "L");
  vary(&Case::uplo, gemm ? "L" : "LU");
  vary(&Case::transa, transposes);
  vary(&Case::transb, gemm ? "NTC" : "N");
  vary(&Case::diag, first.is_triangular() ? "NU" : "N");
  for (Case &call : cases) {
    if (call.has_side()) call.k = call.side == 'L' ? m : n;
  }
  return cases;
}

size_t Matrix::element_bytes() const {
  return size_t{IsSingle(precision) ? 4U : 8U} * (IsComplex(precision) ? 2 : 1);
}

size_t Matrix::span_bytes() const {
  if (rows == 0 || columns == 0) return 0;
  return (row_major ? (rows - 1) * ld + columns : (columns - 1) * ld + rows) * element_bytes();
}

char *Matrix::address(int64_t row, int64_t column) const {
  return data + (row_major ? row * ld + column : row + column * ld) * element_bytes();
}

Number Matrix::get(int64_t row, int64_t column) const {
  float singles[2] = {};
  double doubles[2] = {};
  std::memcpy(IsSingle(precision) ? static_cast<void *>(singles) : doubles, address(row, column),
              element_bytes());
  return IsSingle(precision) ? Number(singles[0], singles[1]) : Number(doubles[0], doubles[1]);
}

void Matrix::set(int64_t row, int64_t column, Number value) const {
  float singles[2] = {static_cast<float>(value.real()), static_cast<float>(value.imag())};
  double doubles[2] = {value.real(), value.imag()};
  std::memcpy(address(row, column), IsSingle(precision) ? static_cast<void *>(singles) : doubles,
              element_bytes());
}

Problem::Problem(const Case &described) : call(described) {
  const bool a_transposed = call.transa != 'N';
  if (call.has_side()) {
    a = Allocate(call, call.k, call.k, false, storage_[0]);
    if (!call.is_triangular()) b = Allocate(call, call.m, call.n, false, storage_[1]);
  } else {
    a = Allocate(call, call.m, call.k, a_transposed, storage_[0]);
    if (call.family() == "gemm") {
      b = Allocate(call, call.k, call.n, call.transb != 'N', storage_[1]);
    } else if (call.has_b()) {
      b = Allocate(call, call.n, call.k, a_transposed, storage_[1]);
    }
  }
  c = Allocate(call, call.m, call.n, false, storage_[2]);
  Fill();
  if (call.family() == "trsm" && call.alpha != 0.0) PlantSolution();
  Expect();
}

bool Problem::InOutput(int64_t row, int64_t column) const {
  return !call.is_rank_update() || InTriangle(call.uplo, row, column);
}

void Problem::Fill() {
  std::minstd_rand random(call.seed + 1);
  auto small = [&random] { return static_cast<double>(random() % 5) - 2; };
  auto draw = [&] { return Number(small(), call.is_complex() ? small() : 0); };
  // Keeps a solve well conditioned and its right-hand sides exact.
  const double off_diagonal = call.family() == "trsm" ? std::exp2(-std::ilogb(call.k + 1) - 3) : 1;
  const bool reads_inputs = call.alpha != 0.0;
  for (int64_t j = 0; reads_inputs && j < a.columns; j++) {
    for (int64_t i = 0; i < a.rows; i++) {
      if (call.has_side() && !InTriangle(call.uplo, i, j)) continue;
      if (!call.has_side() || i != j) {
        a.set(i, j, draw() * off_diagonal);
      } else if (call.is_hermitian()) {
        a.set(i, j, Number(small(), 77));
      } else if (call.diag == 'N') {
        a.set(i, j, Number(j % 2 ? 2 : -2, call.is_complex() ? 2 : 0));
      }
    }
  }
  for (int64_t j = 0; reads_inputs && j < b.columns; j++) {
    for (int64_t i = 0; i < b.rows; i++) b.set(i, j, draw());
  }
  const bool reads_output = call.is_triangular() ? reads_inputs : call.beta != 0.0;
  for (int64_t j = 0; reads_output && j < c.columns; j++) {
    for (int64_t i = 0; i < c.rows; i++) {
      if (InOutput(i, j)) c.set(i, j, draw());
    }
  }
}

// Takes what `c` holds for the solution, and replaces it with the right-hand sides that give it.
void Problem::PlantSolution() {
  answer_ = Gather(c, false, false);
  Dense sides = Product();
  for (int64_t j = 0; j < c.columns; j++) {
    for (int64_t i = 0; i < c.rows; i++) {
      c.set(i, j, sides[i + j * c.rows] / (call.alpha * call.alpha));
    }
  }
}

// The full matrix that a symmetric, Hermitian or triangular A stands for, transposed as asked.
Problem::Dense Problem::Square() const {
  const int64_t order = call.k;
  Dense square(order * order);
  for (int64_t j = 0; j < order; j++) {
    for (int64_t i = 0; i < order; i++) {
      if (!InTriangle(call.uplo, i, j)) continue;
      Number value = a.get(i, j);
      if (i == j && call.diag == 'U') value = 1;
      if (i == j && call.is_hermitian()) value = value.real();
      if (call.transa == 'N') square[i + j * order] = value;
      if (call.transa != 'N' || !call.is_triangular()) {
        square[j + i * order] =
            call.transa == 'C' || call.is_hermitian() ? std::conj(value) : value;
      }
    }
  }
  return square;
}

// The terms with alpha in the routine's formula; for trsm, those of trmm.
Problem::Dense Problem::Product() const {
  Dense sum(c.rows * c.columns);
  if (call.alpha == 0.0) return sum;
  auto add = [&](Number alpha, const Dense &left, const Dense &right) {
    AddProduct(alpha, left, right, call.m, call.n, call.k, sum);
  };
  auto plain = [](const Matrix &matrix, char trans) {
    return Gather(matrix, trans != 'N', trans == 'C');
  };
  auto mirrored = [this](const Matrix &matrix) {
    return Gather(matrix, call.transa == 'N', call.transa == 'N' && call.is_hermitian());
  };
  if (call.has_side()) {
    Dense general = plain(call.is_triangular() ? c : b, 'N');
    call.side == 'L' ? add(call.alpha, Square(), general) : add(call.alpha, general, Square());
  } else if (!call.is_rank_update()) {
    add(call.alpha, plain(a, call.transa), plain(b, call.transb));
  } else if (!call.has_b()) {
    add(call.alpha, plain(a, call.transa), mirrored(a));
  } else {
    add(call.alpha, plain(a, call.transa), mirrored(b));
    add(call.is_hermitian() ? std::conj(call.alpha) : call.alpha, plain(b, call.transa),
        mirrored(a));
  }
  return sum;
}

void Problem::Expect() {
  for (int i = 0; i < 3; i++) before_[i] = storage_[i];
  if (call.family() == "trsm" && call.alpha != 0.0) return;
  answer_ = Product();
  if (call.is_triangular() || call.beta == 0.0) return;
  // The reference returns at once when it has nothing to add or scale, and so keeps the junk.
  const bool untouched = (call.alpha == 0.0 || call.k == 0) && call.beta == 1.0;
  const bool real_diagonal = call.is_rank_update() && call.is_hermitian() && !untouched;
  for (int64_t j = 0; j < c.columns; j++) {
    for (int64_t i = 0; i < c.rows; i++) {
      Number old = i == j && real_diagonal ? c.get(i, j).real() : c.get(i, j);
      if (InOutput(i, j)) answer_[i + j * c.rows] += call.beta * old;
    }
  }
}

void Problem::Relocate(Matrix &matrix, void *data, int64_t ld) {
  Matrix moved = matrix;
  moved.data = static_cast<char *>(data);
  moved.ld = ld;
  for (int64_t j = 0; j < matrix.columns; j++) {
    for (int64_t i = 0; i < matrix.rows; i++) {
      std::memcpy(moved.address(i, j), matrix.address(i, j), matrix.element_bytes());
    }
  }
  matrix = moved;
}

testing::AssertionResult Problem::Check() const {
  const double epsilon = IsSingle(call.precision()) ? FLT_EPSILON : DBL_EPSILON;
  const double tolerance = call.family() == "trsm" ? 64 * epsilon : 0;
  std::vector<char> rest = storage_[2];
  for (int64_t j = 0; j < c.columns; j++) {
    for (int64_t i = 0; i < c.rows; i++) {
      if (!InOutput(i, j)) continue;
      const Number wanted = answer_[i + j * c.rows];
      if (!(std::norm(c.get(i, j) - wanted) <= tolerance * tolerance)) {
        return testing::AssertionFailure() << call << ": element (" << i << ", " << j << ") is "
                                           << c.get(i, j) << ", not " << wanted;
      }
      if (c.data != storage_[2].data()) continue;
      const ptrdiff_t offset = c.address(i, j) - c.data;
      std::memcpy(&rest[offset], &before_[2][offset], c.element_bytes());
    }
  }
  if (storage_[0] != before_[0] || storage_[1] != before_[1] || rest != before_[2]) {
    return testing::AssertionFailure() << call << ": memory outside the output changed";
  }
  return testing::AssertionSuccess();
}
