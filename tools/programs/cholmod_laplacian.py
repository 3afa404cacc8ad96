"""Solves the 7-point Laplacian on a cube with the system's CHOLMOD, and checks the residual."""

from __future__ import annotations

import ctypes
import ctypes.util
import sys
import time
from ctypes import POINTER, c_double, c_int64, c_size_t, c_void_p
from typing import Any

REAL, LOWER, SOLVE_A, INFINITY_NORM = 1, -1, 0, 0


class Sparse(ctypes.Structure):
    """The first members of cholmod_sparse."""

    _fields_ = (
        ("sizes", c_size_t * 3),
        ("starts", POINTER(c_int64)),
        ("rows", POINTER(c_int64)),
        ("counts", c_void_p),
        ("values", POINTER(c_double)),
    )


class Cholmod:
    def __init__(self) -> None:
        self.library = ctypes.CDLL(ctypes.util.find_library("cholmod") or "libcholmod.so.3")
        self.common = ctypes.create_string_buffer(1 << 16)
        self.call("start")

    def call(self, name: str, *arguments: object, result: Any = c_void_p) -> Any:
        function = getattr(self.library, f"cholmod_l_{name}")
        function.restype = result
        words = (c_int64(value) if isinstance(value, int) else value for value in arguments)
        return function(*words, self.common)


def laplacian(cholmod: Cholmod, edge: int) -> int:
    order = edge**3
    address: int = cholmod.call("allocate_sparse", order, order, 4 * order, 1, 1, LOWER, REAL)
    matrix = Sparse.from_address(address)
    starts, rows, values = matrix.starts, matrix.rows, matrix.values
    count = 0
    for column in range(order):
        for step in (0, 1, edge, edge * edge):
            if step == 0 or column // step % edge < edge - 1:
                rows[count] = column + step
                values[count] = -1 if step else 6
                count += 1
        starts[column + 1] = count
    return address


def main() -> None:
    edge = int(sys.argv[1])
    cholmod = Cholmod()
    a = laplacian(cholmod, edge)
    b = cholmod.call("ones", edge**3, 1, REAL)
    factor = cholmod.call("analyze", a)
    began = time.perf_counter()
    cholmod.call("factorize", a, factor)
    x = cholmod.call("solve", SOLVE_A, factor, b)
    seconds = time.perf_counter() - began
    cholmod.call("sdmult", a, 0, (c_double * 2)(-1), (c_double * 2)(1), x, b)
    residual = cholmod.call("norm_dense", b, INFINITY_NORM, result=c_double)
    passed = bool(x) and 0 <= residual < 1e-9
    verdict = "PASSED" if passed else "FAILED"
    print(f"factor and solve {seconds:.2f} s, residual {residual:.1e} {verdict}")
    sys.exit(not passed)


if __name__ == "__main__":
    main()
