"""Invalid calls for the xerbla_ that NumPy has in its own modules, and then a valid one."""
# mypy: disable-error-code="import-not-found"

import ctypes

import numpy as np
from numpy.linalg import lapack_lite

one = np.ones((1, 1))
for function, arguments in (
    (ctypes.PyDLL("./invalid_call.so").invalid_call, ()),
    (lapack_lite.dorgqr, (1, 1, 1, one, 0, one, one, 0, 0)),
):
    try:
        function(*arguments)
    except ValueError as error:
        print("ValueError:", error)
print((np.ones((30, 20)) @ np.full((20, 10), 2.0)).sum())
