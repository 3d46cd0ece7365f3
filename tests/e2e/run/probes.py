"""Fault rules and files with which the tests watch and steer a run."""

import gzip
import signal
from pathlib import Path
from xml.sax.saxutils import quoteattr

import pytest

from documents import subtest
from harness import faults
from suite import mark

BUILD, LAUNCH, READ = "clBuildProgram", "clEnqueueNDRangeKernel", "clEnqueueReadBuffer"

NO_DRIVER = {"OCL_ICD_VENDORS": "/nonexistent"}

# Far above what a subtest takes once PoCL has its kernel in the cache.
SHORT_TIMEOUT = ("--timeout", 2)

PIGLIT_PROFILE = next(Path("/usr/lib").glob("*/piglit/tests/cl.xml.gz"), None)
needs_profile = pytest.mark.skipif(not PIGLIT_PROFILE, reason="piglit is not installed")

WILD_KERNELS = """
kernel void say(global int *out) { printf("said by a kernel\\n"); out[0] = 1; }
kernel void wild(global volatile int *out, long far) { out[far] = 1; }
kernel void spin(global volatile int *out, int go) { out[0] = 1; while (go) out[0] += 2; }
"""


def saying(name):
    return subtest(name, "say", "arg_out: 0 buffer int[1] 1")


def straying(name, far=1 << 45):
    return subtest(name, "wild", "arg_out: 0 buffer int[1] 1", f"arg_in: 1 long {far}")


def spinning(name, go=1):
    return subtest(name, "spin", "arg_out: 0 buffer int[1] 1", f"arg_in: 1 int {go}")


def incrementing(name):
    """A subtest that passes, with a kernel that a rule can tell from that of passing()."""
    return subtest(name, "increment", "arg_in: 0 buffer int[1] 1", "arg_out: 0 buffer int[1] 2")


def during(name):
    return f"source={mark(name)}"


def after(name):
    return f"after={mark(name)}"


class CallLog:
    """Logs the processes in which a call is made."""

    def __init__(self, suite, call, *conditions):
        self.path = suite.folder / ("-".join([call, *conditions]) + ".log")
        self.rule = " ".join([call, f'"log={self.path}"', *conditions])

    def pids(self):
        lines = self.path.read_text().splitlines() if self.path.exists() else []
        return [int(line.split()[0]) for line in lines]


class Builds:
    """Logs the processes that build each of some tests."""

    def __init__(self, suite, names):
        self.logs = {name: CallLog(suite, BUILD, during(name)) for name in names}
        self.rules = [log.rule for log in self.logs.values()]

    def __getitem__(self, name):
        return self.logs[name].pids()

    def counts(self):
        return {name: len(self[name]) for name in self.logs}


class Trap:
    """Holds a worker in a launch for ever, until it is removed."""

    def __init__(self, suite, *conditions):
        self.switch = suite.folder / "trap"
        self.switch.touch()
        self.log = CallLog(suite, LAUNCH, *conditions)
        self.rules = [self.log.rule, " ".join([LAUNCH, "hang", f'"if={self.switch}"', *conditions])]

    def has_caught(self, count=1):
        return lambda: len(self.log.pids()) >= count

    def remove(self):
        self.switch.unlink()


def interrupt(suite, trap, *flags, rules=(), how=signal.SIGKILL, **options):
    started = suite.start_run(*flags, env=faults(*rules, *trap.rules), **options)
    return started.wait_until(trap.has_caught()).stop(how)


def has_journalled(started, subtest_name):
    journal = started.output / "journal.jsonl"
    lines = journal.read_text().splitlines() if journal.exists() else []
    return any(f'"{subtest_name}"' in line and '"ran":true' in line for line in lines)


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def peak_megabytes(pid):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def reports(message):
    """A line of shell that speaks Piglit's protocol."""
    return f"echo 'PIGLIT: {message}'\n"


def result(status):
    return reports(f'{{"result": "{status}"}}')


def write_profile(suite, files=None, scripts=None, root="piglit"):
    """Lays out a Piglit with these test files and shell scripts, each under its test's name."""
    entries = []

    def add(kind, name, option, value):
        entries.append(f'<Test type="{kind}" name={quoteattr(name)}>'
                       f'<option name="{option}" value={quoteattr(repr(value))}/></Test>')

    for number, (name, text) in enumerate((files or {}).items()):
        suite.write(f"{root}/tests/{number}.cl", text)
        add("cl_prog", name, "filename", f"tests/{number}.cl")
    for number, (name, text) in enumerate((scripts or {}).items()):
        (suite.folder / suite.write(f"{root}/bin/{number}", f"#!/bin/sh\n{text}")).chmod(0o755)
        add("cl", name, "command", [str(number), "it's one", "two"])
    profile = f'<PiglitTestList name="cl">{"".join(entries)}</PiglitTestList>'
    return suite.write(f"{root}/tests/cl.xml.gz", gzip.compress(profile.encode()))
