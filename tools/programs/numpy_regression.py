"""Ridge regression, whitening and principal components in NumPy, on four samples a feature."""

from __future__ import annotations

import sys

import numpy as np


def main() -> None:
    order = int(sys.argv[1])
    random = np.random.default_rng(1)
    samples = random.random((4 * order, order)) - 0.5
    weights = random.random((order, order // 4))
    moments = samples.T @ (samples @ weights)
    gram = samples.T @ samples
    probe = random.random(order)
    errors = []
    for ridge in (0.0, 1.0, 10.0):
        shifted = gram + ridge * np.eye(order)
        fitted = np.linalg.solve(shifted, moments)
        errors.append(shifted @ fitted - moments)
    root = np.linalg.cholesky(gram)
    errors.append(root @ (root.T @ probe) - gram @ probe)
    variances, axes = np.linalg.eigh(gram)
    scores = samples @ axes
    errors.append(np.einsum("ij,ij->j", scores, scores) - variances)
    error = np.max([np.abs(part).max() for part in errors]) / variances[-1]
    passed = bool(error < 1e-11)
    print(f"error {error:.1e} {'PASSED' if passed else 'FAILED'}")
    sys.exit(not passed)


if __name__ == "__main__":
    main()
