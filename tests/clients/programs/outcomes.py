"""Runs pytest with these arguments, and writes each test's outcomes to the file "outcomes"."""
# mypy: disable-error-code="import-not-found"

import sys
from typing import Any

import pytest


class Recorder:
    def pytest_runtest_logreport(self, report: Any) -> None:
        if report.when == "call" or not report.passed:
            with open("outcomes", "a", encoding="utf-8") as outcomes:
                print(report.outcome, report.when, report.nodeid, file=outcomes)


status = pytest.main(["-q", "-p", "no:cacheprovider", *sys.argv[1:]], plugins=[Recorder()])
sys.exit(0 if status == pytest.ExitCode.TESTS_FAILED else status)
