#!/usr/bin/python3
"""Times Piglit's summaries and Shoat's side by side, on real runs made larger by copying.

Both tools read the same files, which may have come from either.
"""

import argparse
import bz2
import json
import shutil
import tempfile
from pathlib import Path

import corpus
from timing import Cost, cost_of, median_cost

FORMATS = {"console": ["console"], "html": ["html", "report"], "junit": ["junit"], "csv": ["csv"]}


def enlarge(source: Path, target: Path, copies: int) -> None:
    """Writes the run at `source` with each of its program tests under `copies` names."""
    text = source.read_bytes()
    run = json.loads(bz2.decompress(text) if source.suffix == ".bz2" else text)
    run.pop("totals", None)
    originals = {name: test for name, test in run["tests"].items() if name.startswith("program@")}
    run["tests"] = {}
    for copy in range(copies):
        for name, test in originals.items():
            name = f"copy{copy}@{name}"
            if "shoat" in test:
                entry = {**test["shoat"]["entry"], "name": name}
                test = {**test, "shoat": {**test["shoat"], "entry": entry}}
            run["tests"][name] = test
    # Each tool's own layout.
    target.write_text(json.dumps(run, separators=(",", ":")) if "shoat" in run
                      else json.dumps(run, indent=4))
    subtests = sum(len(test["subtests"]) - 1 for test in run["tests"].values())
    print(f"{len(run['tests'])} files, {subtests} subtests, {target.stat().st_size / 1e6:.0f} MB")


def report_on(tool: str, command: list[str], folder: Path, rounds: int) -> float:
    report = folder / "report"

    def measure() -> Cost:
        shutil.rmtree(report, ignore_errors=True)
        return cost_of(command, folder)

    seconds, _, memory, _ = median_cost(measure, rounds)
    size = sum(path.stat().st_size for path in report.rglob("*")) / 1e6
    print(f"{command[2]:8} {tool:7} {seconds:6.2f} s {memory:6.0f} MB of memory"
          + (f", {size:.1f} MB written" if size else ""))
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", nargs="+", type=Path, help="results.json or results.json.bz2")
    parser.add_argument("--copies", type=int, default=25)
    parser.add_argument("--runs", type=int, default=2, help="use the results in turn, up to N")
    parser.add_argument("--rounds", type=int, default=3, help="report the median of this many")
    parser.add_argument("--alone", action="store_true", help="leave Piglit out")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for number, source in enumerate(arguments.results):
            enlarge(source, folder / f"results{number}.json", arguments.copies)
        files = [f"results{run % len(arguments.results)}.json" for run in range(arguments.runs)]
        for name, words in FORMATS.items():
            command = ["summary", *words, *files]
            shoat = str(corpus.REPOSITORY / "build/bin/shoat")
            ours = report_on("shoat", [shoat, *command], folder, arguments.rounds)
            if name in ("console", "html") and not arguments.alone:
                theirs = report_on("piglit", ["piglit", *command], folder, arguments.rounds)
                print(f"{name:8} {theirs / ours:14.1f}x")


if __name__ == "__main__":
    main()
