"""Times calls of LAPACK that the GPU cannot finish, against the CPU library alone.

Run it under `switchblas run`. The GPU is forced and running, so every call makes the whole trip.
"""

from __future__ import annotations

import argparse
import ctypes
import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from scipy.linalg import lapack

BACKEND_CPU, BACKEND_GPU = 2, 3

Case = tuple[str, Callable[..., Any], Any]


def cholesky(matrix: Any) -> Any:
    return lapack.dpotrf(matrix, lower=1, clean=0, overwrite_a=1)


def lu(matrix: Any) -> Any:
    return lapack.dgetrf(matrix, overwrite_a=1)


def eigenpairs(matrix: Any) -> Any:
    return lapack.dsyevd(matrix, lower=1, overwrite_a=1)


def changed(matrix: Any, where: Any, value: Any) -> Any:
    copy = matrix.copy(order="F")
    copy[where] = value
    return copy


def cases(order: int) -> Iterator[Case]:
    random = np.random.default_rng(1).standard_normal((order, order))
    symmetric = random + random.T
    definite = symmetric + 4 * order**0.5 * np.eye(order)
    for column in sorted({2, 100, 300, 600, order // 4 + 9, order // 2, order - 1}):
        if column < order:
            indefinite = changed(definite, (column, 0), 8 * order**0.5)
            yield f"dpotrf, bad pivot {column + 1}", cholesky, indefinite
    yield "dgetrf, zero column", lu, changed(random, (slice(None), 9), 0)
    yield "dgetrf, equal rows", lu, changed(random, 9, random[0])
    yield "dgetrf, dependent rows", lu, changed(random, 9, random[0] + random[1])
    yield "dgetrf, NaN", lu, changed(random, (9, 9), np.nan)
    if order <= 4096:
        yield "dsyevd, graded", eigenpairs, changed(symmetric, (9, 9), 1e30)


def median_milliseconds(library: ctypes.CDLL, case: Case, repeats: int) -> list[float]:
    """On the CPU, and with the GPU forced, in turns."""
    _, routine, matrix = case
    work = np.empty_like(matrix, order="F")
    runs: dict[int, list[float]] = {BACKEND_CPU: [], BACKEND_GPU: []}
    for _ in range(repeats + 1):
        for backend, times in runs.items():
            library.switchblas_set_thread_backend(backend)
            work[:] = matrix
            began = time.perf_counter()
            routine(work)
            times.append(1e3 * (time.perf_counter() - began))
    return [statistics.median(times[1:]) for times in runs.values()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("orders", type=int, nargs="+")
    parser.add_argument("--repeats", type=int, default=5)
    request = parser.parse_args()
    library = ctypes.CDLL(None)
    if not hasattr(library, "switchblas_start_gpu") or library.switchblas_start_gpu() != 0:
        parser.error("this needs a GPU and `switchblas run`")
    print(f"{'order':>6}  {'call':26}{'CPU ms':>10}{'ours ms':>10}{'ratio':>7}")
    for order in request.orders:
        for case in cases(order):
            cpu, ours = median_milliseconds(library, case, request.repeats)
            print(f"{order:6}  {case[0]:26}{cpu:10.2f}{ours:10.2f}{ours / cpu:7.2f}", flush=True)


if __name__ == "__main__":
    main()
