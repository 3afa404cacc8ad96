"""Generates the BLAS entry points and the export list from the table of routine families.

An entry point ends in a tail call with its own arguments, so the CPU library sees the caller's
registers and stack as they were, whatever integer width or hidden arguments the two agree on.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

FLAGS = ("side", "uplo", "transa", "transb", "diag")
STRINGS = (*FLAGS, "order", "letter", "other_letter", "name")
REAL_PART = {"s": "s", "d": "d", "c": "s", "z": "d", "-": "d"}
C_REAL = {"s": "float", "d": "double"}
OTHER_EXPORTS = ("RowMajorStrg", "CBLAS_CallFromC", "switchblas_*")

# Stands for "...": enough to carry every argument register and the first stack words.
ANY_ARGUMENTS = [("word", f"word{i}") for i in range(8)] + [
    ("double", f"real{i}") for i in range(8)
]

HEADER = """// Generated from blas.table. Do not edit.
#include "src/api/door.h"
#include "src/api/forward.h"

typedef intptr_t word;
"""


@dataclass(frozen=True)
class Routine:
    """One row of the table in one precision."""

    name: str
    precision: str
    forms: str
    result: str
    arguments: tuple[str, ...]

    @property
    def real_type(self) -> str:
        return C_REAL[REAL_PART[self.precision]]

    def is_real_scalar(self, argument: str) -> bool:
        is_scalar = argument in ("alpha", "beta")
        return argument.startswith("real_") or (is_scalar and self.precision in "sd")


@dataclass(frozen=True)
class Entry:
    """One exported function."""

    symbol: str
    routine: Routine
    fortran: bool
    stores_result: bool = False
    declares_lengths: bool = True

    @property
    def result(self) -> str:
        real = self.routine.real_type
        types = {"integer": "word", "real": real, "element": f"{real} _Complex"}
        return "void" if self.stores_result else types.get(self.routine.result, self.routine.result)

    @property
    def parameters(self) -> list[tuple[str, str]]:
        routine = self.routine
        names = [name for name in routine.arguments if name != "..."]
        if self.fortran:
            names = [name for name in names if name != "layout"]
            names += [
                f"{name}_length" for name in names if name in STRINGS and self.declares_lengths
            ]
        # Some compilers return a complex number through a hidden first argument.
        if self.stores_result or (self.fortran and routine.result == "element"):
            names.append("last")
        typed = [
            (
                routine.real_type if not self.fortran and routine.is_real_scalar(name) else "word",
                name,
            )
            for name in names
        ]
        return typed + (ANY_ARGUMENTS if "..." in routine.arguments else [])

    @property
    def declaration(self) -> str:
        return ", ".join(f"{kind} {name}" for kind, name in self.parameters)

    def call(self, function: str) -> str:
        """A statement that ends the function by passing its own arguments on."""
        keyword = "" if self.result == "void" else "return "
        return f"{keyword}{function}({', '.join(name for _, name in self.parameters)});"

    def call_pointer(self, pointer: str) -> str:
        variadic = "..." in self.routine.arguments
        kinds = ["word", "word", "word", "..."] if variadic else [k for k, _ in self.parameters]
        return self.call(f"(({self.result} (*)({', '.join(kinds)})){pointer})")

    def integer(self, name: str) -> str:
        return f"*(const int *){name}" if self.fortran else f"(int){name}"

    def flag(self, name: str) -> str:
        return f"*(const char *){name}" if self.fortran else f"(int){name}"

    def scalar(self, name: str) -> str:
        if not self.routine.is_real_scalar(name):
            return f"scalar_load(PRECISION_{self.routine.precision.upper()}, (const void *){name})"
        value = f"*(const {self.routine.real_type} *){name}" if self.fortran else name
        return f"{{{value}, 0}}"


def read_routines(table: str) -> Iterator[Routine]:
    for line in table.splitlines():
        if not line.strip() or line.startswith("#"):
            continue
        pattern, precisions, forms, result, *arguments = line.split()
        for precision in precisions:
            name = pattern.replace("?", precision).replace("%", REAL_PART[precision])
            yield Routine(name, precision, forms, result, tuple(arguments))


def entries_of(routine: Routine) -> Iterator[Entry]:
    spellings = {
        "f": Entry(f"{routine.name}_", routine, fortran=True),
        "c": Entry(f"cblas_{routine.name}", routine, fortran=False),
        "s": Entry(f"{routine.name}sub_", routine, fortran=True, stores_result=True),
        "u": Entry(f"cblas_{routine.name}_sub", routine, fortran=False, stores_result=True),
        "n": Entry(routine.name, routine, fortran=False),
    }
    return (spellings[form] for form in routine.forms if form in spellings)


def routed_entry(entry: Entry, target: str) -> str:
    """The size test, and behind it the function that builds the call."""
    routine = entry.routine
    arguments = routine.arguments
    operation = f"OPERATION_{routine.name[1:].upper()}"
    precision = f"PRECISION_{routine.precision.upper()}"
    members = [f".operation = {operation}", f".precision = {precision}"]
    for name in arguments:
        if name in ("m", "n", "k"):
            members.append(f".{name} = {entry.integer(name)}")
        elif name.endswith(("alpha", "beta")):
            members.append(f".{name.split('_')[-1]} = {entry.scalar(name)}")
        elif name in ("a", "b", "c"):
            ld = entry.integer(f"ld{name}")
            members.append(f".operands[OPERAND_{name.upper()}] = {{(void *){name}, {ld}}}")
    flags = ", ".join(entry.flag(name) if name in arguments else "0" for name in FLAGS)
    door = "door_fortran(&dispatch, flags)"
    left = f"({entry.flag('side')} | 32) == 'l'"
    if not entry.fortran:
        door = "door_cblas(&dispatch, flags, (int)layout)"
        left = f"{entry.flag('side')} == CBLAS_LEFT"
    m = entry.integer("m" if "m" in arguments else "n")
    n = entry.integer("n")
    k = entry.integer("k") if "k" in arguments else f"door_select({left}, {m}, {n})"
    declines = f"process_declines_at_once(ROUTINE({operation}, {precision}), {m}, {n}, {k})"
    if operation == "OPERATION_GEMM":  # A zero alpha needs the dispatcher at any size.
        alpha = "&alpha" if (routine.real_type, "alpha") in entry.parameters else "alpha"
        declines += f" & door_is_nonzero({precision}, (const void *){alpha})"
    # A tail call may store its stack arguments back. Where a C caller left the hidden lengths out,
    # their places are its own variables, so they stay undeclared and pass through untouched.
    outer = replace(entry, declares_lengths=False)
    return f"""
