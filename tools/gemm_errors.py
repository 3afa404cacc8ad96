"""Prints the error of sgemm and cgemm on each GPU engine, against NumPy in double precision.

usage: python3 tools/gemm_errors.py PREFIX
"""

import ctypes
import os
import subprocess
import sys
from importlib import import_module

ORDER = 1024
DEPTHS = (32, 256, 8192)
ENGINES = {
    "cuBLAS": {"BACKEND": "cublas"},
    "in-house": {"BACKEND": "kernel"},
    "MATH=fast": {"BACKEND": "kernel", "MATH": "fast", "KERNEL": "{}_split_tf32"},
}


def error_of(library: ctypes.CDLL, precision: str, k: int, low: float) -> float:
    """The norm of the error over that of the product, for parts uniform on [low, low + 1)."""
    numpy = import_module("numpy")
    narrow, wide = ("complex64", "complex128") if precision == "c" else ("float32", "float64")
    random = numpy.random.default_rng(1).uniform(
        low, low + 1, (2, ORDER * k * (2 if precision == "c" else 1))
    )
    a, b = random.astype("float32").view(narrow)
    c = numpy.zeros(ORDER * ORDER, narrow)
    one, zero = numpy.ones(1, narrow), numpy.zeros(1, narrow)
    order, depth = ctypes.byref(ctypes.c_int(ORDER)), ctypes.byref(ctypes.c_int(k))
    alpha, pa, pb, beta, pc = (ctypes.c_void_p(x.ctypes.data) for x in (one, a, b, zero, c))
    gemm = getattr(library, precision + "gemm_")
    gemm(b"N", b"N", order, order, depth, alpha, pa, order, pb, depth, beta, pc, order)
    exact = b.reshape(ORDER, k).astype(wide) @ a.reshape(k, ORDER).astype(wide)
    return float(numpy.linalg.norm(c - exact.ravel()) / numpy.linalg.norm(exact))


def main() -> None:
    if len(sys.argv) == 3:  # One engine, since the library reads its settings once.
        library = ctypes.CDLL(os.path.join(sys.argv[1], "lib", "libswitchblas.so.1"))
        errors = (error_of(library, sys.argv[2], k, low) for low in (-0.5, 0) for k in DEPTHS)
        print(*(f"{error:9.1e}" for error in errors))
        return
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print(f"{'parts on':15} {'[-0.5, 0.5)':>29} {'[0, 1)':>29}")
    print(f"{'k':15}", *(f"{k:9}" for k in DEPTHS * 2))
    for precision in "sc":
        for engine, settings in ENGINES.items():
            print(f"{precision}gemm {engine:9} ", end="", flush=True)
            given = {**settings, "TILE": str(max(DEPTHS))}  # One tile, so one sum.
            named = {f"SWITCHBLAS_{name}": value.format(precision) for name, value in given.items()}
            subprocess.run(
                [sys.executable, __file__, sys.argv[1], precision],
                env={**os.environ, **named},
                check=True,
            )


if __name__ == "__main__":
    main()
