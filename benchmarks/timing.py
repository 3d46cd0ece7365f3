"""Measures one command: its time, its memory, and its time inside OpenCL calls."""

import os
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Container, Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    driver_seconds: float  # Summed over its processes; 0 without the timing layer.


def use_timing_layer(commands: Path, totals: Path) -> dict[str, str]:
    """The environment in which each process adds its calls to `totals`."""
    return {"OPENCL_LAYERS": str(commands.parent / "lib/libshoat-timing-layer.so"),
            "SHOAT_TIMING_FILE": str(totals)}


def read_totals(path: Path) -> tuple[Counter[str], Counter[str]]:
    """The number of calls and the microseconds in each, over all processes."""
    counts: Counter[str] = Counter()
    microseconds: Counter[str] = Counter()
    for call, count, spent in map(str.split, path.read_text().splitlines()):
        counts[call] += int(count)
        microseconds[call] += int(spent)
    return counts, microseconds


def cost_of(command: Command, folder: Path, codes: Container[int] = (0,),
            layer_beside: Path | None = None) -> Cost:
    """Runs it once in `folder`. Any other exit code makes its time meaningless."""
    with tempfile.TemporaryDirectory() as scratch:
        usage, totals = Path(scratch, "usage"), Path(scratch, "totals")
        totals.touch()
        layer = use_timing_layer(layer_beside, totals) if layer_beside else {}
        start = time.monotonic()
        # A child of this process would start with our own peak memory.
        process = subprocess.run(["/usr/bin/time", "-o", usage, "-f", "%U %S %M", *command],
                                 cwd=folder, env=os.environ | layer, stdout=subprocess.DEVNULL,
                                 stderr=subprocess.PIPE, check=False)
        seconds = time.monotonic() - start
        if process.returncode not in codes:
            raise SystemExit(f"{command[0]} exited with {process.returncode}:\n"
                             + process.stderr[-2000:].decode(errors="replace"))
        user, system, kilobytes = map(float, usage.read_text().split()[-3:])
        return Cost(seconds, user + system, kilobytes / 1e3, read_totals(totals)[1].total() / 1e6)


def median_cost(measure: Callable[[], Cost], rounds: int) -> Cost:
    samples = [measure() for _ in range(rounds)]
    return Cost(*(statistics.median(column) for column in zip(*samples)))
