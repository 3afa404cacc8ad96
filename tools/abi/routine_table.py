"""Generates the description of each routed routine, as src/call/routine.h declares it."""

from __future__ import annotations

import argparse
from pathlib import Path

from table import ARRAYS, Routine, read_routines

ALIASES = {"incx": "LDB", "incy": "LDC", "ldz": "LDC", "nrhs": "K"}
ACCESS = {"!": "UPDATED", ">": "WRITTEN"}


def enumerator(argument: str) -> str:
    name = ARRAYS[argument][0] if argument in ARRAYS else ALIASES.get(argument, argument)
    return "ARGUMENT_" + name.removeprefix("real_").upper()


def mask(arguments: list[str]) -> str:
    return " | ".join(f"ARGUMENT_BIT({enumerator(argument)})" for argument in arguments) or "0"


def description(routine: Routine) -> str:
    arguments = [argument for argument in routine.arguments if argument != "layout"]
    operands = [
        f"[OPERAND_{ARRAYS[name][0]}] = "
        f"{{STORAGE_{ARRAYS[name][1]}, ACCESS_{ACCESS.get(marked[-1], 'READ')}}}"
        for name, marked in zip(routine.arguments, routine.marked_arguments)
        if name in ARRAYS
    ]
    members = [
        f'"{routine.name}"',
        f"RESULT_{routine.result.upper()}",
        mask(arguments),
        mask([argument for argument in arguments if argument.startswith("real_")]),
        f"{{{', '.join(operands)}}}",
        f"{{{', '.join(map(enumerator, arguments))}}}",
    ]
    return f"  [{routine.number}] = {{{', '.join(members)}}},\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    parser.add_argument("source", type=Path)
    paths = parser.parse_args()
    first_rows: dict[str, Routine] = {}
    for routine in read_routines(paths.table):
        if routine.is_routed:
            first_rows.setdefault(routine.number, routine)
    paths.source.write_text(
        '// Generated from routines.table. Do not edit.\n#include "src/call/routine.h"\n\n'
        "const struct routine routine_table[ROUTINE_COUNT] = {\n"
        f"{''.join(map(description, first_rows.values()))}}};\n",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
