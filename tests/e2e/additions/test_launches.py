"""Several launches over named buffers."""

import pytest

from additions.support import right_and_wrong, run_tests
from documents import subtest
from harness import faults

INCREMENT = ["[launch]", "arg_in: 0 data"]


def test_each_launch_sees_what_the_last_one_wrote(tester):
    lines = ["global_size: 2", "buffer: data int[2] 1 5", *INCREMENT, "check: data 2 6", *INCREMENT]
    shown = right_and_wrong(tester, "increment", lines, "check: data 3 7", "check: data 2 6")
    assert "buffer 'data' (int[2]): 2 of 2 elements differ" in shown


def test_wrong_check_between_launches_fails_though_the_last_is_right(tester):
    outcome = run_tests(tester, subtest("early", "increment", "buffer: data int[1] 1", *INCREMENT,
                                        "check: data 3", *INCREMENT, "check: data 3"))
    assert outcome.subtests == {"early": "fail"}, outcome
    assert len(outcome.device_run["subtests"][0]["mismatches"]) == 1


def test_launch_inherits_from_its_test_and_not_from_the_launch_before(tester):
    lines = ["buffer: data int[2] 0 0", *INCREMENT, "global_size: 2", *INCREMENT]
    assert "[1]" in right_and_wrong(tester, "increment", lines,
                                    "check: data 2 1", "check: data 2 2")


def test_tests_do_not_share_a_name(tester):
    lines = ["buffer: data int[1] 0", *INCREMENT]
    assert "[0]" in right_and_wrong(tester, "increment", lines, "check: data 1", "check: data 2")


def test_argument_of_an_earlier_launch_is_not_kept(tester):
    outcome = run_tests(tester, subtest("stale", "store", "buffer: data int[1]", *INCREMENT,
                                        "arg_in: 1 int 7", *INCREMENT, "check: data 7"))
    assert outcome.subtests == {"stale": "fail"}, outcome
    assert "argument 1 is not set" in outcome.stdout


@pytest.mark.parametrize("type_name, first, unwritten", [
    ("float", "0x1p-149", "nan"), ("int", "1", "0xa5a5a5a5"), ("int", "1", "0")])
def test_missing_write_is_seen_where_the_first_check_had_any_value(
        tester, type_name, first, unwritten):
    launch = [*INCREMENT, "arg_in: 1 int 1"]
    lines = [f"buffer: data {type_name}[2]", *launch, f"check: data {first} *", *launch]
    assert "never written" in right_and_wrong(
        tester, "store", lines, f"check: data {first} *", f"check: data {first} {unwritten}")


def test_launch_that_the_driver_drops_is_seen(tester):
    test = subtest("dropped", "store", "buffer: data int[1]", *INCREMENT, "arg_in: 1 int 7",
                   "check: data 7")
    outcome = run_tests(tester, test, env=faults("clEnqueueNDRangeKernel drop"))
    assert outcome.subtests == {"dropped": "fail"}, outcome
    assert "never written" in outcome.stdout


def test_overrun_after_the_last_check_fails(tester):
    outcome = run_tests(tester, subtest(
        "late", "increment", "buffer: data int[1] 0", *INCREMENT, "check: data 1",
        *INCREMENT, "global_size: 2"))
    assert outcome.subtests == {"late": "fail"}, outcome
    assert "buffer 'data' was written" in outcome.stdout


def test_expect_test_fail_inverts_only_its_own_launch(tester):
    lines = ["buffer: data int[1] 0", *INCREMENT, "expect_test_fail: true", "check: data 9",
             *INCREMENT]
    assert "differs" in right_and_wrong(tester, "increment", lines,
                                        "check: data 2", "check: data 9")
