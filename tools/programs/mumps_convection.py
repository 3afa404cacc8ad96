"""Solves convection and diffusion on a cube by MUMPS's multifrontal LU, and checks the solution.

usage: mumps_convection.py EDGE [LAUNCHER...]

The program is the unmodified dsimpletest from Debian's mumps-test, or the one that $MUMPS names.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
from collections.abc import Iterator

DIAGONAL, UPWIND, DOWNWIND = 6.0, -1.25, -0.75


def entries_of_row(row: int, edge: int) -> Iterator[tuple[int, float]]:
    yield row, DIAGONAL
    for step in (1, edge, edge * edge):
        if row // step % edge > 0:
            yield row - step, UPWIND
        if row // step % edge < edge - 1:
            yield row + step, DOWNWIND


def problem_text(edge: int) -> str:
    """In the program's format. Every element of the solution is 1."""
    rows = [list(entries_of_row(row, edge)) for row in range(edge**3)]
    entries = [f"{i + 1} {j + 1} {value}" for i, row in enumerate(rows) for j, value in row]
    right_side = [sum(value for _, value in row) for row in rows]
    return "".join(f"{line}\n" for line in [len(rows), len(entries), *entries, *right_side])


def main() -> None:
    edge = int(sys.argv[1])
    program = os.environ.get("MUMPS", "/usr/lib/mumps/dsimpletest")
    output = subprocess.run(
        [*sys.argv[2:], program],
        input=problem_text(edge),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout
    report, _, solution = output.partition("Solution is")
    errors = [abs(float(word) - 1) for word in solution.split()[: edge**3]]
    seconds = re.search(r"time in factorization driver *= *(\S+)", report)
    if not seconds or len(errors) != edge**3:
        sys.exit(f"MUMPS gave no solution:\n{report}")
    passed = all(error < 1e-9 for error in errors)
    verdict = "PASSED" if passed else "FAILED"
    print(f"factor {float(seconds[1]):.2f} s, error {max(errors):.1e} {verdict}")
    sys.exit(not passed)


if __name__ == "__main__":
    main()
