#include "tests/hard_inputs/probe.h"

#include <algorithm>
#include <cmath>

#include "tests/hard_inputs/parallel.h"

namespace hard_inputs {
namespace {

struct Rows {
  int first, end;
};

// Without the diagonal of kUnitLower.
Rows StoredRows(const Matrix &a, Part part, int column) {
  if (part == Part::kFull) return {0, a.rows()};
  if (part == Part::kUpper) return {0, std::min(column + 1, a.rows())};
  return {part == Part::kLower ? column : column + 1, a.rows()};
}

// Vectors that meet a real matrix are real.
template <typename Real>
void AddProduct(Real element, const WideNumber &x, WideNumber &sum) {
  sum.real(sum.real() + element * x.real());
}

template <typename Real>
void AddProduct(std::complex<Real> element, const WideNumber &x, WideNumber &sum) {
  sum = {sum.real() + element.real() * x.real() - element.imag() * x.imag(),
         sum.imag() + element.real() * x.imag() + element.imag() * x.real()};
}

template <typename Element>
Element Conjugate(Element element) {
  if constexpr (std::is_floating_point_v<Element>) {
    return element;
  } else {
    return std::conj(element);
  }
}

void AddColumn(const Matrix &a, int j, Rows rows, WideNumber factor, Vector &y) {
  a.WithColumn(j, [rows, factor, sums = y.data()](auto *column) {
    for (int i = rows.first; i < rows.end; i++) AddProduct(column[i], factor, sums[i]);
  });
}

WideNumber DotColumn(const Matrix &a, int j, Rows rows, const Vector &x) {
  return a.WithColumn(j, [&](auto *column) {
    WideNumber sum = 0;
    for (int i = rows.first; i < rows.end; i++) AddProduct(Conjugate(column[i]), x[i], sum);
    return sum;
  });
}

}  // namespace

Vector Probe(int length, uint64_t seed) {
  Vector x(length);
  for (int i = 0; i < length; i++) {
    const double value = 2 * Uniform(~seed, i, 1) - 1;
    x[i] = value + std::copysign(0.5, value);
  }
  return x;
}

Wide Norm(const Vector &x) { return Distance(x, Vector(x.size())); }

Wide Distance(const Vector &x, const Vector &y) {
  Wide squares = 0;
  for (size_t i = 0; i < x.size(); i++) squares += std::norm(x[i] - y.at(i));
  return std::sqrt(squares);
}

Vector Scaled(Vector x, const Vector &factors) {
  for (size_t i = 0; i < x.size(); i++) x[i] *= factors.at(i);
  return x;
}

Vector Resized(Vector x, int length) {
  x.resize(length);
  return x;
}

Wide EstimateNorm(int order, const LinearMap &map) {
  const Vector x = map(Probe(order, 0));
  return Norm(x) == 0 ? 0 : Norm(map(x)) / Norm(x);
}

Vector InverseColumnNorms(const Matrix &a) {
  Vector inverses(a.columns());
  ForRanges(a.columns(), [&](int first, int end) {
    for (int j = first; j < end; j++) {
      const Wide squares = a.WithColumn(j, [&](auto *column) {
        Wide sum = 0;
        for (int i = 0; i < a.rows(); i++) sum += std::norm(WideNumber(column[i]));
        return sum;
      });
      inverses[j] = squares == 0 ? 1 : 1 / std::sqrt(squares);
    }
  });
  return inverses;
}

Vector Times(const Matrix &a, const Vector &x, Part part) {
  Vector y = part == Part::kUnitLower ? Resized(x, a.rows()) : Vector(a.rows());
  ForRanges(a.rows(), [&](int first, int end) {
    for (int j = 0; j < static_cast<int>(x.size()); j++) {
      const Rows stored = StoredRows(a, part, j);
      AddColumn(a, j, {std::max(first, stored.first), std::min(end, stored.end)}, x[j], y);
    }
  });
  return y;
}

Vector AdjointTimes(const Matrix &a, int columns, const Vector &x, Part part) {
  Vector y = part == Part::kUnitLower ? Resized(x, columns) : Vector(columns);
  ForRanges(columns, [&](int first, int end) {
    for (int j = first; j < end; j++) y[j] += DotColumn(a, j, StoredRows(a, part, j), x);
  });
  return y;
}

Vector Solve(const Matrix &a, Part part, bool adjoint, Vector x) {
  const int n = a.rows();
  for (int turn = 0; turn < n; turn++) {
    const int j = (part == Part::kLower) != adjoint ? turn : n - 1 - turn;
    const Rows others = part == Part::kLower ? Rows{j + 1, n} : Rows{0, j};
    const WideNumber diagonal = a.Get(j, j);
    if (adjoint) {
      x[j] = (x[j] - DotColumn(a, j, others, x)) / std::conj(diagonal);
    } else {
      x[j] /= diagonal;
      AddColumn(a, j, others, -x[j], x);
    }
  }
  return x;
}

Vector Reflect(const Matrix &a, const Matrix &tau, int count, bool adjoint, Vector x) {
  for (int turn = 0; turn < count; turn++) {
    const int j = adjoint ? turn : count - 1 - turn;
    const Rows below = {j + 1, a.rows()};
    const WideNumber factor = adjoint ? std::conj(tau.Get(j)) : tau.Get(j);
    const WideNumber step = -factor * (x[j] + DotColumn(a, j, below, x));
    x[j] += step;
    AddColumn(a, j, below, step, x);
  }
  return x;
}

}  // namespace hard_inputs
