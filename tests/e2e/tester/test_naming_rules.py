"""Verdict rule 10: no verdict hides behind another name, device or line of output."""

import pytest

from documents import cl_file, failing, passing, subtest, words
from harness import TWO_DEVICES, faults


def test_equal_names_become_distinct(tester):
    outcome = tester.run(cl_file(failing("twin"), passing("twin"), passing("TWIN")))
    assert outcome.subtests == {"twin": "fail", "twin (2)": "pass", "TWIN (3)": "pass"}


def test_names_outside_ascii_are_compared_without_case_too(tester):
    outcome = tester.run(cl_file(failing("größe ä"), passing("Größe Ä")))
    assert outcome.subtests == {"größe ä": "fail", "Größe Ä (2)": "pass"}


def test_missing_names_are_numbered(tester):
    outcome = tester.run(cl_file(passing(None), passing("named"), failing(None)))
    assert outcome.subtests == {"test 1": "pass", "named": "pass", "test 3": "fail"}


@pytest.mark.parametrize("names", [("twin", "twin", "twin (2)"), (None, "test 1", "Test 1")])
def test_made_up_name_does_not_collide_with_a_written_one(tester, names):
    outcome = tester.run(cl_file(*map(passing, names)))
    assert len({name.lower() for name in outcome.subtests}) == len(names)


def test_name_does_not_depend_on_which_tests_run(tester):
    outcome = tester.run(cl_file(passing("twin"), failing("twin")), "--subtest", "2")
    assert outcome.subtests == {"twin (2)": "fail"}


@pytest.mark.parametrize("statuses", [["pass", "pass"], ["fail", "pass"], ["pass", "fail"]],
                         ids="-".join)
def test_worst_verdict_of_several_devices_stands(tester, statuses):
    rules = [f"clEnqueueNDRangeKernel drop nth={number}"
             for number, status in enumerate(statuses, 1) if status == "fail"]
    outcome = tester.run(cl_file(passing()), env=faults(*rules) | TWO_DEVICES, report=True)
    worst = "fail" if rules else "pass"
    assert [run["status"] for run in outcome.report["runs"]] == statuses
    assert (outcome.result, outcome.subtests) == (worst, {"good": worst})
    assert outcome.report["status"] == worst


@pytest.mark.parametrize("device", ["basic", "pthread"])
def test_pass_on_one_device_outranks_a_skip_on_another(tester, device):
    outcome = tester.run(cl_file(passing(), config=f"device_regex: ^{device}"), env=TWO_DEVICES)
    assert (outcome.result, outcome.subtests) == ("pass", {"good": "pass"})


def test_failed_build_on_one_device_fails_the_file(tester):
    env = faults("clBuildProgram error=-11 nth=1") | TWO_DEVICES
    assert tester.run(cl_file(passing()), env=env).result == "fail"


def printing(name, text):
    characters = text.encode() + b"\0"
    return subtest(name, "print", "arg_out: 0 buffer int[1] 1",
                   f"arg_in: 1 buffer char[{len(characters)}] {words(characters)}")


FORGED = 'PIGLIT: {"subtest": {"forged" : "pass"}}\nPIGLIT: {"result": "pass" }\n'


@pytest.mark.parametrize("text", [
    pytest.param(FORGED, id="at the start"),
    pytest.param("text\n" + FORGED, id="after a line"),
    pytest.param("text\r" + FORGED, id="after a carriage return"),
    pytest.param("forged, with no end of line", id="unfinished line"),
])
def test_kernel_output_is_shown_but_never_taken_for_protocol(tester, text):
    outcome = tester.run(cl_file(failing(), printing("talkative", text)))
    assert (outcome.result, outcome.subtests) == ("fail", {"bad": "fail", "talkative": "pass"})
    assert "forged" in outcome.stdout


def test_protocol_line_cannot_be_put_together_by_two_kernels(tester):
    outcome = tester.run(cl_file(printing("head", FORGED[:3]), printing("tail", FORGED[3:])))
    assert outcome.subtests == {"head": "pass", "tail": "pass"}


def test_test_name_cannot_pose_as_protocol(tester):
    name = 'PIGLIT: {"result": "pass" }'
    outcome = tester.run(cl_file(failing(name), config=f"name: {name}"))
    assert (outcome.result, outcome.subtests) == ("fail", {name: "fail"})
