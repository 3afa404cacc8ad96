"""Records what a release offers, so that promises_test.py holds every later one to it.

To add a release:

1. Check it out, and run `tools/install --with-tests PREFIX` with a CUDA toolkit.
2. Copy the latest folder in tests/promises/releases to one named after the release.
3. In the copy, use what is new in commands.txt, api_program.c and blas_calls.c.
4. Run `python3 tests/promises/record.py PREFIX FOLDER`. It writes the folder's other files and the
   indented lines of commands.txt, and copies the shipped profiles to tests/profiles. It refuses if
   commands.txt or api_program.c leaves out a command, a flag or a function.

The folder of an earlier release is never changed.
"""

from __future__ import annotations

import argparse
import json
import re
import shutil
import sys
import tempfile
from pathlib import Path

from formats import Lists, is_command, pack_symbols, read_lists, without_implied, write_lists
from workspace import CUDA_PLUGIN, Workspace, for_routines

LIBRARIES = [
    "lib/libswitchblas.so.1",
    "lib/libswitchblas-preload.so",
    "lib/switchblas/libblas.so.3",
]

# Private parts, the tests, and pages that are free to move.
NOT_PROMISED = ("libexec/", "lib/switchblas/device-sim.so", "share/doc/switchblas/docs/")

# For the settings whose complaint about a bad value does not list the good ones.
SAMPLE_VALUES = {
    "SWITCHBLAS_PROFILE": ["invented.profile", "."],
    "SWITCHBLAS_CPU_LIB": ["libopenblas.so.0"],
    "SWITCHBLAS_GPUS": ["0", "2,3", "0,0"],
    "SWITCHBLAS_GPU_MEMORY": ["50%", "12.5%", "4096", "512K", "64M", "1.5G", "2GiB", "2GB"],
    "SWITCHBLAS_LOG_FILE": ["stderr", "log-%p-%h-%r-%%"],
    "SWITCHBLAS_PLUGIN": ["./device-sim.so"],
    "NVBLAS_CONFIG_FILE": ["nvblas.conf"],
}


def first_column(prefix: Path, heading: str) -> list[str]:
    """The quoted words in the first column of the manual's table that starts with `heading`."""
    for page in sorted((prefix / "share/doc/switchblas/docs").glob("*.md")):
        for table in page.read_text(encoding="utf-8").split("\n\n"):
            if table.startswith(heading):
                cells = [row.split("|")[1] for row in table.splitlines()[2:]]
                return re.findall(r"`([^`]+)`", " ".join(cells))
    sys.exit(f"the manual has no table that starts with '{heading}'")


def installed_paths(prefix: Path) -> list[str]:
    """Without the link libswitchblas.so, which tools/install makes and tests/packaging checks."""
    files = (path for path in prefix.rglob("*") if path.is_file() and not path.is_symlink())
    paths = sorted(str(path.relative_to(prefix)) for path in files)
    return [path for path in paths if not path.startswith(NOT_PROMISED)]


def routines_of(work: Workspace) -> list[str]:
    """Those of the exported routines that have settings of their own."""
    names = {s.strip("_") for s in work.symbols(LIBRARIES[1]) if re.fullmatch("[a-z0-9]+_", s)}
    complaint = work.complaint({f"SWITCHBLAS_MIN_SIZE_{name.upper()}": "1" for name in names})
    refused = re.findall(r"MIN_SIZE_(\w+) is not a setting", complaint)
    return sorted(names - {name.lower() for name in refused})


