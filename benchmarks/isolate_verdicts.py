#!/usr/bin/python3
"""Runs Piglit's program tests with warm workers and with --isolate, and compares every status.

Exits with 1 if any differs.
"""

import argparse
import json
import sys
import tempfile
from collections import Counter
from pathlib import Path

import corpus


def statuses(arguments: argparse.Namespace, *options: str) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as output:
        corpus.run_suite(arguments, corpus.program_tests(arguments), Path(output), *options)
        results = (Path(output) / "results.json").read_bytes()
    found = {}
    for name, test in json.loads(results)["tests"].items():
        found[name] = test["result"]
        found.update({f"{name}@{subtest}": status for subtest, status in test["subtests"].items()
                      if subtest != "__type__"})
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    corpus.add_arguments(parser)
    arguments = corpus.parse_arguments(parser)

    warm = statuses(arguments)
    isolated = statuses(arguments, "--isolate")
    differing = sorted(name for name in warm | isolated if warm.get(name) != isolated.get(name))
    for name in differing:
        print(f"{name}: {warm.get(name)} in a warm worker, {isolated.get(name)} isolated")
    counts = ", ".join(f"{n} {status}" for status, n in Counter(warm.values()).most_common())
    print(f"{len(warm)} statuses of files and subtests ({counts}): {len(differing)} differ")
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())
