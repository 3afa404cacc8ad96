#include "tests/hard_inputs/jacobi.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hard_inputs {
namespace {

using Columns = std::vector<Vector>;

Columns StandardForm(const Problem &problem) {
  std::vector<Wide> scales(problem.n, 1);
  for (int i = 0; problem.itype && i < problem.n; i++)
    scales[i] = std::pow(Wide{problem.b.Get(i, i).real()}, problem.itype == 1 ? -0.5L : 0.5L);
  Columns c(problem.n, Vector(problem.n));
  for (int j = 0; j < problem.n; j++) {
    for (int i = 0; i < problem.n; i++)
      c[j][i] = WideNumber(problem.a.Get(i, j)) * scales[i] * scales[j];
  }
  return c;
}

struct Rotation {
  WideNumber phase;
  Wide tangent, cosine, sine;
};

// The one that makes the Hermitian matrix [first coupling; . second] diagonal.
Rotation RotationFor(Wide first, Wide second, WideNumber coupling) {
  const Wide size = std::sqrt(std::norm(coupling)), ratio = (second - first) / (2 * size);
  const Wide tangent = std::copysign(1.0L, ratio) / (std::abs(ratio) + std::hypot(1.0L, ratio));
  const Wide cosine = 1 / std::hypot(1.0L, tangent);
  return {std::conj(coupling) / size, tangent, cosine, tangent * cosine};
}

// Makes element (p, q) zero. False if it was negligible beside its own two diagonal elements.
bool Rotate(Columns &c, size_t p, size_t q) {
  const Wide first = c[p][p].real(), second = c[q][q].real(), size = std::sqrt(std::norm(c[q][p]));
  if (!(size > std::numeric_limits<Wide>::epsilon() * std::sqrt(std::abs(first * second))))
    return false;
  const auto [phase, tangent, cosine, sine] = RotationFor(first, second, c[q][p]);
  for (size_t i = 0; i < c.size(); i++) {
    if (i == p || i == q) continue;
    const WideNumber x = c[p][i], y = c[q][i] * phase;
    c[i][p] = std::conj(c[p][i] = cosine * x - sine * y);
    c[i][q] = std::conj(c[q][i] = sine * x + cosine * y);
  }
  c[p][p] = first - tangent * size;
  c[q][q] = second + tangent * size;
  c[p][q] = c[q][p] = 0;
  return true;
}

// Makes two columns orthogonal. False if they were, far beyond double precision.
bool Orthogonalise(Vector &p, Vector &q) {
  WideNumber product = 0;
  for (size_t i = 0; i < p.size(); i++) product += std::conj(p[i]) * q[i];
  const Wide first = Norm(p), second = Norm(q);
  if (!(std::abs(product) > 1e-17L * first * second)) return false;
  const Rotation rotation = RotationFor(first * first, second * second, product);
  for (size_t i = 0; i < p.size(); i++) {
    const WideNumber x = p[i], y = q[i] * rotation.phase;
    p[i] = rotation.cosine * x - rotation.sine * y;
    q[i] = rotation.sine * x + rotation.cosine * y;
  }
  return true;
}

}  // namespace

std::vector<Wide> JacobiValues(const Problem &problem) {
  Columns c = StandardForm(problem);
  for (bool has_rotated = true; has_rotated;) {
    has_rotated = false;
    for (size_t p = 0; p < c.size(); p++) {
      for (size_t q = p + 1; q < c.size(); q++) has_rotated |= Rotate(c, p, q);
    }
  }
  std::vector<Wide> values(c.size());
  for (size_t i = 0; i < c.size(); i++) values[i] = c[i][i].real();
  std::sort(values.begin(), values.end());
  return values;
}

std::vector<Wide> JacobiSingularValues(const Matrix &a) {
  constexpr int kMostSweeps = 100;  // A column that should vanish only ever shrinks.
  const bool is_tall = a.rows() >= a.columns();
  Columns c(std::min(a.rows(), a.columns()));
  for (int j = 0; j < a.columns(); j++) {
    for (int i = 0; i < a.rows(); i++) c[is_tall ? j : i].emplace_back(a.Get(i, j));
  }
  bool has_rotated = true;
  for (int sweep = 0; has_rotated && sweep < kMostSweeps; sweep++) {
    has_rotated = false;
    for (size_t p = 0; p < c.size(); p++) {
      for (size_t q = p + 1; q < c.size(); q++) has_rotated |= Orthogonalise(c[p], c[q]);
    }
  }
  std::vector<Wide> values(c.size());
  std::transform(c.begin(), c.end(), values.begin(), Norm);
  std::sort(values.rbegin(), values.rend());
  return values;
}

}  // namespace hard_inputs
