"""Prints the man page: a template, filled in from the command's --help and the settings page."""

from __future__ import annotations

import argparse
import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

# The settings' table leaves out the prefix of switchblas's own names.
SHORT_NAME = re.compile(r"`(?!SWITCHBLAS_|NVBLAS_)(?=[A-Z])")
ESCAPES = {"\\": r"\e", "-": r"\-", "'": r"\(aq", '"': r"\(dq", "~": r"\(ti", "^": r"\(ha"}

# An indented line of a help text: a command, operand or option, the option's value, its meaning.
HELP_ENTRY = re.compile(r"  ((?:-\w, )?[\w-]+)(?: ([A-Z]\S*|\S+(?=  )))?\s*(.*)")
LIST_MARK = re.compile(r"^(\d+\.|[-*]) +", re.MULTILINE)


def escape(text: str) -> str:
    """One line of ASCII roff that shows `text`, and cannot be taken for a request."""
    shown = "".join(ESCAPES.get(c, c if c.isascii() else rf"\[u{ord(c):04X}]") for c in text)
    return r"\&" + shown if shown.startswith(".") else shown


def prose(markdown: str) -> str:
    """Code and strong text become bold, and a link names the page that it leads to."""
    text = " ".join(markdown.split())
    text = re.sub(r"\[([^]]+)\]\(([\w-]+\.md)[^)]*\)", r"\1 (see \2)", text)
    text = re.sub(r"\[([^]]+)\]\([^)]*\)", r"\1", text)
    return re.sub(r"(`|\*\*)(.+?)\1", r"\\fB\2\\fR", escape(text))


def ask(command: Path, *arguments: str) -> str:
    # On so wide a terminal, argparse wraps nothing.
    environment = {**os.environ, "COLUMNS": "1000"}
    return subprocess.check_output([command, *arguments], env=environment, encoding="utf-8")


def help_entries(text: str) -> list[tuple[str, str | None, str]]:
    lines = re.sub(r"\n {3,}", "  ", text).splitlines()
    return [(m[1], m[2], m[3]) for m in map(HELP_ENTRY.fullmatch, lines) if m]


def describe_command(name: str, help_text: str) -> Iterator[str]:
    usage, *paragraphs = help_text.strip().split("\n\n")
    operands = usage.partition(f"switchblas {name}")[2]
    yield f".SS {escape(name)}"
    yield rf"\fBswitchblas {escape(name)}\fR {prose(operands)}"
    for paragraph in paragraphs:
        entries = help_entries(paragraph)
        if not entries:
            yield from (".PP", prose(paragraph))
        for term, value, meaning in entries:
            shown_value = rf" \fI{escape(value)}\fR" if value else ""
            yield from (".TP", rf"\fB{escape(term)}\fR{shown_value}", prose(meaning))


def describe_commands(command: Path) -> Iterator[str]:
    summaries = help_entries(ask(command, "--help"))
    for name, _, summary in summaries:
        yield from (".TP 10", f".B {escape(name)}", prose(summary))
    for name, _, _ in summaries:
        yield from describe_command(name, ask(command, name, "--help"))


def describe_table(table: str) -> Iterator[str]:
    """Each row becomes a term, its last cell, and the cells between under their headings."""
    headings, _, *rows = (
        [cell.strip().replace(r"\|", "|") for cell in re.split(r"(?<!\\)\|", line)[1:-1]]
        for line in table.splitlines()
    )
    for term, *details, meaning in rows:
        if headings[0] == "name":
            term = SHORT_NAME.sub("`SWITCHBLAS_", term)
        yield from (".TP", prose(term), prose(meaning))
        for heading, detail in zip(headings[1:], details):
            yield from (".br", f"{prose(heading)}: {prose(detail)}")


def describe_list(items: str) -> Iterator[str]:
    _, *parts = LIST_MARK.split(items)
    for mark, item in zip(parts[::2], parts[1::2]):
        yield ".IP {} 4".format(mark if mark[0].isdigit() else r"\(bu")
        yield prose(item)


def describe_page(markdown: str) -> Iterator[str]:
    """All of a page but its title."""
    for block in re.findall(r"^```.*?^```|^\S.*?(?=\n\n|\n*\Z)", markdown, re.M | re.S):
        if block.startswith("```"):
            yield from (".PP", ".EX", *map(escape, block.splitlines()[1:-1]), ".EE")
        elif block.startswith("##"):
            yield f".SS {prose(block.lstrip('#'))}"
        elif block.startswith("|"):
            yield from describe_table(block)
        elif LIST_MARK.match(block):
            yield from describe_list(block)
        elif not block.startswith("# "):
            yield from (".PP", prose(block))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("template", "command", "settings"):
        parser.add_argument(name, type=Path)
    paths = parser.parse_args()
    parts = {
        "VERSION": ask(paths.command, "--version").strip(),
        "COMMANDS": "\n".join(describe_commands(paths.command)),
        "SETTINGS": "\n".join(describe_page(paths.settings.read_text(encoding="utf-8"))),
    }
    page: str = paths.template.read_text(encoding="utf-8")
    for name, part in parts.items():
        page = page.replace(f"@{name}@", part)
    print(page, end="")


if __name__ == "__main__":
    main()
