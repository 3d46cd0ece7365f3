"""Piglit's program tests, and the ways to run them."""

import argparse
import ast
import gzip
import json
import os
import re
import subprocess
import xml.etree.ElementTree as ElementTree
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent
BASELINE = REPOSITORY / "tests/baselines/piglit-wrong-tests.txt"
PROFILE = "tests/cl.xml.gz"


@dataclass
class Outcome:
    """What a tester said of one file."""

    status: str
    output: str
    subtests: list[tuple[str, str]] = field(default_factory=list)


def add_places(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--piglit", type=Path, metavar="DIR",
                        default=next(Path("/usr/lib").glob("*/piglit"), None),
                        help="Piglit's root folder (default: that of Debian's package)")
    parser.add_argument("--bin", type=Path, metavar="DIR", default=REPOSITORY / "build/bin",
                        help="the folder of Shoat's commands (default: build/bin)")
    parser.add_argument("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_places(parser)
    parser.add_argument("--every", type=int, default=1, metavar="N",
                        help="take only every Nth file")


def parse_arguments(parser: argparse.ArgumentParser) -> argparse.Namespace:
    arguments = parser.parse_args()
    if arguments.piglit is None:
        parser.error("Piglit was not found: apt install piglit, or give --piglit")
    arguments.piglit = arguments.piglit.resolve()
    arguments.bin = arguments.bin.resolve()
    os.environ.setdefault("OCL_ICD_VENDORS", "pocl.icd")
    return arguments


def program_tests(arguments: argparse.Namespace) -> dict[str, str]:
    """The names and files of the chosen tests of Piglit's profile, in the order of the files."""
    with gzip.open(arguments.piglit / PROFILE) as profile:
        tests = sorted((ast.literal_eval(option.attrib["value"]), test.attrib["name"])
                       for test in ElementTree.parse(profile).iterfind("Test[@type='cl_prog']")
                       for option in test.iterfind("option[@name='filename']"))
    return {name: file for file, name in tests[::arguments.every]}


def use_cache(folder: Path, enabled: bool) -> None:
    """Points the drivers' caches at `folder`."""
    folder.mkdir(exist_ok=True)
    for name in "POCL_CACHE_DIR", "MESA_SHADER_CACHE_DIR", "CUDA_CACHE_PATH":
        os.environ[name] = str(folder.resolve())
    os.environ["CUDA_CACHE_DISABLE"] = "0" if enabled else "1"


def run_suite(arguments: argparse.Namespace, names: Iterable[str], output: Path,
              *options: str | Path) -> None:
    """Runs these tests with `shoat run`, against the baseline of Piglit's wrong tests."""
    process = subprocess.run(
        [arguments.bin / "shoat", "run", arguments.piglit / PROFILE, "--output", output,
         "--overwrite", f"-j{arguments.jobs}", "--baseline", BASELINE, *options,
         "-t", "^(" + "|".join(map(re.escape, names)) + ")$"],
        stdout=subprocess.DEVNULL, check=False)
    if process.returncode not in (0, 1):
        raise SystemExit("shoat run did not finish")


def run_file(tester: Path, piglit: Path, file: str) -> Outcome:
    process = subprocess.run([str(tester), file], cwd=piglit, stdout=subprocess.PIPE,
                             stderr=subprocess.STDOUT, text=True, errors="replace", check=False)
    outcome = Outcome("crash", process.stdout)
    for line in process.stdout.splitlines():
        if line.startswith("PIGLIT: "):
            message = json.loads(line.removeprefix("PIGLIT: "))
            outcome.subtests += message.get("subtest", {}).items()
            if process.returncode >= 0:
                outcome.status = message.get("result", outcome.status)
    return outcome


def run_files(tester: Path, piglit: Path, files: list[str], jobs: int) -> dict[str, Outcome]:
    with ThreadPoolExecutor(jobs) as pool:
        return dict(zip(files, pool.map(lambda file: run_file(tester, piglit, file), files)))
