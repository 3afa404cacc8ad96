"""Times single NumPy calls on the CPU and as switchblas routes them, with the GPU started.

usage: switchblas run -- python3 numpy_calls.py ORDER
"""

from __future__ import annotations

import ctypes
import sys
import time
from typing import Any, Callable

import numpy as np

BACKENDS = {"CPU": 2, "switchblas": 0}  # Values of switchblas_backend.
FEWEST_RUNS = 3
SHORTEST_SECONDS = 0.5  # Of all runs of a call together.


class Counters(ctypes.Structure):
    _fields_ = (
        ("calls", ctypes.c_uint64),
        ("seconds", ctypes.c_double),
        ("flops", ctypes.c_double),
    )


def lapack_seconds(library: ctypes.CDLL) -> float:
    counters = Counters()
    library.switchblas_read_counters(b"LAPACK", 0, ctypes.byref(counters))
    return float(counters.seconds)


def measure(library: ctypes.CDLL, call: Callable[[], Any]) -> tuple[float, float, Any]:
    """The median run's wall time and time inside LAPACK, and the result."""
    runs: list[tuple[float, float]] = []
    while len(runs) < FEWEST_RUNS or sum(wall for wall, _ in runs) < SHORTEST_SECONDS:
        inside, began = lapack_seconds(library), time.perf_counter()
        result = call()
        runs.append((time.perf_counter() - began, lapack_seconds(library) - inside))
    return *sorted(runs)[len(runs) // 2], result


def main() -> None:
    library = ctypes.CDLL(None)
    is_preloaded = hasattr(library, "switchblas_version")
    if len(sys.argv) != 2 or not sys.argv[1].isdigit() or not is_preloaded:
        sys.exit(__doc__)
    library.switchblas_start_gpu()
    order = int(sys.argv[1])
    a, b = np.random.default_rng(1).standard_normal((2, order, order))
    definite = a + a.T + 4 * order**0.5 * np.eye(order)
    probe = b[0].copy()
    # Each call, and a product of its result that gives `wanted`.
    calls: dict[str, tuple[Callable[[], Any], Callable[[Any], Any], Any]] = {
        "a @ b": (lambda: a @ b, lambda x: x @ probe, a @ (b @ probe)),
        "solve": (lambda: np.linalg.solve(a, probe), lambda x: a @ x, probe),
        "cholesky": (
            lambda: np.linalg.cholesky(definite),
            lambda x: x @ (x.T @ probe),
            definite @ probe,
        ),
        "eigh": (
            lambda: np.linalg.eigh(definite),
            lambda x: x[1] @ (x[0] * (x[1].T @ probe)),
            definite @ probe,
        ),
    }
    print(f"{'call':9} {'on':10} {'wall ms':>9} {'LAPACK ms':>9}")
    for name, (call, product, wanted) in calls.items():
        for backend, value in BACKENDS.items():
            library.switchblas_set_thread_backend(value)
            wall, inside, result = measure(library, call)
            if not np.abs(product(result) - wanted).max() < 1e-8 * np.abs(wanted).max():
                sys.exit(f"{name} is wrong on {backend}")
            print(f"{name:9} {backend:10} {1e3 * wall:9.1f} {1e3 * inside:9.1f}")


if __name__ == "__main__":
    main()
