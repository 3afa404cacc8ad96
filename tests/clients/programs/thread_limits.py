"""Limits each wheel's OpenBLAS in turn, with a product by NumPy and one by SciPy every time.

Prints what threadpoolctl finds, and a digest of each product's bits.
"""
# mypy: disable-error-code="import-not-found, import-untyped"

from hashlib import sha256
from pathlib import Path

import numpy as np
from scipy.linalg import blas
from threadpoolctl import ThreadpoolController

a = np.random.default_rng(1).random((200, 200))
b = a + 1


def multiply() -> None:
    for product in a @ b, blas.dgemm(1, a, b):
        print(sha256(product.tobytes()).hexdigest())


multiply()
pools = ThreadpoolController()
paths = {Path(pool["filepath"]).parent.name: pool["filepath"] for pool in pools.info()}
for owner in "numpy.libs", "scipy.libs":
    with pools.select(filepath=paths[owner]).limit(limits=1):
        multiply()
        print(sorted((pool["filepath"], pool["num_threads"]) for pool in pools.info()))
multiply()