NO_TAIL_CALLS static void route_{entry.symbol}({entry.declaration}) {{
  struct dispatch dispatch;
  dispatch.call = (struct call){{{", ".join(members)}}};
  const int flags[FLAG_COUNT] = {{{flags}}};
  enum dispatch_result result = {door};
  if (result != DISPATCH_DONE) {entry.call_pointer(target)}
  if (result == DISPATCH_FORWARD_AND_END) dispatch_end(&dispatch);
}}

EXPORTED void {entry.symbol}({outer.declaration}) {{
  bool declines = {declines};
  word next = door_select(declines, (word){target}, (word)route_{entry.symbol});
  {outer.call_pointer("next")}
}}
"""


def entry_source(entry: Entry, index: int) -> str:
    signature = f"{entry.symbol}({entry.declaration})"
    resolve = entry.call_pointer(f"forward_resolve({index})")
    stub = f"\nNO_TAIL_CALLS static {entry.result} first_{signature} {{ {resolve} }}\n"
    target = f"forward_targets[{index}]"
    if "r" in entry.routine.forms:
        return stub + routed_entry(entry, target)
    return f"{stub}EXPORTED {entry.result} {signature} {{ {entry.call_pointer(target)} }}\n"


def source(entries: list[Entry]) -> str:
    functions = "".join(entry_source(entry, index) for index, entry in enumerate(entries))
    symbols = "".join(f'  {{"{e.symbol}", {int("e" in e.routine.forms)}}},\n' for e in entries)
    stubs = "".join(f"  (any_function *)first_{entry.symbol},\n" for entry in entries)
    return (
        f"{HEADER}{functions}\nconst int forward_symbol_count = {len(entries)};\n"
        f"const struct symbol forward_symbols[] = {{\n{symbols}}};\n"
        f"any_function *volatile forward_targets[] = {{\n{stubs}}};\n"
    )


def version_script(entries: list[Entry]) -> str:
    """Without a version name, so that programs linked with it run on any other BLAS too."""
    names = "".join(f"    {name};\n" for name in [*(e.symbol for e in entries), *OTHER_EXPORTS])
    return f"{{\n  global:\n{names}  local: *;\n}};\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("table", "source", "exports"):
        parser.add_argument(name, type=Path)
    paths = parser.parse_args()
    routines = read_routines(paths.table.read_text(encoding="utf-8"))
    entries = [entry for routine in routines for entry in entries_of(routine)]
    paths.source.write_text(source(entries), encoding="utf-8")
    paths.exports.write_text(version_script(entries), encoding="utf-8")


if __name__ == "__main__":
    main()
