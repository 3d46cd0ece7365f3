"""Writes reproducers, compiles them and runs them."""

import json
import re
import subprocess

import harness
from harness import faults

STRICT = ["-Wall", "-Wextra", "-Werror", "-trigraphs"]


def shoat_repro(folder, file, *flags, subtest=None, output="repro.c", env=None):
    choice = [] if subtest is None else [f"--subtest={subtest}"]
    return harness.run(harness.SHOAT, "repro", file, *choice, "--output", output, *flags,
                       cwd=folder, env=env)


class Reproducer:
    """One that is written and compiled. It runs in a folder that has nothing else."""

    def __init__(self, folder, file, *flags, subtest=None, env=None):
        written = shoat_repro(folder, file, *flags, subtest=subtest, env=env)
        assert written.returncode == 0, written.stderr.decode()
        self.said = written.stdout.decode()
        self.text = (folder / "repro.c").read_text()
        self.program = folder / "elsewhere" / "repro"
        self.program.parent.mkdir(exist_ok=True)
        self.compile()

    def compile(self):
        compiled = harness.run("cc", *STRICT, "repro.c", "-o", self.program, "-lOpenCL", "-lm",
                               cwd=self.program.parents[1])
        assert (compiled.returncode, compiled.stderr) == (0, b""), compiled.stderr.decode()

    def run(self, *arguments, env=None):
        process = harness.run(self.program, *arguments, cwd=self.program.parent, env=env)
        self.code, self.printed = process.returncode, process.stdout.decode(errors="replace")
        return self

    def verdict(self, env=None):
        return {0: "pass", 125: "skip"}.get(self.run(env=env).code, "fail")


def report_of(folder, file, *flags, env=None):
    """The tester's, for the only device, or None if the driver crashed or hung."""
    path = folder / "report.json"
    try:
        harness.run(harness.TESTER, "--json", path, *flags, file, cwd=folder, env=env)
    except subprocess.TimeoutExpired:
        return None
    report = json.loads(path.read_bytes())
    return None if report["status"] == "incomplete" else report["runs"][0]


def subtests_of(folder, file):
    """Their names, or just None for a file that has none. Without a context, nothing is built."""
    report = report_of(folder, file, env=faults("clCreateContext error=-5"))
    return [subtest["name"] for subtest in report["subtests"]] or [None]


def our_verdicts(folder, file, names, env=None):
    patterns = [f"--subtest=^{re.escape(name)}$" for name in names if name is not None]
    report = report_of(folder, file, *patterns, env=env)
    if report is not None:
        verdicts = {one["name"]: one["status"] for one in report["subtests"]}
        return verdicts or {None: report["status"]}
    if len(names) == 1:
        return {names[0]: "fail"}
    return {name: our_verdicts(folder, file, [name], env)[name] for name in names}


def reproduced_verdict(folder, file, name, ours):
    """`ours` only says whether to expect a refusal."""
    if ours != "skip":
        return Reproducer(folder, file, subtest=name).verdict()
    refused = shoat_repro(folder, file, subtest=name)
    return "skip" if refused.returncode == 2 and b"skipped" in refused.stderr else "not refused"
