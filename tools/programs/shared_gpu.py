"""Times processes that share one GPU, under default settings, against OpenBLAS alone.

It runs from an installation with tests. Each experiment's docstring says what it prints.
"""

from __future__ import annotations

import argparse
import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).absolute().parent
PRELOAD = str(HERE.parents[1] / "lib/libswitchblas-preload.so")
CORES = len(os.sched_getaffinity(0))
UNLIMITED = 1e15

# Another job: it keeps the GPU busy until it is killed.
BUSY_PROGRAM = """
import cupy
a = cupy.random.rand(6000, 6000)
print(flush=True) if (a @ a).sum() else None
while True:
    (a @ a @ a).sum().get()
"""


class Interval(NamedTuple):
    end: float  # Since the job's beginning.
    calls: float
    seconds: float
    longest: float


@dataclass
class Job:
    """Copies of repeat-call. Several have one thread each."""

    routine: str
    order: int
    processes: int = 1
    preload: str = ""
    launcher: bool = False
    in_step: bool = False
    threads: int = CORES  # Of a single one.

    def start(self, calls: float, seconds: float, **settings: str) -> None:
        self.folder = tempfile.TemporaryDirectory()
        environment = {**os.environ, **{f"SWITCHBLAS_{k.upper()}": v for k, v in settings.items()}}
        environment["OPENBLAS_NUM_THREADS"] = str(self.threads if self.processes == 1 else 1)
        words = [HERE / "repeat-call", self.routine, self.order, calls, seconds]
        words += [self.processes] if self.in_step else []
        script = 'export LD_PRELOAD="$0"; exec "$@" >$$.out'
        command = ["sh", "-c", script, self.preload, *map(str, words)]
        if self.launcher:
            command = ["mpirun", "--allow-run-as-root", "-np", str(self.processes), *command]
        self.began = time.monotonic()
        self.children = [
            subprocess.Popen(command, env=environment, cwd=self.folder.name)
            for _ in range(1 if self.launcher else self.processes)
        ]

    def finish(self) -> Job:
        if any([child.wait() for child in self.children]):  # noqa: C419 (waits for all)
            sys.exit(f"{self.routine} {self.order} failed")
        self.wall = time.monotonic() - self.began
        self.intervals = [
            Interval(float(end) - self.began, *map(float, rest))
            for path in Path(self.folder.name).glob("*.out")
            for end, *rest in map(str.split, path.read_text().splitlines())
        ]
        self.folder.cleanup()
        return self

    def run(self, calls: float = UNLIMITED, seconds: float = UNLIMITED, **settings: str) -> Job:
        self.start(calls, seconds, **settings)
        return self.finish()

    def call_seconds(self, since: float = 0, until: float = UNLIMITED) -> float:
        chosen = [each for each in self.intervals if since <= each.end <= until]
        return sum(each.seconds for each in chosen) / sum(each.calls for each in chosen)

    def longest(self, until: float = UNLIMITED) -> float:
        return max(each.longest for each in self.intervals if each.end <= until)


def baseline(routine: str, order: int, processes: int, seconds: float = 1) -> Job:
    return Job(routine, order, processes).run(seconds=seconds)


def work(orders: list[float]) -> None:
    """[ORDER...] calls of dgemm in 20 s by a rank on every core, over OpenBLAS's."""
    for order in map(int, orders or [2048]):
        rate = CORES / baseline("dgemm", order, CORES, 2).call_seconds()
        for launcher in (True, False):
            job = Job("dgemm", order, CORES, PRELOAD, launcher).run(seconds=20)
            calls = sum(each.calls for each in job.intervals)
            print(
                f"dgemm {order}, {'mpirun' if launcher else 'no launcher'}: "
                f"{calls / rate / 20:.2f} times the work, or {calls / rate / job.wall:.2f} "
                f"with launch and exit; at the end {CORES / job.call_seconds(18) / rate:.2f}"
            )


def lengths(seconds: list[float]) -> None:
    """[SECONDS...] the time of ranks in step on dgemm 2048, where OpenBLAS takes about so long."""
    short, long = (Job("dgemm", 2048, CORES, in_step=True).run(calls).wall for calls in (2, 10))
    each = (long - short) / 8
    for length in seconds or [1, 2, 4, 6, 8, 10, 12, 15, 20]:
        calls = max(round(2 + (length - short) / each), 1)
        expected = short + (calls - 2) * each
        wall = Job("dgemm", 2048, CORES, PRELOAD, in_step=True).run(calls).wall
        print(f"{calls} calls: {wall:.2f} s for {expected:.2f}, {wall / expected:.2f} times")


def settled(orders: list[float]) -> None:
    """[ORDER...] the rate of dgemm by a worker on every core, once the GPU has started."""
    for order in map(int, orders or [128, 192, 256, 384, 500, 768, 1024]):
        alone = baseline("dgemm", order, CORES).call_seconds(0.3)
        job = Job("dgemm", order, CORES, PRELOAD).run(seconds=5.5, start="eager")
        print(f"dgemm {order}: {alone / job.call_seconds(4):.2f} times OpenBLAS's rate")


@contextlib.contextmanager
def busy_gpu() -> Iterator[None]:
    with subprocess.Popen([sys.executable, "-c", BUSY_PROGRAM], stdout=subprocess.PIPE) as other:
        try:
            if not other.stdout or not other.stdout.readline():
                sys.exit("the other job, which needs CuPy, did not start")
            yield
        finally:
            other.kill()


def beside(orders: list[float]) -> None:
    """[ORDER...] one process's dgemm, or dgetrf from 1500, beside another job and after its end."""
    for order in map(int, orders or [512, 1024, 1500, 4096]):
        routine = "dgemm" if order < 1500 else "dgetrf"
        threads = max(CORES - 1, 1)  # The other job spins on a core of its own.
        job = Job(routine, order, 1, PRELOAD, threads=threads)
        with busy_gpu():
            plain = Job(routine, order, threads=threads).run(seconds=2)
            job.start(UNLIMITED, 9)
            time.sleep(4)
        job.finish()
        usual = plain.call_seconds()
        freed = job.call_seconds(8)
        gained = [x.end for x in job.intervals if x.end > 4 and x.seconds < 1.3 * freed * x.calls]
        print(
            f"{routine} {order}: {job.call_seconds(2, 4) / usual:.2f} times OpenBLAS's time, and "
            f"{freed / usual:.2f} from {min(gained) - 4:.1f} s after the other job; the longest "
            f"call took {1e3 * job.longest(4):.0f} ms beside it and {1e3 * job.longest():.0f} in "
            f"all, and OpenBLAS's {1e3 * plain.longest():.0f}"
        )


def first(repeats: list[float]) -> None:
    """[REPEATS] the median time of a process's first dgemm 1024 with the GPU forced."""
    count = int(repeats[0]) if repeats else 5
    jobs = [Job("dgemm", 1024, 1, PRELOAD).run(1, backend="gpu") for _ in range(count)]
    print(
        f"the call {1e3 * statistics.median(job.longest() for job in jobs):.0f} ms, "
        f"the process {1e3 * statistics.median(job.wall for job in jobs):.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    experiments = parser.add_subparsers(required=True, metavar="EXPERIMENT")
    for experiment in (work, lengths, settled, beside, first):
        command = experiments.add_parser(experiment.__name__, help=experiment.__doc__)
        command.add_argument("values", type=float, nargs="*")
        command.set_defaults(run=experiment)
    request = parser.parse_args()
    request.run(request.values)


if __name__ == "__main__":
    main()
