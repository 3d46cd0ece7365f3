#!/usr/bin/python3
"""Times `shoat publish` on a year of nights, made from one real run of Shoat's.

The run's tests are copied until they have enough subtests. From night to night some break, are
mended or flake. A run of tests/cl/builtin/maths gives nights that have records of accuracy.
"""

import argparse
import itertools
import json
import random
import tempfile
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import corpus
from timing import cost_of, median_cost

Json = dict[str, Any]

BREAKS_A_NIGHT = 0.15
MENDED_IN_A_NIGHT = 0.3
FLAKY_TESTS = 6
FLAKES_IN_A_NIGHT = 0.1


def copies_of(run: Json, subtests: int) -> Iterator[tuple[str, Json]]:
    for copy in itertools.count():
        for name, test in run["tests"].items():
            if subtests <= 0:
                return
            subtests -= max(len(test["subtests"]) - 1, 1)
            name = f"copy{copy}@{name}" if copy else name
            # As if a baseline had the real run's failures.
            record = {**test["shoat"], "entry": {**test["shoat"]["entry"], "name": name},
                      "unexpected": []}
            yield name, {**test, "shoat": record}


def crashed(record: Json) -> Json:
    crash: Json = {"status": "crash", "reason": "killed by SIGSEGV during launch"}
    result = record["verdict"]["result"]
    subtests: list[Json] = [{**subtest, **crash, "accuracy": []}
                            for subtest in result.get("subtests", [])]
    return {**record, "verdict": {**record["verdict"], "result": {**result, **crash,
                                                                  "subtests": subtests}},
            "unexpected": [{"subtest": name, "status": "crash"}
                           for name in ["", *(subtest["name"] for subtest in subtests)]]}


def forms_of(name: str, test: Json) -> dict[str, str]:
    """The test as a line of a results file, in each state that it can have."""
    good = test["shoat"]
    bad = crashed(good)
    flaky = {**good, "flake": True, "attempts": 2, "other_attempts": [bad["verdict"]]}
    return {state: f"{json.dumps(name)}:"
            + json.dumps({**test, "shoat": record}, separators=(",", ":"))
            for state, record in [("good", good), ("bad", bad), ("flaky", flaky)]}


def write_nights(run: Json, subtests: int, count: int, folder: Path, seed: int) -> list[str]:
    chance = random.Random(seed)
    tests = [forms_of(name, test) for name, test in copies_of(run, subtests)]
    flaky = chance.sample(range(len(tests)), min(FLAKY_TESTS, len(tests)))
    bugs: list[list[int]] = []
    paths = []
    for night in range(count):
        bugs = [bug for bug in bugs if chance.random() > MENDED_IN_A_NIGHT]
        if chance.random() < BREAKS_A_NIGHT:
            bugs.append(chance.choices(range(len(tests)), k=chance.randint(1, 8)))
        states = {test: "flaky" for test in flaky if chance.random() < FLAKES_IN_A_NIGHT}
        states |= {test: "bad" for bug in bugs for test in bug}
        name = str(date(2026, 1, 1) + timedelta(days=night))
        info = {**run["shoat"], "name": name, "revision": f"{chance.getrandbits(40):010x}"}
        lines = ",\n".join(forms[states.get(index, "good")] for index, forms in enumerate(tests))
        (folder / name).mkdir(parents=True, exist_ok=True)
        (folder / name / "results.json").write_text(
            f'{{"shoat_format_version":1,"tests":{{\n{lines}\n}},\n"shoat":{json.dumps(info)}}}\n')
        paths.append(str(folder / name))
    return paths


def report_on(drivers: list[list[str]], site: Path, rounds: int) -> None:
    command = [str(corpus.REPOSITORY / "build/bin/shoat"), "publish", str(site),
               "--night", Path(drivers[0][-1]).name]
    for number, paths in enumerate(drivers, 1):
        command += ["--driver", f"driver-{number}", *paths]
    seconds, busy, memory, _ = median_cost(lambda: cost_of(command, Path(), (0, 1)), rounds)
    stored = sum(Path(path, "results.json").stat().st_size for path in sum(drivers, []))
    index, page = ((site / name).stat().st_size for name in ("index.html", "drivers/driver-1.html"))
    print(f"{len(drivers)} x {len(drivers[0])} nights, {stored / 1e6:.0f} MB: {seconds:.2f} s "
          f"({busy:.2f} s of CPU), {memory:.0f} MB of memory; "
          f"index {index / 1e6:.2f} MB, page {page / 1e6:.2f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="a results.json of shoat run")
    parser.add_argument("--subtests", type=int, default=4000)
    parser.add_argument("--nights", type=int, default=365)
    parser.add_argument("--drivers", type=int, default=3, help="time one, and then this many")
    parser.add_argument("--rounds", type=int, default=3, help="report the median of this many")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave nights and site in DIR")
    arguments = parser.parse_args()

    run = json.loads(arguments.results.read_bytes())
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        drivers = [write_nights(run, arguments.subtests, arguments.nights, folder / str(seed), seed)
                   for seed in range(arguments.drivers)]
        for count in sorted({1, arguments.drivers}):
            report_on(drivers[:count], folder / "site", arguments.rounds)


if __name__ == "__main__":
    main()