def values_of(work: Workspace, setting: str) -> list[str]:
    """Every choice and one in capitals, or both ends of a range, or samples."""
    if setting in SAMPLE_VALUES:
        return SAMPLE_VALUES[setting]
    if setting == "SWITCHBLAS_KERNEL":
        plugin = (work.prefix / CUDA_PLUGIN).read_bytes().decode("latin-1")
        names = sorted(set(re.findall(r"(?<=\0)[sdcz]_[a-z0-9_]+(?=\0)", plugin)))
        return [name for name in names if not work.complaint({setting: name})]
    takes = re.search(r" takes (.*), not '\?'", work.complaint({setting: "?"}))
    if takes and (ends := re.fullmatch(r"a whole number from (\d+) to (\d+)", takes[1])):
        return list(ends.groups())
    if not takes or not re.fullmatch(r"\S+(, \S+)* or \S+", takes[1]):
        sys.exit(f"cannot tell what {setting} takes; add it to SAMPLE_VALUES")
    choices = re.split(", | or ", takes[1])
    return list(dict.fromkeys([*choices, choices[-1].upper()]))


def settings_of(work: Workspace) -> Lists:
    settings = []
    for name in first_column(work.prefix, "| name | values"):
        setting = name if name.startswith(("NVBLAS_", "SWITCHBLAS_")) else f"SWITCHBLAS_{name}"
        setting = setting.replace("_DGEMM", "_<ROUTINE>")
        settings.append((setting, values_of(work, for_routines(setting, ["dgemm"])[0])))
    return settings


def unused_offers(work: Workspace, commands: list[str]) -> list[str]:
    """The commands, flags and functions that the release's inputs do not exercise."""
    unused = []
    for name in re.findall(r"^  ([a-z]+) ", work.output("switchblas", "--help"), re.MULTILINE):
        uses = [line.partition(f"switchblas {name} ")[2] for line in commands]
        flags = re.findall(r"^  (?:-\w, )?(--[a-z-]+)", work.output("switchblas", name, "-h"), re.M)
        unused += [f"{name} {flag}" for flag in flags if flag not in " ".join(uses).split()]
    program = (work.release / "api_program.c").read_text(encoding="utf-8")
    functions = [s for s in work.symbols(LIBRARIES[0]) if s.startswith("switchblas_")]
    return unused + [function for function in functions if function not in program]


def distinct_calls(log: str) -> str:
    """One line for each kind of call; the other precisions of a routine add nothing."""
    lines: dict[str, str] = {}
    for line in log.splitlines(keepends=True):
        call = json.loads(line)
        kind = [call["routine"][1:], call["layout"], call["backend"], call["reason"], *call]
        lines.setdefault(" ".join(kind), line)
    return "".join(lines.values())


def record(work: Workspace) -> None:
    prefix, release = work.prefix, work.release
    headings = [heading for heading, _ in read_lists(release / "commands.txt")]
    if unused := unused_offers(work, list(filter(is_command, headings))):
        sys.exit(f"nothing in {release} uses: {', '.join(unused)}")
    write_lists(
        release / "commands.txt",
        [(h, without_implied(work.observe(h)) if is_command(h) else []) for h in headings],
    )
    calls = distinct_calls(work.read("calls.log"))
    (release / "calls.log").write_text(calls, encoding="utf-8")
    shutil.copyfile(work.folder / "summary.log", release / "summary.log")
    shutil.copyfile(prefix / "include/switchblas.h", release / "switchblas.h")
    symbols = [row for name in LIBRARIES for row in pack_symbols(name, work.symbols(name))]
    write_lists(release / "symbols.txt", symbols)
    write_lists(release / "settings.txt", settings_of(work))
    names = {
        "paths": installed_paths(prefix),
        "sonames": [f"{library}={work.soname(library)}" for library in LIBRARIES],
        "routines": routines_of(work),
        "backends": sorted({json.loads(line)["backend"] for line in calls.splitlines()}),
        "reasons": first_column(prefix, "| reason |"),
    }
    write_lists(release / "names.txt", list(names.items()))
    fixtures = Path(__file__).resolve().parents[1] / "profiles"
    for profile in (prefix / "share/switchblas/profiles").iterdir():
        shutil.copyfile(profile, fixtures / f"release-{release.name}-{profile.name}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("prefix", type=Path, help="the release, installed with its tests")
    parser.add_argument("folder", type=Path, help="its folder in tests/promises/releases")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        record(Workspace(arguments.prefix, arguments.folder, Path(scratch)))
