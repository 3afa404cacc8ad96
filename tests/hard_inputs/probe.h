// Products of matrices with vectors in long double, whose rounding and range do not disturb a
// judgement of any precision. Each takes time in proportion to the elements of the matrix.
#ifndef TESTS_HARD_INPUTS_PROBE_H_
#define TESTS_HARD_INPUTS_PROBE_H_

#include <vector>

#include "tests/hard_inputs/matrix.h"

namespace hard_inputs {

using Wide = long double;
using WideNumber = std::complex<Wide>;
using Vector = std::vector<WideNumber>;
using LinearMap = std::function<Vector(const Vector &)>;

// Real, with random signs and magnitudes from 0.5 to 1.5, so that every column counts.
Vector Probe(int length, uint64_t seed);

Wide Norm(const Vector &x);
Wide Distance(const Vector &x, const Vector &y);
Vector Scaled(Vector x, const Vector &factors);
Vector Resized(Vector x, int length);

// A lower estimate of the 2-norm of a Hermitian map, from two steps of the power method.
Wide EstimateNorm(int order, const LinearMap &map);

// 1 over the norm of each column, or 1 for a column of zeros.
Vector InverseColumnNorms(const Matrix &a);

enum class Part { kFull, kUpper, kLower, kUnitLower };

// A x, where a short x leaves out the last columns.
Vector Times(const Matrix &a, const Vector &x, Part part = Part::kFull);
// The first `columns` elements of A^H x.
Vector AdjointTimes(const Matrix &a, int columns, const Vector &x, Part part = Part::kFull);

// T^-1 x or T^-H x, for the triangle kUpper or kLower.
Vector Solve(const Matrix &a, Part part, bool adjoint, Vector x);

// Q x or Q^H x, for the first `count` reflectors that geqrf left in `a` and `tau`.
Vector Reflect(const Matrix &a, const Matrix &tau, int count, bool adjoint, Vector x);

}  // namespace hard_inputs

#endif  // TESTS_HARD_INPUTS_PROBE_H_
