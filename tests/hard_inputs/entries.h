// Formulas from which the kinds of matrix are built.
#ifndef TESTS_HARD_INPUTS_ENTRIES_H_
#define TESTS_HARD_INPUTS_ENTRIES_H_

#include "tests/hard_inputs/input.h"

namespace hard_inputs {

// Independent, with each part between -1 and 1. Each stream is another matrix.
Entries Noise(const Input &input, int stream = 0);

// Eigenvalues from about 0.6 to 1.4.
Entries Definite(const Input &input);

// Definite for Cholesky and for gelsd, whose rank must not be in doubt; otherwise noise.
Entries Plain(const Input &input);

// Diagonal elements from 1 to 2, and others of about the size `coupling`.
Entries NearlyDiagonal(const Input &input, double coupling);

// G G^H, where G has `rank` columns.
Entries Gram(const Input &input, int rank, const Entries &g);

// Dense and Hermitian, with the eigenvalues that `value` gives to points spread over [0, 1].
Entries WithSpectrum(const Input &input, const std::function<double(double)> &value);

// Row i has the scale `scale(i)`. A Hermitian matrix shares it between the row and the column.
Entries WithRowScales(const Input &input, const Entries &entries,
                      const std::function<double(int)> &scale);

// Turns the entries of a complex matrix by a diagonal similarity, which keeps the eigenvalues.
Entries WithPhases(const Input &input, const Entries &entries);

// The m by n matrix; Hermitian, from the lower triangle of the entries, if the routine has `uplo`.
Matrix Generate(const Input &input, const Entries &entries);

}  // namespace hard_inputs

#endif  // TESTS_HARD_INPUTS_ENTRIES_H_
