"""The PIGLIT: lines and exit codes that other runners depend on."""

import json
import signal

import pytest

from documents import BROKEN_KERNEL, cl_file, failing, passing, skipping
from harness import faults


def test_lines_are_piglits_to_the_byte(tester):
    outcome = tester.run(cl_file(passing("One"), failing("two"), skipping("three")))
    enumeration, *verdicts = outcome.protocol
    assert json.loads(enumeration.removeprefix("PIGLIT: ")) == {
        "enumerate subtests": ["One", "two", "three"]}
    assert verdicts == [
        'PIGLIT: {"subtest": {"One" : "pass"}}',
        'PIGLIT: {"subtest": {"two" : "fail"}}',
        'PIGLIT: {"subtest": {"three" : "skip"}}',
        'PIGLIT: {"result": "fail" }',
    ]
    assert outcome.stdout.endswith('\nPIGLIT: {"result": "fail" }\n')


@pytest.mark.parametrize("subtests, result, returncode", [
    ([passing], "pass", 0),
    ([skipping], "skip", 0),
    ([skipping, passing, skipping], "pass", 0),
    ([failing, passing], "fail", 1),
    ([failing, skipping], "fail", 1),
])
def test_result_is_the_highest_status(tester, subtests, result, returncode):
    process = tester.process(tester.write("case.cl", cl_file(*(make() for make in subtests))))
    assert process.stdout.endswith(b'PIGLIT: {"result": "%s" }\n' % result.encode())
    assert process.returncode == returncode


def test_passing_run_leaves_stderr_empty(tester):
    # Piglit's runner may turn a pass with anything on stderr into a warning.
    assert tester.run(cl_file(passing())).stderr == ""


def test_no_subtest_is_announced_when_the_build_fails(tester):
    outcome = tester.run(cl_file(passing(), source=BROKEN_KERNEL))
    assert outcome.protocol == ['PIGLIT: {"result": "fail" }']


def test_names_are_escaped(tester):
    name = 'a "quote", a \\ backslash,\ta tab, %s, {} and 1/2'
    assert tester.run(cl_file(passing(name))).subtests == {name: "pass"}


def test_verdicts_so_far_survive_a_crash(tester):
    name = tester.write("case.cl", cl_file(passing("first"), passing("second")))
    process = tester.process(name, env=faults("clEnqueueNDRangeKernel abort nth=2"))
    assert process.returncode == -signal.SIGABRT
    assert b'PIGLIT: {"subtest": {"first" : "pass"}}\n' in process.stdout
    assert b'"enumerate subtests"' in process.stdout
    assert b'"result"' not in process.stdout


def test_what_the_driver_printed_survives_a_crash(tester):
    env = faults("clEnqueueNDRangeKernel print=200000", "clEnqueueNDRangeKernel abort")
    process = tester.process(tester.write("case.cl", cl_file(passing())), env=env)
    assert process.returncode == -signal.SIGABRT
    assert b"fault layer: first line" in process.stdout
    assert b"fault layer: last line" in process.stdout
