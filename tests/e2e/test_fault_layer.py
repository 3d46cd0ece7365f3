"""The fault layer does what its README says: the tests that use it depend on that."""

import os
import signal
import subprocess
from pathlib import Path

import pytest

import harness
from documents import cl_file, line_of, passing, subtest
from harness import TWO_DEVICES, faults

FILE = cl_file(
    passing("first"),
    subtest("second", "increment", "arg_in: 0 buffer int[1] 1", "arg_out: 0 buffer int[1] 2"),
    passing("third"))


@pytest.mark.parametrize("rule, returncode", [
    ("clGetPlatformIDs abort", -signal.SIGABRT),
    ("clBuildProgram segv", -signal.SIGSEGV),
    ("exit exit=42", 42),
])
def test_ends_the_process(tester, rule, returncode):
    process = tester.process(tester.write("case.cl", FILE), env=faults(rule))
    assert process.returncode == returncode


def test_hangs(tester, monkeypatch):
    monkeypatch.setattr(harness, "HANG_SECONDS", 0.5)
    with pytest.raises(subprocess.TimeoutExpired):
        tester.process(tester.write("case.cl", FILE), env=faults("clGetPlatformIDs hang"))


@pytest.mark.parametrize("conditions, statuses", [
    ("nth=3", "pass pass fail"),
    ("kernel=increment", "pass fail pass"),
    ("kernel=store nth=2", "pass pass fail"),
    ('"source=void poke"', "fail fail fail"),
    ("source=absent", "pass pass pass"),
    ("once=claimed", "fail pass pass"),
    ("once=case.cl", "pass pass pass"),
    ("if=case.cl", "fail fail fail"),
    ("if=absent", "pass pass pass"),
])
def test_conditions_choose_the_call(tester, conditions, statuses):
    outcome = tester.run(FILE, env=faults(f"clEnqueueNDRangeKernel drop {conditions}"))
    assert list(outcome.subtests.values()) == statuses.split()


def test_after_spares_the_program_that_has_the_text(tester):
    env = faults("clBuildProgram error=-6 after=poke") | TWO_DEVICES
    outcome = tester.run(cl_file(), env=env, report=True)
    assert [run["status"] for run in outcome.report["runs"]] == ["pass", "fail"]


@pytest.mark.parametrize("offset, wrong", [(7, [(1, "-16777214")]), (10**6, [])])
def test_complements_one_byte(tester, offset, wrong):
    text = cl_file(subtest("kept", "nothing", "arg_in: 0 buffer int[3] 1 2 3",
                           "arg_out: 0 buffer int[3] 1 2 3"))
    outcome = tester.run(text, env=faults(f"clEnqueueReadBuffer complement={offset}"), report=True)
    assert [(one["index"], one["actual"])
            for mismatch in outcome.device_run["subtests"][0]["mismatches"]
            for one in mismatch["first"]] == wrong


def test_prepends_a_text_and_keeps_line_numbers(tester):
    tester.write("first.h", "\n\n#define printf(...) undeclared\n")
    outcome = tester.run(FILE, env=faults("clCreateProgramWithSource prepend=first.h"))
    assert outcome.result == "fail" and f"case.cl:{line_of(FILE, 'printf')}:" in outcome.stdout


def test_logs_calls(tester):
    tester.run(FILE, env=faults("clEnqueueNDRangeKernel log=calls"))
    lines = [line.split() for line in (tester.folder / "calls").read_text().splitlines()]
    assert [line[1:] for line in lines] == [
        ["clEnqueueNDRangeKernel", kernel] for kernel in ["store", "increment", "store"]]


def test_prints(tester):
    stdout = tester.run(FILE, env=faults("clBuildProgram print=100000")).stdout
    assert stdout.index("fault layer: last line") - stdout.index("fault layer: first line") > 99900


def test_spawns_a_child_that_outlives_the_process(tester):
    # The child would hold a pipe open, so the tester gets none.
    tester.process(tester.write("case.cl", FILE), env=faults("clBuildProgram spawn=pid"),
                   under=["sh", "-c", 'exec "$@" >/dev/null 2>&1', "sh"])
    child = int((tester.folder / "pid").read_text())
    command = Path(f"/proc/{child}/comm").read_text()
    assert command == "sleep\n"
    os.kill(child, signal.SIGKILL)


@pytest.mark.parametrize("rule, message", [
    ("clUnknown abort", "unknown call 'clUnknown'"),
    ("clFinish", "expected CALL ACTION"),
    ("clFinish explode", "unknown action 'explode'"),
    ("clFinish abort=1", "'abort' takes no value"),
    ("clFinish sleep=soon", "'sleep' needs a 32-bit integer"),
    ("clFinish corrupt", "'corrupt' does not apply to clFinish"),
    ("clFinish abort nth=0", "'nth' must be at least 1"),
    ("clFinish abort when=now", "unknown condition 'when'"),
])
def test_malformed_rule_aborts(tester, rule, message):
    process = tester.process(tester.write("case.cl", FILE), env=faults(rule))
    assert process.returncode == -signal.SIGABRT
    assert message in process.stderr.decode()
