"""Prints, for some calls, the median milliseconds of the command and of the Python module."""

import statistics
import subprocess
import sys
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path

import knights_tour as kt


def milliseconds(work: Callable[[], object]) -> float:
    return 1000 * statistics.median(timeit.repeat(work, number=1, repeat=300))


grid = kt.solve(8).grid
calls: dict[str, tuple[str, Callable[[], object]]] = {
    "solve": ("solve 8 --closed", lambda: kt.solve(8, closed=True).grid),
    "tours": ("solve 8 --limit 1", lambda: next(kt.tours(8)).path),
    "check": ("check", lambda: kt.check(grid)),
    "experiment": ("64", lambda: kt.experiment(64)),
}
for name, (arguments, call) in calls.items():
    command = [str(Path(sys.executable).with_name("tour")), *arguments.split()]
    run = partial(subprocess.run, command, input=str(grid).encode(), capture_output=True, check=True)
    print(name, milliseconds(run), milliseconds(call))
