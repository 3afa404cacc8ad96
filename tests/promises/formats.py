"""The files in a release's folder, and the product's output, as values that can be compared."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

# Headings, each with the words on the indented lines below it. A comment is a heading too.
Lists = list[tuple[str, list[str]]]

# Members whose values are names that scripts compare with.
NAMING_MEMBERS = {"backend", "reason", "routine", "symbol", "layout", "profile_origin", "operands"}

JSON_TYPES = {bool: "boolean", int: "number", float: "number", str: "string"}


def read_lists(path: Path) -> Lists:
    lists: Lists = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            lists[-1][1].extend(line.split())
        else:
            lists.append((line, []))
    return lists


def write_lists(path: Path, lists: Lists) -> None:
    wrapper = textwrap.TextWrapper(
        width=100,
        initial_indent="  ",
        subsequent_indent="  ",
        break_long_words=False,
        break_on_hyphens=False,
    )
    lines = [line for head, words in lists for line in [head, *wrapper.wrap(" ".join(words))]]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def is_command(heading: str) -> bool:
    return bool(heading) and not heading.startswith("#")


def pack_symbols(library: str, symbols: Iterable[str]) -> Lists:
    """Each heading is the library and some spellings, in which % stands for each word below."""
    spellings: dict[str, list[str]] = {}
    for symbol in sorted(symbols):
        stem = re.sub(r"^(scipy_)?(cblas_)?|_?(64)?_$", "", symbol)
        before, _, after = symbol.rpartition(stem)
        spellings.setdefault(stem, []).append(f"{before}%{after}")
    groups: dict[str, list[str]] = {}
    for stem, forms in sorted(spellings.items()):
        groups.setdefault(" ".join([library, *forms]), []).append(stem)
    return list(groups.items())


def unpack_symbols(lists: Lists) -> dict[str, set[str]]:
    symbols: dict[str, set[str]] = {}
    for heading, stems in lists:
        library, *forms = heading.split()
        symbols.setdefault(library, set()).update(f.replace("%", s) for f in forms for s in stems)
    return symbols


def refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not JSON")


def parse_json(text: str) -> list[Any]:
    """One value or several in a row. Anything else raises ValueError."""
    decoder = json.JSONDecoder(parse_constant=refuse_constant)
    values = []
    while text := text.lstrip():
        value, end = decoder.raw_decode(text)
        values.append(value)
        text = text[end:]
    return values


def describe(value: Any, path: str = "") -> Iterator[str]:
    """Yields PATH for every member, PATH:TYPE unless it is null, and PATH=VALUE for a name."""
    if isinstance(value, dict):
        for key, member in value.items():
            yield from describe(member, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for element in value:
            yield from describe(element, f"{path}[]")
    else:
        yield path
        if value is not None:
            yield f"{path}:{JSON_TYPES[type(value)]}"
        if isinstance(value, str) and path.rpartition(".")[2] in NAMING_MEMBERS:
            yield f"{path}={value}"


def without_implied(facts: set[str]) -> list[str]:
    """A value implies its type, and a type its member."""
    implied = {fact.partition(":")[0] for fact in facts if ":" in fact}
    implied |= {fact.partition("=")[0] + ":string" for fact in facts if "=" in fact}
    return sorted(facts - implied)


def summary_rows(text: str) -> list[list[str]]:
    """The words of each row of the summaries: routine, back end, reason, calls and so on."""
    return [line.split() for line in text.splitlines() if re.match(r"  ([a-z]\S* +){3}\d+ ", line)]
