"""Prints the totals of the test cases in Bazel's build event files and JUnit *.xml reports."""

from __future__ import annotations

import json
import sys
from collections import Counter
from pathlib import Path
from urllib.parse import unquote, urlparse
from xml.etree import ElementTree


def outcomes(report: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    for case in ElementTree.parse(report).iter("testcase"):
        if case.find("failure") is not None or case.find("error") is not None:
            counts["failed"] += 1
        elif case.get("result") in ("skipped", "suppressed") or case.find("skipped") is not None:
            counts["skipped"] += 1
        else:
            counts["passed"] += 1
    return counts


def count_run(events: Path) -> Counter[str]:
    """A run that fails without a failed case, in the build or by a crash, counts as one failure."""
    counts: Counter[str] = Counter()
    succeeded = False
    for line in events.read_text(encoding="utf-8").splitlines():
        event = json.loads(line)
        if "finished" in event:
            succeeded = not event["finished"]["exitCode"].get("code")
        for output in event.get("testResult", {}).get("testActionOutput", []):
            if output["name"] == "test.xml":
                counts += outcomes(Path(unquote(urlparse(output["uri"]).path)))
    counts["failed"] = max(counts["failed"], not succeeded)
    return counts


def count_report(report: Path) -> Counter[str]:
    """A report that its run left empty, or without a case, counts as one failure."""
    return (outcomes(report) if report.stat().st_size else None) or Counter(failed=1)


def count(path: Path) -> Counter[str]:
    return count_report(path) if path.suffix == ".xml" else count_run(path)


if __name__ == "__main__":
    totals = sum((count(Path(name)) for name in sys.argv[1:]), Counter[str]())
    print(f"{totals['passed']} passed, {totals['failed']} failed, {totals['skipped']} skipped")
