"""What every benchmark needs: the evaluation data, its scorer, a stopwatch and result tables."""

import importlib.util
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
SHARED = Path(os.environ.get("COURSEMINE_SHARED", HERE.parents[1] / "shared"))
DATA = SHARED / "data"
WORK = HERE / "work"  # not tracked
RESULTS = HERE.parent / "docs" / "results"
COURSEMINE = [sys.executable, "-m", "coursemine"]

_STOPWATCH = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


class Cost(NamedTuple):
    seconds: float
    peak_mib: float  # of the largest single process


def scorer():
    """The independent scorer that comes with the data, as a module."""
    spec = importlib.util.spec_from_file_location("score", SHARED / "score.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def measure(*command):
    """Wall time and peak memory of a whole process."""
    # Through a small process, since a command's peak memory starts from that of its parent.
    stopwatch = [sys.executable, "-S", "-c", _STOPWATCH, *map(str, command)]
    figures = subprocess.run(stopwatch, stdout=subprocess.PIPE, text=True, check=True).stdout
    return Cost(*map(float, figures.split()))


def best_in_turns(*trials, rounds=3):
    """Each trial's lowest cost. They take turns, so that a slow spell of the machine hits all."""
    costs = [[trial() for trial in trials] for _ in range(rounds)]
    return [min(own) for own in zip(*costs, strict=True)]


def table(header, rows):
    """A Markdown table, with floats to one decimal."""
    lines = [header, ["---"] * len(header), *rows]
    cells = ([f"{c:.1f}" if isinstance(c, float) else str(c) for c in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def publish(name, *sections):
    """Print a benchmark's Markdown and keep it as `docs/results/NAME.md`."""
    text = "\n\n".join(sections) + "\n"
    RESULTS.mkdir(exist_ok=True)
    (RESULTS / f"{name}.md").write_text(text, encoding="utf-8")
    print(text)
