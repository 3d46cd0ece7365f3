#!/usr/bin/python3
"""Shows where `shoat run` spends its time on Piglit's program tests, with an empty driver cache.

The whole is the run's wall time, times its jobs. All of it that is outside OpenCL calls counts as
Shoat's own, including an idle job, loading the driver's library and a process's exit.
"""

import argparse
import os
import tempfile
import time
from pathlib import Path

import corpus
from timing import read_totals, use_timing_layer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    corpus.add_arguments(parser)
    parser.add_argument("--cache-dir", type=Path, help="use this warm cache instead")
    arguments = corpus.parse_arguments(parser)

    with tempfile.TemporaryDirectory() as scratch:
        corpus.use_cache(arguments.cache_dir or Path(scratch), enabled=bool(arguments.cache_dir))
        totals = Path(scratch) / "totals"
        os.environ.update(use_timing_layer(arguments.bin, totals))
        start = time.monotonic()
        corpus.run_suite(arguments, corpus.program_tests(arguments), Path(scratch) / "results")
        wall = time.monotonic() - start
        counts, microseconds = read_totals(totals)

    whole = wall * arguments.jobs * 1e6
    print(f"{wall:.2f} s with {arguments.jobs} jobs")
    for call, spent in microseconds.most_common():
        if spent >= whole / 1000:
            print(f"{spent / whole:6.1%}  {call}, {counts[call]} calls")
    print(f"{1 - microseconds.total() / whole:6.1%}  outside OpenCL calls")


if __name__ == "__main__":
    main()
