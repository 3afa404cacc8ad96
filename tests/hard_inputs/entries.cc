#include "tests/hard_inputs/entries.h"

#include <algorithm>
#include <cmath>

namespace hard_inputs {

Entries Noise(const Input &input, int stream) {
  return [seed = input.seed << 8 | stream, is_complex = IsComplex(input.precision)](int i, int j) {
    return Number(2 * Uniform(seed, i, j) - 1, is_complex ? 2 * Uniform(~seed, i, j) - 1 : 0);
  };
}

Entries Definite(const Input &input) {
  return [noise = Noise(input, 1), size = 0.25 / std::sqrt(input.n)](int i, int j) {
    return i == j ? 1 : size * noise(i, j);
  };
}

Entries Plain(const Input &input) {
  return input.family->group & (kCholesky | kShortestSolution) ? Definite(input) : Noise(input);
}

Entries NearlyDiagonal(const Input &input, double coupling) {
  return [=, noise = Noise(input, 2), n = input.n](int i, int j) {
    return i == j ? 1 + static_cast<double>(i) / n : coupling * noise(i, j);
  };
}

Entries Gram(const Input &input, int rank, const Entries &g) {
  std::vector<Number> rows;
  for (int i = 0; i < std::max(input.m, input.n); i++) {
    for (int k = 0; k < rank; k++) rows.push_back(g(i, k));
  }
  return [rows, rank](int i, int j) {
    Number sum = 0;
    for (int k = 0; k < rank; k++) sum += rows[i * rank + k] * std::conj(rows[j * rank + k]);
    return sum;
  };
}

// A circulant matrix, whose eigenvalues are the Fourier transform of its first column.
Entries WithSpectrum(const Input &input, const std::function<double(double)> &value) {
  const int n = std::max(input.m, input.n), half = n / 2;
  std::vector<Wide> cosines(n), column(n);
  for (int k = 0; k < n; k++) cosines[k] = std::cos(2 * M_PIl * k / n);
  for (int k = 0; k < n; k++) {
    const Wide share = value(static_cast<double>(std::min(k, n - k)) / half) / n;
    for (int i = 0; i < n; i++) column[i] += share * cosines[i * k % n];
  }
  return WithPhases(
      input, [column](int i, int j) { return static_cast<double>(column[std::abs(i - j)]); });
}

Entries WithRowScales(const Input &input, const Entries &entries,
                      const std::function<double(int)> &scale) {
  std::vector<double> roots(input.m);
  for (int i = 0; i < input.m; i++) roots[i] = std::sqrt(scale(i));
  return [entries, roots, is_hermitian = input.uplo != 0](int i, int j) {
    return entries(i, j) * roots[i] * roots[is_hermitian ? j : i];
  };
}

Entries WithPhases(const Input &input, const Entries &entries) {
  if (!IsComplex(input.precision)) return entries;
  std::vector<Number> phases(std::max(input.m, input.n));
  for (size_t i = 0; i < phases.size(); i++)
    phases[i] = std::polar(1.0, 2 * M_PI * Uniform(input.seed, i, 7));
  return [entries, phases](int i, int j) {
    return i == j ? entries(i, j) : phases[i] * entries(i, j) * std::conj(phases[j]);
  };
}

Matrix Generate(const Input &input, const Entries &entries) {
  if (!input.uplo) return {input.precision, input.m, input.n, entries};
  return {input.precision, input.n, input.n, [&](int i, int j) -> Number {
            if (i == j) return entries(i, i).real();
            return i > j ? entries(i, j) : std::conj(entries(j, i));
          }};
}

}  // namespace hard_inputs
