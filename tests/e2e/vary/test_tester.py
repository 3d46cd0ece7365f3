"""What the tester says of its paths."""

import pytest

from documents import BROKEN_KERNEL, STORE_KERNEL, cl_file, failing, passing
from harness import TWO_DEVICES, faults
from vary.paths import BUILT_BY_THE_DRIVER, WRONG_ONLY, WRONG_WHEN_OPTIMISED, findings_in

GOOD = cl_file(passing(), source=STORE_KERNEL)


@pytest.mark.parametrize("rules, finding", [
    ([WRONG_WHEN_OPTIMISED], "fails only when optimised"),
    ([WRONG_ONLY["no-opt"]], "fails only when not optimised"),
    ([WRONG_ONLY["binary"]], "fails only when loaded from a binary"),
    ([WRONG_ONLY["link"]], "fails only when compiled and linked in two steps"),
    ([WRONG_ONLY["host-ptr"]], "fails only when using host memory"),
    ([WRONG_ONLY["binary"], WRONG_ONLY["host-ptr"]],
     "fails only when loaded from a binary, or using host memory"),
    (["clEnqueueReadBuffer corrupt"], "fails except when using host memory"),
    (["clEnqueueNDRangeKernel drop"], "fails on every path"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_finding(tester, rules, finding):
    outcome = tester.run(GOOD, "--vary", BUILT_BY_THE_DRIVER, env=faults(*rules), report=True)
    assert findings_in(outcome.stdout) == [f"good: {finding}"], outcome
    for run in outcome.report["runs"]:
        expected = finding if run["status"] == "fail" else ""
        assert (run["finding"], run["subtests"][0]["finding"]) == (expected, expected)


def test_finding_for_spirv(tester, spirv):
    outcome = tester.run(GOOD, "--vary", "spirv", env=faults(WRONG_ONLY["spirv"]))
    assert findings_in(outcome.stdout) == ["good: fails only when loaded as SPIR-V"], outcome


def test_each_subtest_has_its_own_finding(tester):
    outcome = tester.run(cl_file(passing(), failing(), source=STORE_KERNEL), "--vary", "binary",
                         env=faults(WRONG_ONLY["binary"]))
    assert sorted(findings_in(outcome.stdout)) == [
        "bad: fails on every path", "good: fails only when loaded from a binary"]


def test_there_is_no_finding_without_a_failure_and_a_second_verdict(tester):
    assert "compared" not in tester.run(GOOD, "--vary", "binary").stdout
    outcome = tester.run(cl_file(source=BROKEN_KERNEL), "--vary", "host-ptr")
    assert outcome.result == "fail" and "compared" not in outcome.stdout


@pytest.mark.parametrize("subtests, name", [([], "build"), ([passing()], "good")])
def test_piglit_gets_a_line_for_a_path_that_does_not_build(tester, subtests, name):
    outcome = tester.run(cl_file(*subtests, source=STORE_KERNEL), "--vary", "link",
                         env=faults("clLinkProgram error=-17"))
    assert outcome.subtests == {name: "pass", f"{name} [link]": "fail"}, outcome
    assert findings_in(outcome.stdout) == ["fails only when compiled and linked in two steps"]


def test_subtest_chooses_by_the_plain_name(tester):
    outcome = tester.run(cl_file(passing(), failing(), source=STORE_KERNEL),
                         "--vary", "link,no-opt,link", "--subtest", "^good$")
    assert list(outcome.subtests) == ["good", "good [no-opt]", "good [link]"]


def test_each_device_takes_each_path(tester):
    outcome = tester.run(GOOD, "--vary", "binary", report=True,
                         env=TWO_DEVICES | faults(WRONG_ONLY["binary"] + " nth=1"))
    if len(outcome.report["runs"]) == 2:
        pytest.skip("the driver has one device")
    assert [(run["variation"], run["status"]) for run in outcome.report["runs"]] == [
        (None, "pass"), ("binary", "fail"), (None, "pass"), ("binary", "pass")]
    assert outcome.subtests == {"good": "pass", "good [binary]": "fail"}
    assert len(findings_in(outcome.stdout)) == 1


def test_a_hang_says_nothing_of_what_comes_after_it(tester):
    text = cl_file(passing("first", "timeout: 5"), passing("second"), source=STORE_KERNEL)
    outcome = tester.run(text, "--vary", "binary,link",
                         env=faults("clEnqueueNDRangeKernel hang made=binary"))
    assert list(outcome.subtests.values()) == ["pass", "pass", "fail", "fail", "skip", "skip"]
    assert findings_in(outcome.stdout) == ["first: fails only when loaded from a binary"]


@pytest.mark.parametrize("flags, message", [
    (["--vary", "link,noopt"], "did you mean 'no-opt'"), (["--vary", ""], "no variation ''"),
    (["--vary", "link,"], "no variation ''"), (["--variation", "all"], "takes one name")])
def test_bad_list(tester, flags, message):
    tester.run(GOOD, *flags).assert_refused(message)
