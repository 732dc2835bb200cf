"""Times commands, and counts their processor time and memory."""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:8.3f} s {self.cpu_seconds:8.3f} s CPU {self.megabytes:5.0f} MB"


def run(command: list[str], folder: Path) -> Cost:
    """The processor time is that of the command and all its children; the memory, of the largest."""
    with tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            log.seek(0)
            raise SystemExit(f"{log.read()[-2000:]}{' '.join(command)} failed")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000)


def median(costs: list[Cost]) -> Cost:
    return Cost(
        statistics.median(cost.seconds for cost in costs),
        statistics.median(cost.cpu_seconds for cost in costs),
        max(cost.megabytes for cost in costs),
    )


def repeat(
    command: list[str], folder: Path, runs: int, prepare: Callable[[], object]
) -> Cost:
    costs = []
    for _ in range(runs):
        prepare()
        costs.append(run(command, folder))
    return median(costs)
