"""Reads routines.table, whose heading describes it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

REAL_PART = {"s": "s", "d": "d", "c": "s", "z": "d", "-": "d"}

# Each array's operand and storage.
ARRAYS = {
    "a": ("A", "MATRIX"),
    "ab": ("A", "BAND"),
    "ap": ("A", "PACKED"),
    "b": ("B", "MATRIX"),
    "c": ("C", "MATRIX"),
    "z": ("C", "MATRIX"),
    "x": ("B", "VECTOR"),
    "y": ("C", "VECTOR"),
}


@dataclass(frozen=True)
class Routine:
    """One row of the table in one precision."""

    name: str
    precision: str
    forms: str
    operation: str
    result: str
    marked_arguments: tuple[str, ...]

    @property
    def arguments(self) -> list[str]:
        return [argument.rstrip("!>") for argument in self.marked_arguments]

    @property
    def is_routed(self) -> bool:
        return self.operation != "-"

    @property
    def is_lapack(self) -> bool:
        return "l" in self.forms

    @property
    def number(self) -> str:
        """As C spells it."""
        return f"ROUTINE(OPERATION_{self.operation.upper()}, PRECISION_{self.precision.upper()})"

    def is_real_scalar(self, argument: str) -> bool:
        is_scalar = argument in ("alpha", "beta")
        return argument.startswith("real_") or (is_scalar and self.precision in "sd")


def read_routines(path: Path) -> Iterator[Routine]:
    """A line that starts with a blank continues the one before."""
    for line in path.read_text(encoding="utf-8").replace("\n ", " ").splitlines():
        if not line.strip() or line.startswith("#"):
            continue
        pattern, precisions, forms, operation, result, *arguments = line.split()
        for precision in precisions:
            name = pattern.replace("?", precision).replace("%", REAL_PART[precision])
            yield Routine(name, precision, forms, operation, result, tuple(arguments))
