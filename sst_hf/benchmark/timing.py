"""Clocks, and the rows of the benchmark's table."""

import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import TypeVar

from sst_hf.errors import SSTError

Result = TypeVar("Result")


@dataclass(frozen=True)
class Row:
    work: str
    measured: str
    compared: str = ""

    def __str__(self) -> str:
        return f"| {self.work} | {self.measured} | {self.compared} |"


@dataclass(frozen=True)
class Usage:
    seconds: float
    megabytes: float  # at the peak

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    """What `work` returns, and the seconds that it took."""
    start = perf_counter()
    return work(), perf_counter() - start


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The time of the fastest of `repeats` runs."""
    return min(timed(work)[1] for _ in range(repeats))


# A child starts with its parent's peak memory on record, so a small process stands between.
_MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def python(*arguments: object, folder: Path, repeats: int = 1) -> Usage:
    """A whole Python process, run in `folder`: the fastest of `repeats` runs."""
    if os.name == "nt":
        raise SSTError("The benchmark measures memory in a way that needs Linux or macOS.")
    command = [sys.executable, "-c", _MEASURE, sys.executable, *map(str, arguments)]
    runs = [subprocess.run(command, cwd=folder, capture_output=True, text=True) for _ in range(repeats)]
    for run in runs:
        if run.returncode:
            raise SSTError(f"A timed command failed: {run.stderr[-2000:]}")
    elapsed, peak = min(tuple(map(float, run.stdout.split())) for run in runs)
    return Usage(elapsed, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024))


def command(*arguments: object, folder: Path, repeats: int = 1) -> Usage:
    """The time and memory of one `sst-hf` command."""
    return python("-m", "sst_hf", *arguments, folder=folder, repeats=repeats)
