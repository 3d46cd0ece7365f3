"""Piglit's program tests, and running a tester over them with one process a file."""

import argparse
import ast
import gzip
import json
import os
import subprocess
import xml.etree.ElementTree as ElementTree
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent


@dataclass
class Outcome:
    """What a tester said of one file."""

    status: str
    output: str
    subtests: list[tuple[str, str]] = field(default_factory=list)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--piglit", type=Path, metavar="DIR",
                        default=next(Path("/usr/lib").glob("*/piglit"), None),
                        help="Piglit's root folder (default: that of Debian's package)")
    parser.add_argument("--bin", type=Path, metavar="DIR", default=REPOSITORY / "build/bin",
                        help="the folder of Shoat's commands (default: build/bin)")
    parser.add_argument("--every", type=int, default=1, metavar="N",
                        help="take only every Nth file")
    parser.add_argument("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)))


def parse_arguments(parser: argparse.ArgumentParser) -> argparse.Namespace:
    arguments = parser.parse_args()
    if arguments.piglit is None:
        parser.error("Piglit was not found: apt install piglit, or give --piglit")
    arguments.piglit = arguments.piglit.resolve()
    arguments.bin = arguments.bin.resolve()
    return arguments


def program_tests(piglit: Path) -> list[str]:
    """The files of Piglit's profile, relative to its root, in order of name."""
    with gzip.open(piglit / "tests/cl.xml.gz") as profile:
        options = ElementTree.parse(profile).iterfind("Test[@type='cl_prog']/option")
        return sorted(ast.literal_eval(option.attrib["value"])
                      for option in options if option.get("name") == "filename")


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
