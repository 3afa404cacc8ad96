"""Checks two rules of the layout on the files named as arguments, from the repository's root.

1. No files include each other, directly or round a longer circle. x.c and x.h count as one.
2. Only the routine table, src/lapack and the tests name a LAPACK family. The rest ask the call's
   descriptor, so that a new family changes none of them.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

NATIVE_SUFFIXES = {".c", ".h", ".cc", ".cpp", ".cu", ".cuh"}
ROUTINE_TABLE = Path("src/routines/routines.table")
OPERATION_HEADER = Path("src/call/routine.h")
MAY_NAME_FAMILIES = ("src/routines/", "src/lapack/", "tests/")

Sources = dict[Path, str]


def include_graph(sources: Sources) -> dict[str, set[str]]:
    """What each file includes, all without suffixes."""
    graph: dict[str, set[str]] = {}
    for path, text in sources.items():
        if path.suffix not in NATIVE_SUFFIXES:
            continue
        unit = str(path.with_suffix(""))
        for name in re.findall(r'^\s*#\s*include\s*"([^"]+)"', text, re.MULTILINE):
            included = path.parent / name if path.parent / name in sources else Path(name)
            graph.setdefault(unit, set()).update({str(included.with_suffix(""))} - {unit})
    return graph


def include_circles(sources: Sources) -> Iterator[str]:
    graph = include_graph(sources)
    while True:
        try:
            TopologicalSorter({unit: sorted(graph[unit]) for unit in sorted(graph)}).prepare()
            return
        except CycleError as error:
            circle = error.args[1][::-1]
            yield f"these include each other: {' -> '.join(circle)}"
            graph[circle[0]].remove(circle[1])


def family_names(sources: Sources) -> set[str]:
    """The enumerators of the table's rows with the form l, and the descriptors."""
    lines = ROUTINE_TABLE.read_text(encoding="utf-8").replace("\n ", " ").splitlines()
    rows = [line.split() for line in lines if line.strip() and not line.startswith("#")]
    operations = {row[3] for row in rows if "l" in row[2] and row[3] != "-"}
    if not operations:
        sys.exit(f"{ROUTINE_TABLE} has no row of LAPACK; have its columns changed?")
    names = {name for o in operations for name in (f"OPERATION_{o.upper()}", f"family_{o}")}
    for path, text in sources.items():
        if str(path).startswith("src/lapack/"):
            names.update(re.findall(r"\bstruct family\s+(family_\w+)\s*=", text))
    return names


def named_families(sources: Sources) -> Iterator[str]:
    names = family_names(sources)
    for path, text in sources.items():
        if str(path).startswith(MAY_NAME_FAMILIES) or path.suffix == ".md":
            continue
        if path == OPERATION_HEADER:
            text = re.sub(r"(?s)enum operation \{.*?\};", lambda m: "\n" * m[0].count("\n"), text)
        for number, line in enumerate(text.split("\n"), 1):
            if found := sorted(names.intersection(re.findall(r"\w+", line))):
                yield f"{path}:{number}: names a LAPACK family: {', '.join(found)}"


def main(paths: list[Path]) -> int:
    if not paths:
        sys.exit("usage: check_structure.py FILE...")
    sources = {path: path.read_text(encoding="utf-8") for path in paths}
    faults = [*include_circles(sources), *named_families(sources)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main([Path(name) for name in sys.argv[1:]]))
