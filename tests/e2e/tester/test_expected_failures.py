"""Verdict rule 11: expect_test_fail and expect_build_fail invert one thing each."""

import pytest

from documents import BROKEN_KERNEL, KERNELS, cl_file, failing, passing, subtest
from harness import faults

INVERTED = "expect_test_fail: true"
MUST_NOT_BUILD = "expect_build_fail: true"


def test_expect_test_fail_inverts_the_comparison(tester):
    outcome = tester.run(cl_file(failing("differs", INVERTED), passing("matches", INVERTED)))
    assert outcome.subtests == {"differs": "pass", "matches": "fail"}


def test_test_overrides_the_expectation_of_the_config(tester):
    outcome = tester.run(cl_file(failing("inherits"), failing("own", "expect_test_fail: false"),
                                 failing("inherits again"), config=INVERTED))
    assert outcome.subtests == {"inherits": "pass", "own": "fail", "inherits again": "pass"}


def test_expect_test_fail_needs_every_output_to_differ(tester):
    def two_outputs(name, first, second):
        return subtest(name, "copy", "arg_in: 1 buffer uchar[1] 1",
                       f"arg_out: 0 buffer uchar[1] {first}",
                       f"arg_out: 1 buffer uchar[1] {second}")

    outcome = tester.run(cl_file(two_outputs("both", 2, 2), two_outputs("first", 2, 1),
                                 two_outputs("second", 1, 2), config=INVERTED))
    assert outcome.subtests == {"both": "pass", "first": "fail", "second": "fail"}


def test_expect_test_fail_excuses_nothing_else(tester):
    wrong = "arg_out: 0 buffer uchar[4] repeat 2"
    outcome = tester.run(cl_file(
        subtest("no such kernel", "absent", wrong),
        subtest("argument not set", "store", wrong),
        subtest("overrun", "copy", "global_size: 8", wrong, "arg_in: 1 buffer uchar[8] repeat 1"),
        config=INVERTED))
    assert outcome.subtests == dict.fromkeys(
        ["no such kernel", "argument not set", "overrun"], "fail")


@pytest.mark.parametrize("rule", ["clBuildProgram error=-11", "clGetEventInfo status=-5"])
def test_expect_test_fail_does_not_excuse_the_driver(tester, rule):
    assert tester.run(cl_file(failing(), config=INVERTED), env=faults(rule)).result == "fail"


@pytest.mark.parametrize("source, expect, result", [
    (BROKEN_KERNEL, "true", "pass"),
    (BROKEN_KERNEL, "false", "fail"),
    (KERNELS, "1", "fail"),
    (KERNELS, "0", "pass"),
], ids=["refused as expected", "refused", "built against expectation", "built"])
def test_expect_build_fail_inverts_the_refusal(tester, source, expect, result):
    text = cl_file(config=f"expect_build_fail: {expect}", source=source)
    assert tester.run(text).result == result


@pytest.mark.parametrize("rule", [
    "clCreateProgramWithSource error=-6",
    "clBuildProgram error=-6",  # CL_OUT_OF_HOST_MEMORY
    "clBuildProgram error=-3",  # CL_COMPILER_NOT_AVAILABLE
])
def test_expect_build_fail_does_not_excuse_the_driver(tester, rule):
    text = cl_file(config=MUST_NOT_BUILD, source=BROKEN_KERNEL)
    assert tester.run(text, env=faults(rule)).result == "fail"


def test_expect_build_fail_does_not_excuse_a_missing_source(tester):
    text = f"[config]\n{MUST_NOT_BUILD}\nprogram_source_file: absent.cl\n"
    tester.run(text, name="case.program_test").assert_refused("absent.cl")
