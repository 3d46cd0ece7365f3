"""Writes suites, runs `shoat` on them, and reads the results. Only this file knows their layout."""

import functools
import json
import os
import subprocess

import harness
from documents import KERNELS, cl_file, passing

FILE_SIZE = 4096


def mark(name):
    """What only the source of the file that Suite.add() wrote as `name` contains."""
    return f"<{name}>"


class Attempt:
    """One go at a test."""

    def __init__(self, stored):
        result = stored["result"]
        self.status = result["status"]
        self.reason = result.get("reason", "")
        self.times = result.get("times", {})
        self.log = stored.get("out", "") + stored.get("err", "")
        self.files_before = stored.get("files_before", [])
        self.subtest_reasons = {
            one["name"]: one.get("reason", "") for one in result.get("subtests", [])}


class Record:
    """What results.json says of one test."""

    def __init__(self, stored):
        self.piglit = stored
        self.status = stored["result"]
        self.subtests = {
            name: status for name, status in stored["subtests"].items() if name != "__type__"}
        self.out, self.err, self.command = stored["out"], stored["err"], stored["command"]
        self.start = stored["time"]["start"]
        ours = stored["shoat"]
        self.verdict = Attempt(ours["verdict"])
        self.other_attempts = [Attempt(one) for one in ours.get("other_attempts", [])]
        self.attempts = ours.get("attempts", 0)
        self.flake = ours.get("flake", False)


class Results:
    """A results folder that has its final files."""

    def __init__(self, folder):
        self.piglit = json.loads((folder / "results.json").read_bytes())
        self.tests = {name: Record(stored) for name, stored in self.piglit["tests"].items()}
        self.statuses = {name: test.status for name, test in self.tests.items()}
        self.verdicts = {name: (test.status, test.subtests) for name, test in self.tests.items()}
        self.failures = (folder / "failures.csv").read_text()
        run = self.piglit["shoat"]
        self.finished = run.get("finished", False)
        self.device, self.shoat_version = run["device"], run["shoat_version"]

    def __getitem__(self, name):
        return self.tests[name]


class Ended:
    """A `shoat` command that has ended."""

    def __init__(self, code, stdout, stderr, output):
        self.code, self.output = code, output
        self.stdout, self.stderr = os.fsdecode(stdout or b""), os.fsdecode(stderr)

    def __repr__(self):
        return f"exit code {self.code}\nstdout:\n{self.stdout}\nstderr:\n{self.stderr}"

    def expect(self, code):
        assert self.code == code, self
        return self

    def assert_refused(self, *words):
        self.expect(2)
        for word in words:
            assert word in self.stderr, self

    @functools.cached_property
    def results(self):
        return Results(self.output)

    def section(self, heading):
        """The summary from `heading` to the next line that follows a blank one, or nothing."""
        return self.stdout.partition(f"\n{heading}:\n")[2].partition("\n\n")[0]


class Started:
    """A `shoat` command that is running."""

    def __init__(self, process, output):
        self.process, self.output = process, output

    def wait_until(self, condition):
        harness.wait_until(lambda: condition() or self.process.poll() is not None)
        assert condition(), self.wait()
        return self

    def wait(self):
        stdout, stderr = self.process.communicate(timeout=harness.HANG_SECONDS)
        return Ended(self.process.returncode, stdout, stderr, self.output)

    def stop(self, signal):
        """Signals its process group, as a terminal or a CI system does."""
        os.killpg(self.process.pid, signal)
        return self.wait()


class Suite(harness.Workspace):
    """A folder with test files in tests/. As a context, it ends the commands that it started."""

    def __init__(self, folder):
        super().__init__(folder)
        self.processes = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            with process:
                process.kill()

    def add(self, name, *subtests, config="", source=KERNELS):
        """Writes the test `name`. All have one size, so a first run starts them in name order."""
        text = cl_file(*subtests, config=config, source=source) + f"// {mark(name)}\n"
        return self.write(f"tests/{name}.cl", text.ljust(FILE_SIZE))

    def add_passing(self, *names):
        for name in names:
            self.add(name, passing())

    def start(self, *arguments, output="out", env=None, under=(), **options):
        # The durations of any earlier run would leave the order of this one to chance.
        cache = self.folder / "cache" / str(len(self.processes))
        env = {**os.environ, "XDG_CACHE_HOME": str(cache), **(env or {})}
        process = subprocess.Popen(
            [*under, harness.SHOAT, *map(str, arguments)], env=env, start_new_session=True,
            **{"cwd": self.folder, "stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE,
               "stderr": subprocess.PIPE, **options})
        self.processes.append(process)
        return Started(process, self.folder / output)

    def start_run(self, *flags, paths=("tests",), output="out", jobs=1, **options):
        return self.start("run", *paths, "-o", output, "-j", jobs, *flags, output=output, **options)

    def shoat(self, *arguments, **options):
        return self.start(*arguments, **options).wait()

    def run(self, *flags, **options):
        return self.start_run(*flags, **options).wait()

    def resume(self, output="out", **options):
        return self.shoat("resume", output, output=output, **options)

    def names(self, *arguments):
        return self.shoat("run", "--dry-run", *arguments).expect(0).stdout.splitlines()
