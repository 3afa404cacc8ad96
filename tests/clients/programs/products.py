"""NumPy's and SciPy's products and factorisations, against sums that use no BLAS."""
# mypy: disable-error-code="import-not-found, import-untyped"

from typing import Any

import numpy as np
from scipy import linalg

generator = np.random.default_rng(1)


def whole_numbers(kind: str, *shape: int) -> Any:
    """Small enough for every sum to be exact."""
    real, imaginary = generator.integers(-4, 5, (2, *shape))
    return (real + 1j * imaginary if kind.isupper() else real).astype(kind)


def product(a: Any, b: Any) -> Any:
    return (a[:, :, None] * b[None, :, :]).sum(axis=1)


for kind in "fdFD":
    a, b = whole_numbers(kind, 67, 53), whole_numbers(kind, 53, 45)
    x = b[:, 0].copy()
    expected = product(a, b)
    np.testing.assert_array_equal(a @ b, expected)
    np.testing.assert_array_equal(np.asfortranarray(a)[3:60] @ b[:, 2:40], expected[3:60, 2:40])
    np.testing.assert_array_equal(a @ a.T, product(a, a.T))
    np.testing.assert_array_equal(a @ x, expected[:, 0])
    np.testing.assert_array_equal(np.vdot(x, x), (x.conj() * x).sum())

    gemm, trmm, dot = linalg.get_blas_funcs(("gemm", "trmm", "dotu"), (a,))
    np.testing.assert_array_equal(gemm(2, a, b, -1, expected), expected)
    np.testing.assert_array_equal(trmm(1, a[:53], b), product(np.triu(a[:53]), b))
    np.testing.assert_array_equal(dot(x, x), (x * x).sum())

a, x = whole_numbers("d", 150, 150), whole_numbers("d", 150, 7)
positive = product(a, a.T) + 150 * np.eye(150)
for module in np.linalg, linalg:
    np.testing.assert_allclose(module.solve(positive, product(positive, x)), x, atol=1e-9)
    values, vectors = module.eigh(positive)
    np.testing.assert_allclose(product(vectors * values, vectors.T), positive, atol=1e-8)
    np.testing.assert_allclose(product(*module.qr(a)), a, atol=1e-10)
print("right")
