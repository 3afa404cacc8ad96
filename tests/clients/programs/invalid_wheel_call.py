"""Invalid calls for the handlers in the wheels' own OpenBLAS copies, and then a valid one."""
# mypy: disable-error-code="import-not-found, import-untyped"

import ctypes

import numpy as np
from numpy.linalg import lapack_lite
from scipy.linalg import blas, cython_blas

# SciPy's Python wrappers check their arguments; those for Cython do not.
capsule = ctypes.py_object(cython_blas.__pyx_capi__["dgemm"])
name_of, pointer_of = ctypes.pythonapi.PyCapsule_GetName, ctypes.pythonapi.PyCapsule_GetPointer
name_of.restype, pointer_of.restype = ctypes.c_char_p, ctypes.c_void_p
dgemm = ctypes.CFUNCTYPE(None)(pointer_of(capsule, name_of(capsule)))
order, lda = ctypes.byref(ctypes.c_int(2)), ctypes.byref(ctypes.c_int(1))
ones, c = (ctypes.c_double * 4)(1, 1, 1, 1), (ctypes.c_double * 4)()
dgemm(b"N", b"N", order, order, order, ones, ones, lda, ones, order, ones, c, order)

one = np.ones((1, 1))
lapack_lite.dorgqr(1, 1, 1, one, 0, one, one, 0, 0)
print(sum(c), blas.dgemm(1, np.ones((30, 20)), np.full((20, 10), 2.0)).sum())
