#!/usr/bin/python3 -B
"""What was written against an earlier release still works. Later releases may add, not remove.

record.py describes a release's folder. profile_test opens the release's profiles.
"""

from __future__ import annotations

import argparse
import re
import sys
import tempfile
import unittest
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from formats import (
    Lists,
    describe,
    is_command,
    parse_json,
    read_lists,
    summary_rows,
    unpack_symbols,
)
from workspace import CUDA_PLUGIN, Workspace, for_routines


class Promises(unittest.TestCase):
    arguments: argparse.Namespace
    maxDiff = None

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.release: Path = self.arguments.release.absolute()
        self.work = Workspace(self.arguments.prefix, self.release, Path(scratch.name))
        self.names = dict(self.stored("names.txt"))

    def stored(self, name: str) -> Lists:
        lists = read_lists(self.release / name)
        self.assertTrue(lists, f"{name} is empty")
        return lists

    def stored_text(self, name: str) -> str:
        return (self.release / name).read_text(encoding="utf-8")

    def assert_kept(self, promised: Iterable[str], offered: Iterable[str]) -> None:
        wanted = set(promised)
        self.assertTrue(wanted, "nothing is recorded")
        if gone := sorted(wanted - set(offered)):
            self.fail(f"no longer offered: {' '.join(gone)}")

    def assert_reported(self, log: Path, expected: Counter[tuple[str, ...]]) -> None:
        done = self.work.run("switchblas", "report", "--json", log)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        reported: Counter[tuple[str, ...]] = Counter()
        for row in parse_json(done.stdout)[0]["rows"]:
            reported[row["routine"], row["backend"], row["reason"]] += row["calls"]
        self.assertEqual(dict(reported), dict(expected))

    def test_installed_paths(self) -> None:
        roots = [self.arguments.prefix, self.arguments.manual or self.arguments.prefix]
        paths = set(self.names["paths"]) - ({CUDA_PLUGIN} if self.arguments.without_cuda else set())
        self.assert_kept(paths, (p for p in paths if any((root / p).exists() for root in roots)))

    def test_sonames(self) -> None:
        libraries = [pair.partition("=")[0] for pair in self.names["sonames"]]
        self.assert_kept(self.names["sonames"], (f"{n}={self.work.soname(n)}" for n in libraries))

    def test_symbols(self) -> None:
        for library, symbols in unpack_symbols(self.stored("symbols.txt")).items():
            with self.subTest(library):
                self.assert_kept(symbols, self.work.symbols(library))

    def test_c_api(self) -> None:
        """As a binary that was built then, and as a source that is built again."""
        for header_folder in (self.release, self.work.prefix / "include"):
            with self.subTest(header_folder):
                program = self.work.build("api_program", header_folder)
                self.assertEqual(self.work.output(program), "passed\n")

    def test_settings(self) -> None:
        for setting, values in self.stored("settings.txt"):
            if setting == "SWITCHBLAS_KERNEL" and self.arguments.without_cuda:
                continue
            names = for_routines(setting, self.names["routines"])
            self.assertTrue(names and values, setting)
            for value in values:
                with self.subTest(f"{setting}={value}"):
                    self.assertEqual(self.work.complaint(dict.fromkeys(names, value)), "")

    def test_a_refused_setting_would_be_seen(self) -> None:
        refused = ["SWITCHBLAS_NO_SUCH_NAME", "SWITCHBLAS_START", "NVBLAS_CONFIG_FILE"]
        for name in refused + ([] if self.arguments.without_cuda else ["SWITCHBLAS_KERNEL"]):
            self.assertIn(name, self.work.complaint({name: "no-such-value"}))

    def test_commands_and_the_logs_that_they_write(self) -> None:
        can_plot = self.work.run("python3", "-c", "import matplotlib").returncode == 0
        for command, promised in self.stored("commands.txt"):
            if not is_command(command):
                continue
            with self.subTest(command):
                if re.search("plot .*--out", command) and not can_plot:
                    self.skipTest("no matplotlib")
                offered = self.work.observe(command)
                if "--json" in command.split():
                    self.assert_kept(promised, offered)

        logged = [set(describe(call)) for call in parse_json(self.work.read("calls.log"))]
        for call in parse_json(self.stored_text("calls.log")):
            with self.subTest(call):
                facts = set(describe(call))
                nearest = max(logged, key=lambda line: len(line & facts))
                self.assert_kept(facts, nearest)

        with self.subTest("summary.log"):
            old, new = self.stored_text("summary.log"), self.work.read("summary.log")
            old_rows, new_rows = ([" ".join(r[:3]) for r in summary_rows(t)] for t in (old, new))
            self.assert_kept(old_rows, new_rows)
            columns = re.findall(r"^  routine .*", old, re.MULTILINE)[0].split()
            self.assertRegex(new, " +".join(columns))

    def test_report_reads_the_releases_log(self) -> None:
        expected: Counter[tuple[str, ...]] = Counter()
        for call in parse_json(self.stored_text("calls.log")):
            expected[call["routine"], call["backend"], call["reason"]] += call.get("batch", 1)
        self.assert_reported(self.release / "calls.log", expected)

    def test_report_reads_the_releases_summaries(self) -> None:
        expected: Counter[tuple[str, ...]] = Counter()
        for row in summary_rows(self.stored_text("summary.log")):
            expected[tuple(row[:3])] += int(row[3])
        self.assert_reported(self.release / "summary.log", expected)

    def test_names_of_routines_backends_and_reasons(self) -> None:
        rows = [(routine, "cpu", "small") for routine in self.names["routines"]]
        rows += [("dgemm", backend, "forced") for backend in self.names["backends"]]
        rows += [("dgemm", "cpu", reason) for reason in self.names["reasons"]]
        log = self.work.folder / "names.log"
        log.write_text("".join(f"  {' '.join(row)} 1 0.5 2.0\n" for row in rows), encoding="utf-8")
        self.assert_reported(log, Counter(rows))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="a folder in tests/promises/releases")
    parser.add_argument("prefix", type=Path, help="an installation with the simulated device")
    parser.add_argument("--manual", type=Path, help="where the manual is, if not in the prefix")
    parser.add_argument("--without-cuda", action="store_true", help="it was built without CUDA")
    Promises.arguments, others = parser.parse_known_args()
    unittest.main(argv=[sys.argv[0], *others], verbosity=2)
