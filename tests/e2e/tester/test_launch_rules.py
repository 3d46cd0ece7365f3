"""Verdict rule 8, and drivers that fail: no error and no stale state may turn into a pass."""

import pytest

from documents import cl_file, passing, subtest
from harness import faults

TWO_TESTS = cl_file(passing("first"), passing("second"))


def test_argument_does_not_survive_from_the_test_before(tester):
    forgetful = subtest("forgetful", "store", "arg_out: 0 buffer int[1] 7")
    outcome = tester.run(cl_file(passing("before"), forgetful, passing("after")))
    assert outcome.subtests == {"before": "pass", "forgetful": "fail", "after": "pass"}


def test_each_test_gets_a_kernel_object_of_its_own(tester):
    tester.run(TWO_TESTS, env=faults("clCreateKernel log=calls", "clReleaseKernel log=calls"))
    calls = [line.split()[1] for line in (tester.folder / "calls").read_text().splitlines()]
    assert calls == ["clCreateKernel", "clReleaseKernel"] * 2


@pytest.mark.parametrize("status, verdict", [(0, "pass"), (-5, "fail")])
def test_launch_is_judged_by_its_event(tester, status, verdict):
    outcome = tester.run(cl_file(passing()), env=faults(f"clGetEventInfo status={status}"))
    assert outcome.subtests == {"good": verdict}
    assert ("CL_OUT_OF_RESOURCES" in outcome.stdout) == (verdict == "fail")


@pytest.mark.parametrize("call, code, name", [
    ("clCreateKernel", -6, "CL_OUT_OF_HOST_MEMORY"),
    ("clCreateBuffer", -4, "CL_MEM_OBJECT_ALLOCATION_FAILURE"),
    ("clSetKernelArg", -50, "CL_INVALID_ARG_VALUE"),
    ("clEnqueueNDRangeKernel", -5, "CL_OUT_OF_RESOURCES"),
    ("clGetEventInfo", -58, "CL_INVALID_EVENT"),
    ("clEnqueueReadBuffer", -36, "CL_INVALID_COMMAND_QUEUE"),
    ("clEnqueueNDRangeKernel", -9999, "-9999"),
])
def test_error_fails_its_own_subtest_and_is_named(tester, call, code, name):
    outcome = tester.run(TWO_TESTS, env=faults(f"{call} error={code} nth=1"))
    assert outcome.subtests == {"first": "fail", "second": "pass"}
    assert call in outcome.stdout and name in outcome.stdout


@pytest.mark.parametrize("call", [
    "clGetPlatformIDs", "clGetDeviceIDs", "clGetDeviceInfo", "clCreateContext",
    "clCreateCommandQueue", "clCreateProgramWithSource", "clBuildProgram"])
def test_error_before_the_tests_fails_the_file_and_is_named(tester, call):
    outcome = tester.run(TWO_TESTS, env=faults(f"{call} error=-6"))
    assert (outcome.result, outcome.subtests) == ("fail", {})
    assert "CL_OUT_OF_HOST_MEMORY" in outcome.stdout + outcome.stderr


def test_driver_that_exits_with_success_midway_fails_the_file(tester):
    outcome = tester.run(TWO_TESTS, env=faults("clEnqueueNDRangeKernel exit=0 nth=2"))
    assert (outcome.result, outcome.subtests["first"]) == ("fail", "pass")


def test_corrupted_read_back_fails(tester):
    outcome = tester.run(TWO_TESTS, env=faults("clEnqueueReadBuffer corrupt nth=1"))
    assert outcome.subtests == {"first": "fail", "second": "pass"}


@pytest.mark.parametrize("lines, takes", [
    (["arg_in: 0 ulong 5", "arg_in: 1 long 5"], "takes a buffer or NULL"),
    (["arg_in: 0 buffer int[1] 1", "arg_in: 1 buffer long[1] 5"], "takes a value"),
])
def test_an_argument_of_the_wrong_kind_never_reaches_the_driver(tester, lines, takes):
    source = "kernel void wide(global int *out, long value) { out[0] = 1; }"
    outcome = tester.run(cl_file(subtest("mixed up", "wide", *lines), source=source))
    assert outcome.subtests == {"mixed up": "fail"}
    assert takes in outcome.stdout
