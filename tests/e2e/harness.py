"""Runs the built commands and reads what they print."""

import json
import os
import re
import shutil
import subprocess
import time
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).resolve().parents[2]
BUILD_DIR = Path(os.environ.get("SHOAT_BUILD_DIR", REPOSITORY / "build")).resolve()
TESTER = BUILD_DIR / "bin" / "cl-program-tester"
SHOAT = BUILD_DIR / "bin" / "shoat"
NIGHTLY = BUILD_DIR / "bin" / "shoat-nightly"
FAULT_LAYER = BUILD_DIR / "lib" / "libshoat-fault-layer.so"

TWO_DEVICES = {"POCL_DEVICES": "basic pthread"}
HANG_SECONDS = 600 if os.environ.get("SHOAT_WHOLE_SUITE") else 120


def faults(*rules):
    """The environment that puts the fault layer, with these rules, on top of the driver."""
    return {"OPENCL_LAYERS": str(FAULT_LAYER), "SHOAT_FAULTS": "; ".join(rules)}


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def run(*command, cwd=None, env=None, stdout=subprocess.PIPE):
    """Runs a command with `env` added to the environment. Its output is left as bytes."""
    return subprocess.run(
        [str(word) for word in command], cwd=cwd, env={**os.environ, **(env or {})},
        stdin=subprocess.DEVNULL, stdout=stdout, stderr=subprocess.PIPE, timeout=HANG_SECONDS)


def wait_until(condition):
    deadline = time.monotonic() + HANG_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "what the test waits for never happened"
        time.sleep(0.01)


def has_word(text, word):
    """Whether `word` stands in `text` by itself, so that 12 is not found in 0x12 or 12.5."""
    return re.search(rf"(?<![\w.-]){re.escape(str(word))}(?!\w|\.\d)", text) is not None


class Outcome:
    """A finished run of the tester, read as Piglit's runner reads it."""

    def __init__(self, process, report=None):
        self.stdout = process.stdout.decode()
        self.stderr = process.stderr.decode()
        self.report = report
        # Piglit's runner takes a carriage return for the end of a line too.
        lines = re.split(r"\r\n?|\n", self.stdout)
        self.protocol = [line for line in lines if line.startswith("PIGLIT:")]
        messages = [json.loads(line.removeprefix("PIGLIT:")) for line in self.protocol]
        self.subtests = {name: status for message in messages
                         for name, status in message.get("subtest", {}).items()}

        # Every run, whatever its input, ends with one result and the exit code that goes with it.
        results = [message["result"] for message in messages if "result" in message]
        assert len(results) == 1, self
        self.result = results[0]
        assert process.returncode == (1 if self.result == "fail" else 0), self

    def __repr__(self):
        return f"stdout:\n{self.stdout}\nstderr:\n{self.stderr}"

    @property
    def device_run(self):
        """The JSON report's entry for the only device."""
        (only,) = self.report["runs"]
        return only

    def assert_refused(self, *words):
        """The input was turned down before any test ran, with these words in the message."""
        assert (self.result, self.subtests) == ("fail", {}), self
        assert self.stderr.strip(), self
        for word in words:
            assert word in self.stderr, self


class Workspace:
    """A folder for one test's files."""

    def __init__(self, folder):
        self.folder = folder

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name


class ProgramTester(Workspace):
    """Runs cl-program-tester in a folder of its own."""

    def process(self, *arguments, under=(), **options):
        """The bare process, for a run that is not meant to end in order."""
        return run(*under, TESTER, *arguments, cwd=self.folder, **options)

    def command(self, *arguments, report=False, **options):
        if not report:
            return Outcome(self.process(*arguments, **options))
        path = self.folder / "report.json"
        path.unlink(missing_ok=True)
        process = self.process("--json", path.name, *arguments, **options)
        return Outcome(process, json.loads(path.read_bytes()) if path.exists() else None)

    def run(self, content, *flags, name="case.cl", **options):
        """Writes `content` to a file and runs that."""
        return self.command(*flags, self.write(name, content), **options)
