"""An OpenCL error that a launch must give."""

import pytest

from additions.support import right_and_wrong, run_tests
from documents import subtest
from harness import faults

BUFFER = "arg_in: 0 buffer int[4] repeat 0"
TOO_LARGE_A_GROUP = ["global_size: 4", "local_size: 4", BUFFER]


@pytest.mark.parametrize("kernel, lines, error", [
    ("pairs", TOO_LARGE_A_GROUP, "CL_INVALID_WORK_GROUP_SIZE"),
    ("store", [BUFFER], "CL_INVALID_KERNEL_ARGS"),
    ("store", [BUFFER, "arg_in: 1 long 1"], "CL_INVALID_ARG_SIZE"),
    ("increment", [BUFFER, "arg_in: 1 int 1"], "CL_INVALID_ARG_INDEX"),
    ("absent", [], "CL_INVALID_KERNEL_NAME"),
])
def test_only_a_listed_error_passes(tester, kernel, lines, error):
    shown = right_and_wrong(tester, kernel, lines, f"expect_error: CL_INVALID_EVENT {error}",
                            "expect_error: CL_INVALID_EVENT")
    assert f"{error}" in shown and "but expect_error asks for CL_INVALID_EVENT" in shown


def test_launch_that_succeeds_fails(tester):
    assert "the launch succeeded" in right_and_wrong(
        tester, "increment", [BUFFER], "global_size: 1", "expect_error: CL_INVALID_VALUE")


def test_checks_run_after_the_error(tester):
    lines = [*TOO_LARGE_A_GROUP, "expect_error: CL_INVALID_WORK_GROUP_SIZE"]
    assert "4 of 4 elements differ" in right_and_wrong(
        tester, "pairs", lines, "arg_out: 0 buffer int[4] repeat 0",
        "arg_out: 0 buffer int[4] repeat 1")


def test_size_over_the_limit_reaches_the_driver_and_does_not_skip(tester):
    outcome = run_tests(tester, subtest(
        "huge", "increment", BUFFER, "global_size: 1048576", "local_size: 1048576",
        "expect_error: CL_INVALID_WORK_GROUP_SIZE CL_INVALID_WORK_ITEM_SIZE"))
    assert outcome.subtests == {"huge": "pass"}, outcome


@pytest.mark.parametrize("fault, status", [
    ("clGetEventInfo status=-5", "pass"),
    ("clEnqueueNDRangeKernel error=-5", "pass"),
    ("clCreateBuffer error=-5", "fail"),
    ("clGetEventInfo error=-5", "fail"),
])
def test_the_same_error_counts_only_from_the_launch(tester, fault, status):
    test = subtest("starved", "increment", BUFFER, "expect_error: CL_OUT_OF_RESOURCES")
    outcome = run_tests(tester, test, env=faults(fault))
    assert outcome.subtests == {"starved": status}, outcome


def test_error_is_expected_only_of_its_own_launch(tester):
    launch = ["[launch]", *TOO_LARGE_A_GROUP]
    outcome = run_tests(tester, subtest(
        "second", "pairs", *launch, "expect_error: CL_INVALID_WORK_GROUP_SIZE", *launch))
    assert outcome.subtests == {"second": "fail"}, outcome
