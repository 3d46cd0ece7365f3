"""What a launch prints."""

import pytest

from additions.support import SOURCE, right_and_wrong, run_tests
from documents import subtest, words
from harness import faults


def saying(name, count, expected, *lines):
    return subtest(name, "say", f"arg_in: 0 int {count}", f"expect_output: {expected}", *lines)


@pytest.mark.parametrize("order, wrong, message", [
    ("fixed", '"item 1" "item 0"', 'line 1 of the output is "item 0", not "item 1"'),
    ("fixed", '"item 0"', 'unexpected line 2: "item 1"'),
    ("fixed", r'"item 0\nitem 1\nitem 2"', 'ends before line 3: "item 2"'),
    ("fixed", "NULL", 'unexpected line 1: "item 0"'),
    ("any", '"item 1" "item 0" "item 0"', 'lacks a line: "item 0"'),
    ("any", '"item 1"', 'unexpected line: "item 0"'),
])
def test_wrong_output_is_explained(tester, order, wrong, message):
    right = r'"item 0\nitem 1\n"' if order == "fixed" else '"item 1" "item 0"'
    assert message in right_and_wrong(tester, "say", ["arg_in: 0 int 2", f"output_order: {order}"],
                                      f"expect_output: {right}", f"expect_output: {wrong}")


def test_no_line_of_many_work_groups_is_lost(tester):
    lines = words(f'"item {i}"' for i in range(2000))
    outcome = run_tests(tester, saying("many", 1, lines, "global_size: 2000", "output_order: any"))
    assert outcome.subtests == {"many": "pass"}, outcome


def test_output_of_an_earlier_launch_does_not_count(tester):
    lines = ["[launch]", "arg_in: 0 int 1", "[launch]", "arg_in: 0 int 0"]
    assert "ends before line 1" in right_and_wrong(
        tester, "say", lines, "expect_output: NULL", 'expect_output: "item 0"')


def test_expected_output_is_passed_on_but_cannot_pose_as_a_verdict(tester):
    line = 'PIGLIT: {"result": "skip"}'
    quoted = line.replace('"', r'\"')
    outcome = run_tests(tester, subtest(
        "posing", "print", "arg_out: 0 buffer int[1] 1", f'expect_output: "{quoted}"',
        f"arg_in: 1 buffer char[{len(line) + 1}] {words(line.encode())} 0"))
    assert outcome.subtests == {"posing": "pass"}, outcome
    assert '{"result": "skip"}' in outcome.stdout


def test_output_over_the_limit_fails_only_its_test(tester):
    outcome = run_tests(tester, saying("flood", 0, "NULL"), saying("after", 1, '"item 0"'),
                        env=faults(f"clEnqueueNDRangeKernel print={17 << 20} nth=1"))
    assert outcome.subtests == {"flood": "fail", "after": "pass"}
    assert "limit of 16 MiB" in outcome.device_run["reason"]


def test_workers_compare_output_and_keep_it_in_the_log(suite):
    suite.add("a", saying("right", 1, '"item 0"'), saying("wrong", 2, '"item 0"'), source=SOURCE)
    suite.add("b", saying("silent", 0, "NULL"), source=SOURCE)
    results = suite.run().expect(1).results
    assert results["a"].subtests == {"right": "pass", "wrong": "fail"}
    assert "item 1\n" in results["a"].verdict.log
    assert results["b"].subtests == {"silent": "pass"}


def test_crash_after_the_right_output_is_a_crash(suite):
    suite.add("a", saying("dies", 1, '"item 0"'),
              subtest("next", "store", "arg_out: 0 buffer int[1] 1", "arg_in: 1 int 1",
                      "expect_output: NULL"), source=SOURCE)
    results = suite.run(env=faults("clGetEventInfo abort kernel=say")).expect(1).results
    assert results["a"].subtests == {"dies": "crash", "next": "pass"}
