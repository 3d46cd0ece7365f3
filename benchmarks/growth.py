#!/usr/bin/python3
"""Measures how the cost of reading an input grows with each of its sizes.

Each axis is measured at a usual size, then at 10 and 100 times that, in CPU seconds and peak
memory. Ten times the input should cost no more than ten times as much. Needs GNU time, and no
driver.
"""

import argparse
import re
import subprocess
import tempfile
from pathlib import Path

from growth_inputs import AXES, Axis

FACTORS = [1, 10, 100]


def measure(axis: Axis, size: int, arguments: argparse.Namespace) -> str:
    job = axis.make(size)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in job.files.items():
            (folder / file).write_text(text)
        limits = [f"--cpu={arguments.cpu_limit}", f"--as={arguments.memory_limit << 30}"]
        ended = subprocess.run(
            ["time", "--quiet", "--format=%U %S %M", "--output=cost", "prlimit", "--core=0",
             *limits, arguments.shoat.resolve(), *job.command.split()],
            cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        user, system, kibibytes = (folder / "cost").read_text().split()
    cost = f"{float(user) + float(system):.2f} s, {int(kibibytes) >> 10} MiB"
    if ended.returncode == job.exit_code:
        return cost
    errors = re.findall("error: (.{,50})", ended.stderr)
    return f"{cost} ({errors[0] if errors else 'stopped'})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="of the names of the axes")
    parser.add_argument("--shoat", type=Path,
                        default=Path(__file__).resolve().parents[1] / "build/bin/shoat")
    parser.add_argument("--cpu-limit", type=int, default=20, help="seconds for each command")
    parser.add_argument("--memory-limit", type=int, default=4, help="GiB for each command")
    arguments = parser.parse_args()
    print("| axis | usual size | 1× | 10× | 100× |\n| --- | --- | --- | --- | --- |")
    for axis in AXES:
        if re.search(arguments.pattern, axis.name):
            costs = [measure(axis, axis.usual * factor, arguments) for factor in FACTORS]
            print(f"| {axis.name} | {axis.usual:,} | {' | '.join(costs)} |", flush=True)


if __name__ == "__main__":
    main()
