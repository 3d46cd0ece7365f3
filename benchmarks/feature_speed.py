#!/usr/bin/python3
"""Times each feature through the command that users call, on small and large inputs.

Beside each stands Piglit where it has the feature, and a floor: the time inside OpenCL calls for
each job, and for a command that only reads files, the time of `cat`. The driver's cache is warm.
"""

import argparse
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import corpus
import workloads
from timing import Command, Cost, cost_of, median_cost

SHARDS = 4
PIGLIT_SAMPLE = 50  # Its time for many files is that of every 50th, times 50.


@dataclass
class Case:
    name: str
    command: Command
    code: int = 0
    piglit: Command | None = None
    piglit_factor: int = 1
    reads: Command = ()  # The files of its floor.
    jobs: int = 1
    prepare: Callable[[], object] = lambda: None  # Before each round, and not timed.
    is_slow: bool = False  # One round is enough.


class Cases:
    """Each group writes its inputs in the working directory, as its cases are reached."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        self.tester, self.shoat, self.nightly = (
            arguments.bin / name for name in ("cl-program-tester", "shoat", "shoat-nightly"))
        self.piglit = arguments.piglit / "bin/cl-program-tester"
        self.jobs: int = arguments.jobs
        self.many = int(10_000 * arguments.scale)
        self.elements = int(2**12 * arguments.scale) * 2**16  # 1 GiB of int.

    def run(self, *words: str, output: str = "results") -> Command:
        return [self.shoat, "run", *words, f"-j{self.jobs}", "--overwrite", "--output", output]

    def repro(self, *words: str) -> Command:
        return [self.shoat, "repro", *words, "--output", "repro.c"]

    def test(self, name: str, text: str, *flags: str, suffix: str = "cl", code: int = 0,
             with_piglit: bool = False) -> Case:
        file = Path(f"case.{suffix}")
        file.write_text(text)
        return Case(name, [self.tester, *flags, file], code,
                    [self.piglit, file] if with_piglit else None)

    def small(self) -> Iterator[Case]:
        yield self.test("tester, Amber", workloads.amber_expects(1), suffix="amber")
        yield self.test("tester, lit", workloads.lit(1))
        yield self.test("tester --record", workloads.small_tests(1, unknown=True), "--record")
        yield self.test("tester --vary all", workloads.small_tests(1), "--vary", "all")
        yield self.test("tester", workloads.small_tests(1), with_piglit=True)
        yield Case("run", self.run("case.cl"), piglit=[self.piglit, "case.cl"])
        yield Case("repro", self.repro("case.cl"))
        yield Case("check", [self.shoat, "check", "case.cl"], reads=["case.cl"])
        yield Case("devices", [self.shoat, "devices"])
        yield from self.summaries("results", prepare=self.results_of("case.cl"))
        Path("night.toml").write_text('suites = ["case.cl"]\n[history]\npath = "history"\n'
                                      f'[drivers.one]\nicd = "{os.environ["OCL_ICD_VENDORS"]}"\n')
        yield Case("shoat-nightly", [self.nightly, "night.toml"],
                   prepare=lambda: shutil.rmtree("history", ignore_errors=True))

    def buffer(self) -> Iterator[Case]:
        yield Case("the floor: 1 GiB of fresh memory",
                   ["dd", "if=/dev/zero", "of=/dev/null", f"bs={4 * self.elements}", "count=1"])
        for name, element, given, expected, code in [
                ("repeat", "int", "repeat 1 2 3", "repeat 2 3 4", 0),
                ("series", "int", "series 0", "series 1", 0),
                ("series, all wrong", "int", "series 0", "series 2", 1),
                ("random, within a tolerance", "float", "random 0 0.001",
                 "repeat 1 tolerance 0.002", 0)]:
            yield self.test(name, workloads.large_buffers(self.elements, element, given, expected),
                            code=code, with_piglit=name == "repeat")
        yield self.test("Amber, EQ_BUFFER", workloads.amber_buffers(self.elements), suffix="amber")
        yield self.test("2 million listed values", workloads.listed_values(self.elements // 256))
        yield Case("repro of those", self.repro("case.cl"))
        yield self.test("a sweep of sin, 256 times as large", workloads.sweep("sin"),
                        "--sweep-scale", "256")

    def tests(self) -> Iterator[Case]:
        yield self.test("tester, Amber", workloads.amber_expects(self.many), suffix="amber")
        yield self.test("tester, lit, a tenth", workloads.lit(self.many // 10))
        yield self.test("tester --record", workloads.small_tests(self.many, unknown=True),
                        "--record")
        yield self.test("tester, all wrong", workloads.small_tests(self.many, error=1), code=1,
                        with_piglit=True)
        yield Case("run, all wrong", self.run("case.cl"), 1)
        yield self.test("tester --vary all", workloads.small_tests(self.many), "--vary", "all")
        yield self.test("tester", workloads.small_tests(self.many), with_piglit=True)
        yield Case("run", self.run("case.cl"), piglit=[self.piglit, "case.cl"])
        yield Case("repro", self.repro("case.cl", "--subtest", f"case {self.many - 1}"))
        yield Case("check", [self.shoat, "check", "case.cl"], reads=["case.cl"])

    def files(self) -> Iterator[Case]:
        files = [Path(f"suite/part{n % 100}/file{n}.cl") for n in range(self.many)]
        for n, file in enumerate(files):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(workloads.small_tests(3, first=n))
        yield Case("check", [self.shoat, "check", "suite"], reads=files)
        yield Case("run --dry-run", [self.shoat, "run", "suite", "--dry-run"], reads=files)
        Path("sample").write_text("\n".join(map(str, files[::PIGLIT_SAMPLE])))
        yield Case("run", self.run("suite"), jobs=self.jobs, is_slow=True,
                   piglit=["xargs", "-a", "sample", "-n1", f"-P{self.jobs}", self.piglit],
                   piglit_factor=PIGLIT_SAMPLE)
        yield from self.summaries("results", prepare=self.results_of("suite"))
        # A skip costs no driver time, and is stored like any other result.
        Path("skips").write_text("@file[0-9]*[1-9]$\n")
        shards = [f"shard{k}" for k in range(1, SHARDS + 1)]
        yield Case("merge, most being skips",
                   [self.shoat, "merge", "--overwrite", "--output", "merged", *shards],
                   reads=[f"{shard}/results.json" for shard in shards], prepare=self.run_shards)
        yield Case("resume of those, near the end", [self.shoat, "resume", "resumed"], 1,
                   reads=["stopped/journal.jsonl"], prepare=self.stop_near_the_end)

    def summaries(self, results: str, prepare: Callable[[], object]) -> Iterator[Case]:
        reads = [f"{results}/results.json"] * 2
        for kind in "console", "csv", "junit", "markdown", "html":
            words = [kind, *(["report"] if kind == "html" else []), results]
            words += [] if kind in ("csv", "junit") else [results]
            piglit = ["piglit", "summary", *words] + (["--overwrite"] if kind == "html" else [])
            yield Case(f"summary {kind}", [self.shoat, "summary", *words], prepare=prepare,
                       piglit=piglit if kind in ("console", "csv", "html") else None,
                       reads=reads[:words.count(results)])
        yield Case("publish, two nights", [self.shoat, "publish", "site", "--night", "new",
                                           "--driver", "one", results, results],
                   reads=reads, prepare=prepare)

    def results_of(self, path: str, *flags: str, output: str = "results") -> Callable[[], None]:
        def prepare() -> None:
            shutil.rmtree("report", ignore_errors=True)
            if not Path(output).exists():
                subprocess.run(self.run(path, *flags, output=output), stdout=subprocess.DEVNULL,
                               check=False)
        return prepare

    def run_shards(self) -> None:
        for k in range(1, SHARDS + 1):
            self.results_of("suite", "--shard", f"{k}/{SHARDS}", "--skips", "skips",
                            output=f"shard{k}")()

    def stop_near_the_end(self) -> None:
        """Small files start last, and the first of these stops the run."""
        Path("ending").mkdir(exist_ok=True)
        for n in range(2 * self.jobs + 2):
            Path(f"ending/end{n}.cl").write_text("/*!\n[config]\n!*/\n" + "#error\n" * (n == 0))
        self.results_of("suite", "ending", "--skips", "skips", "--max-fails", "1",
                        output="stopped")()
        shutil.rmtree("resumed", ignore_errors=True)
        shutil.copytree("stopped", "resumed")


def report_on(case: Case, arguments: argparse.Namespace) -> None:
    rounds = 1 if case.is_slow else arguments.rounds

    def measure(command: Command, code: int, layer_beside: Path | None = None) -> Cost:
        case.prepare()
        return cost_of(command, Path(), [code], layer_beside)

    if not case.is_slow:
        measure(case.command, case.code)  # Fills the caches.
    ours = median_cost(lambda: measure(case.command, case.code, arguments.bin), rounds)
    floor = ours.driver_seconds / case.jobs
    if case.reads:
        floor += median_cost(lambda: measure(["cat", *case.reads], 0), rounds).seconds
    line = (f"  {case.name:36} {ours.seconds:8.3f} {ours.cpu_seconds:8.2f} {ours.megabytes:7.0f} "
            f"{floor:8.3f}")
    if case.piglit and not arguments.alone:
        piglit: Command = case.piglit
        theirs = median_cost(lambda: measure(piglit, case.code), rounds).seconds
        theirs *= case.piglit_factor
        line += f" {theirs:8.3f} {theirs / ours.seconds:6.1f}x"
    print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    corpus.add_places(parser)
    parser.add_argument("only", nargs="?", default="", help="an expression for 'GROUP: CASE'")
    parser.add_argument("--scale", type=float, default=1, help="of the large inputs")
    parser.add_argument("--rounds", type=int, default=3, help="report the median of this many")
    parser.add_argument("--alone", action="store_true", help="leave Piglit out")
    arguments = corpus.parse_arguments(parser)

    cases = Cases(arguments)
    groups = {"one small file": cases.small, "buffers of 1 GiB": cases.buffer,
              "a file of 10,000 tests": cases.tests, "10,000 files": cases.files}
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        corpus.use_cache(Path(scratch, "cache"), enabled=True)
        for title, group in groups.items():
            os.chdir(tempfile.mkdtemp(dir=scratch))
            print(f"{title:38} {'seconds':>8} {'CPU':>8} {'MB':>7} {'floor':>8} {'Piglit':>8}")
            for case in group():
                if re.search(arguments.only, f"{title}: {case.name}"):
                    report_on(case, arguments)


if __name__ == "__main__":
    main()
