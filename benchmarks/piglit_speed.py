#!/usr/bin/python3
"""Times Piglit's tester and Shoat side by side on Piglit's program tests.

The driver is the one that the environment selects, PoCL by default. Contenders take turns, with
the same files and number of jobs. "shoat run" expects only Piglit's wrong tests to fail, so it runs
each failure of the driver twice. "nightly" has those in its baseline too. Shoat starts with no
remembered durations, and keeps them from one turn to the next.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import corpus

Contender = Callable[[], object]


def one_process_a_file(tester: Path, arguments: argparse.Namespace, files: list[str]) -> None:
    # xargs stops at a crash unless a shell stands between.
    process = subprocess.run(
        ["xargs", "-0", "-n1", f"-P{arguments.jobs}", "sh", "-c", '"$0" "$1" || :', tester],
        input="\0".join(files).encode(), cwd=arguments.piglit, stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL, check=True)
    if b'PIGLIT: {"result": "pass" }' not in process.stdout:
        raise SystemExit(f"{tester} passed no file, so its time means nothing")


def contenders_for(arguments: argparse.Namespace, tests: dict[str, str],
                   scratch: Path) -> dict[str, Contender]:
    def by_tester(folder: Path) -> Contender:
        return lambda: one_process_a_file(folder / "cl-program-tester", arguments,
                                          list(tests.values()))

    first = scratch / "first"
    contenders: dict[str, Contender] = {
        "piglit": by_tester(arguments.piglit / "bin"),
        "shoat run": lambda: corpus.run_suite(arguments, tests, first),
        "nightly": lambda: corpus.run_suite(arguments, tests, scratch / "next",
                                            "--baseline", first / "failures.csv"),
    }
    if arguments.tester:
        contenders["tester"] = by_tester(arguments.bin)
    return contenders


def seconds_of(contender: Contender) -> float:
    start = time.monotonic()
    contender()
    return time.monotonic() - start


def measure(contenders: dict[str, Contender], arguments: argparse.Namespace,
            scratch: Path) -> dict[str, list[float]]:
    warm = arguments.cache == "warm"
    if warm:
        corpus.use_cache(arguments.cache_dir or scratch / "cache", enabled=True)
        for contender in contenders.values():
            contender()
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(arguments.rounds):
        for name, contender in contenders.items():
            if not warm:
                corpus.use_cache(Path(tempfile.mkdtemp(dir=scratch)), enabled=False)
            times[name].append(seconds_of(contender))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    corpus.add_arguments(parser)
    parser.add_argument("--cache", choices=["empty", "warm"], default="warm")
    parser.add_argument("--cache-dir", type=Path, help="a warm cache to keep between benchmarks")
    parser.add_argument("--rounds", type=int, default=1, help="report the median of this many")
    parser.add_argument("--tester", action="store_true",
                        help="also time our tester with one process a file")
    arguments = corpus.parse_arguments(parser)

    tests = corpus.program_tests(arguments)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        times = measure(contenders_for(arguments, tests, Path(scratch)), arguments, Path(scratch))

    print(f"{len(tests)} files, {arguments.jobs} jobs, {arguments.cache} cache")
    for name, samples in times.items():
        median = statistics.median(samples)
        print(f"{name:10} {median:7.2f} s  ({min(samples):.2f} to {max(samples):.2f})  "
              f"{statistics.median(times['piglit']) / median:5.2f}x")


if __name__ == "__main__":
    main()
