"""Requirements and a timeout on one test."""

import pytest

from additions.support import SOURCE, run_tests
from documents import failing, passing, subtest
from harness import TWO_DEVICES, faults

HANGS = "clEnqueueNDRangeKernel hang kernel=increment"


def incrementing(name, *lines):
    return subtest(name, "increment", "arg_in: 0 buffer int[1] 1", "arg_out: 0 buffer int[1] 2",
                   *lines)


@pytest.mark.parametrize("met, unmet, reason", [
    ("require_device_extensions: cl_khr_byte_addressable_store",
     "require_device_extensions: cl_absent", "the device lacks cl_absent"),
    ("device_regex: .", "device_regex: ^absent$", "does not match device_regex"),
    ("clc_version_min: 12", "clc_version_max: 11", "needs OpenCL C 1.1 or earlier"),
])
def test_requirement_skips_only_its_test_and_hides_no_failure(tester, met, unmet, reason):
    outcome = run_tests(tester, failing("unmet", unmet), passing("met", met), failing("bad", met),
                        passing("after"))
    assert outcome.subtests == {"unmet": "skip", "met": "pass", "bad": "fail", "after": "pass"}
    assert reason in outcome.stdout


def test_tester_fails_a_test_that_hangs_and_those_after_it(tester):
    outcome = run_tests(tester, passing("before"), incrementing("hangs", "timeout: 0.2"),
                        passing("after"), env=faults(HANGS))
    assert outcome.subtests == {"before": "pass", "hangs": "fail", "after": "fail"}, outcome
    assert [one["reason"] for one in outcome.device_run["subtests"]] == [
        "", "timed out after 0.2 s", "an earlier test timed out"]
    assert "| [test]" in outcome.stdout


def test_timeout_reports_each_test_though_another_device_was_to_come(tester):
    outcome = run_tests(tester, incrementing("hangs", "timeout: 0.2", "expect_output: NULL"),
                        passing("after"), env={**faults(HANGS), **TWO_DEVICES})
    assert outcome.subtests == {"hangs": "fail", "after": "fail"}, outcome


def test_timeout_of_a_test_replaces_that_of_the_file(tester):
    outcome = run_tests(tester, passing("slow", "timeout: 100"), incrementing("hangs"),
                        config="timeout: 0.1",
                        env=faults("clEnqueueNDRangeKernel sleep=400 kernel=store", HANGS))
    assert outcome.subtests == {"slow": "pass", "hangs": "fail"}, outcome


def test_run_times_out_one_test_and_goes_on(suite):
    suite.add("a", incrementing("hangs", "timeout: 0.2"), passing("after"), source=SOURCE)
    record = suite.run("--timeout", 1000, env=faults(HANGS)).expect(1).results["a"]
    assert record.subtests == {"hangs": "timeout", "after": "pass"}
    assert "timed out after 0.2 s" in record.verdict.subtest_reasons["hangs"]


def test_timeout_of_a_test_may_be_longer_than_that_of_the_run(suite, tester):
    run_tests(tester, passing())  # so that the build, which --timeout limits, is in the cache
    suite.add("a", passing("slow", "timeout: 100"), source=SOURCE)
    ended = suite.run("--timeout", 3, env=faults("clEnqueueNDRangeKernel sleep=3200 kernel=store"))
    assert ended.expect(0).results["a"].subtests == {"slow": "pass"}
