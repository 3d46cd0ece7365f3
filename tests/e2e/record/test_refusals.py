"""What --record leaves alone."""

import pytest

import harness
from documents import line_of, subtest
from harness import faults
from record.support import copying, file_of, printing, record

BLANK = file_of(copying("t", "int", 1, "5", ""))


def test_lines_that_cannot_be_recorded_stay_and_the_rest_is(tester):
    tester.write("values.txt", "8")
    left = {
        "writes none": copying("idle", "int", 2, "1 2", " ?", copied=0),
        "never set": subtest("unset", "add", "arg_out: 0 buffer int[1] ?"),
        "'overrun' fails": subtest("overrun", "copy", "arg_out: 0 buffer char[1] ?",
                                   "arg_in: 1 buffer char[2] 1 2", "arg_in: 2 int 2"),
        "is skipped": copying("absent", "int", 3, "1 2 3", " ?", "require_device_extensions: cl_x"),
        "expect_test_fail": copying("inverted", "int", 1, "1", " 2", "expect_test_fail: true"),
        "in a file": copying("file", "int", 1, "1", " text_file values.txt"),
        "a reference": copying("computed", "int", 1, "1", " reference arg1 + 1"),
        "disagree": copying("mixed", "uint", 1, "${V}", " 3", "matrix: V = 1 2"),
        "come from a matrix": copying("named", "long", 1, "1", " ${V}", "matrix: V = 1 2"),
        "do not repeat": subtest("open", "copy", "arg_out: 0 buffer char[] ?", "sweep_size: 9",
                                 "arg_in: 1 buffer char[] series 0", "arg_in: 2 int 9"),
    }
    before, after = (file_of(copying("fine", "char", 1, "4", text), *left.values())
                     for text in ("", " 4"))
    printed, remarks = record(tester, before, code=1)
    assert printed == after
    assert "'file' still fails" in remarks and "'idle' still fails" not in remarks
    for reason, section in left.items():
        (line,) = [line for line in section.splitlines() if line.startswith("arg_out")]
        number = after[:after.index(section)].count("\n") + line_of(section, line)
        assert any(remark.startswith(f"case.cl:{number}: ") and reason in remark
                   for remark in remarks.splitlines()), (reason, remarks)


@pytest.mark.parametrize("run, words", [(2, "differs from one run"), (3, "a third run differs")])
def test_a_result_that_varies_is_refused(tester, run, words):
    # Until the last run, each reads the output and then two guards.
    env = faults(f"clEnqueueReadBuffer corrupt nth={3 * run - 2}")
    printed, remarks = record(tester, BLANK, code=1, env=env)
    assert printed == (BLANK if run == 2 else "") and words in remarks


@pytest.mark.parametrize("action, code", [("segv", -11), ("exit=0", 1), ("hang", 1)])
def test_a_driver_that_dies_leaves_the_file(tester, action, code):
    text = BLANK.replace("[test]", "[test]\ntimeout: " + ("0.2" if action == "hang" else "100"))
    env = faults(f"clEnqueueNDRangeKernel {action}")
    assert record(tester, text, "--in-place", code=code, env=env)[0] == ""


@pytest.mark.parametrize("text, env, words", [
    (BLANK, harness.TWO_DEVICES, "several OpenCL devices"),
    (BLANK + "#error broken\n", {}, "broken"),
    (BLANK.replace("[config]", "[config]\ndevice_regex: ^none$"), {}, "skips"),
    (BLANK.replace("kernel_name", "kernel"), {}, "kernel_name"),
], ids=["devices", "build", "skip", "malformed"])
def test_nothing_is_printed_without_a_run(tester, text, env, words):
    printed, remarks = record(tester, text, code=1, env=env)
    assert printed == "" and words in remarks


@pytest.mark.parametrize("section", [
    copying("t", "int", 1, "0", ""), copying("t", "int", 2, "0 0", " 0 ?"),
    printing("t", "", "expect_output: ?")], ids=["absent", "one", "output"])
def test_a_blank_is_an_error_elsewhere(tester, suite, section):
    tester.run(file_of(section)).assert_refused("not filled in", "--record")
    assert "--record" in suite.shoat("check", "case.cl").expect(1).stderr


def test_subtest_chooses_whole_sections(tester):
    def text(values):
        return file_of(copying("a", "int", 1, "1", values), copying("b", "int", 1, "2", ""),
                       copying("c", "int", 1, "${V}", " ?", "matrix: V = 1 2"))
    assert record(tester, text(""), "--subtest", "^a")[0] == text(" 1")
    assert record(tester, text(""), "--subtest", "c 1", code=1)[0] == text("")
