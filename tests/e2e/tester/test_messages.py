"""A failure tells the reader what is wrong without another run."""

import contextlib
import os
import pty
import re

import pytest

from documents import BROKEN_KERNEL, cl_file, failing, header, line_of, passing, skipping, subtest
from harness import has_word
from tester.comparisons import copying


def message(tester, *subtests):
    outcome = tester.run(cl_file(*subtests))
    assert outcome.result == "fail" and outcome.stderr == "", outcome
    return outcome.stdout


def line_with(text, word):
    return next((line for line in text.splitlines() if has_word(line, word)), "")


def test_mismatch_names_the_place_and_argument_of_the_expectation(tester):
    wrong = "arg_out: 1 buffer uchar[1] 99"
    text = cl_file(passing(), copying("second output", "uchar[1] 5", "uchar[1] 5", wrong))
    stdout = tester.run(text).stdout
    assert f"case.cl:{line_of(text, wrong)}:" in stdout
    assert "argument 1" in stdout and "argument 0" not in stdout


def test_mismatch_counts_all_elements_and_lists_the_first_few(tester):
    stdout = message(tester, copying("many", "int[900] repeat 5 5 4321", "int[900] repeat 5"))
    assert re.search(r"\b300 of 900\b", stdout)
    listed = re.findall(r"\[(\d+)\].*\b4321\b", stdout)
    assert listed[:3] == ["2", "5", "8"]
    assert len(listed) <= 20


@pytest.mark.parametrize("actual, expected, place", [
    ("int4[2] 1 1 1 1  1 1 4321 1", "int4[2] repeat 1", r"\[1\]\.(s2|z)"),
    ("int3[3] 1 1 1  1 1 1  4321 1 1", "int3[3] repeat 1", r"\[2\]\.(s0|x)"),
    ("int16[1] 1 1 1 1 1 1 1 1 1 1 1 4321 1 1 1 1", "int16[1] repeat 1", r"\[0\]\.s[bB]"),
], ids=["int4", "int3", "int16"])
def test_mismatch_gives_index_and_lane(tester, actual, expected, place):
    assert re.search(place, line_with(message(tester, copying("lane", actual, expected)), 4321))


@pytest.mark.parametrize("scalar, actual, expected, hexadecimals", [
    ("int", "-2", "1000", ["0xfffffffe", "0x0*3e8"]),
    ("char", "-2", "65", ["0xfe", "0x41"]),
    ("ulong", "18446744073709551615", "77", ["0xf{16}", "0x0*4d"]),
    ("half", "2.5", "1.5", [r"0x4100|0x1\.4p\+1", r"0x3e00|0x1\.8p\+0"]),
    ("float", "1.0000001", "1.5", [r"0x3f800001|0x1\.000002p\+0", r"0x3fc00000|0x1\.8p\+0"]),
    ("double", "1.0000000000000002", "1.5", [r"0x3ff0+1|0x1\.0+1p\+0", r"0x3ff80+|0x1\.8p\+0"]),
])
def test_values_appear_in_decimal_and_hex(tester, scalar, actual, expected, hexadecimals):
    stdout = message(tester, copying("both", f"{scalar}[1] {actual}", f"{scalar}[1] {expected}"))
    line = line_with(stdout, actual)
    assert has_word(line, expected)
    for pattern in hexadecimals:
        assert re.search(rf"\b({pattern})\b", line, re.IGNORECASE)


def test_worst_ulp_error_covers_the_elements_that_are_not_listed(tester):
    actual = "uint[100] " + "0x3f800003 " * 98 + "0x3f800039 0x3f800003"
    stdout = message(tester, copying("far", actual, "float[100] repeat 1 tolerance 2 ulp"))
    assert re.search(r"\b57(\.0+)? ulp", stdout, re.IGNORECASE)


def test_never_written_is_said_only_where_it_is_the_cause(tester):
    unwritten = subtest("idle", "nothing", "arg_out: 0 buffer int[4] repeat 0")
    assert "never written" in message(tester, unwritten)
    assert "never written" not in message(tester, failing())


@pytest.mark.parametrize("excess", [4, 24])
def test_overrun_says_how_far(tester, excess):
    stdout = message(tester, copying("over", f"uchar[{16 + excess}] repeat 0", "int[4] repeat 0"))
    assert f"written {excess} bytes past the end" in stdout
    assert "argument 0" in stdout


def test_missing_kernel_is_named_at_its_place(tester):
    stdout = message(tester, subtest("lost", "stoer"))
    assert "CL_INVALID_KERNEL_NAME" in stdout and "stoer" in stdout and "case.cl:" in stdout


def test_rejected_argument_is_named_at_its_place(tester):
    wrong = "arg_in: 1 long 7"
    text = cl_file(subtest("too wide", "store", "arg_out: 0 buffer int[1] 7", wrong))
    stdout = tester.run(text).stdout
    assert "CL_INVALID_ARG_SIZE" in stdout and f"case.cl:{line_of(text, wrong)}:" in stdout


def test_skipped_subtest_says_why(tester):
    stdout = tester.run(cl_file(skipping())).stdout
    assert "local" in stdout and has_word(stdout, 1048576)


@pytest.mark.parametrize("name, text", [
    ("case.cl", cl_file(passing(), source=BROKEN_KERNEL)),
    ("case.cl", "\ufeff" + cl_file(passing(), source=BROKEN_KERNEL).replace("\n", "\r\n")),
    ("case.program_test", f"{header(passing())}\n[program source]\n\n{BROKEN_KERNEL}"),
], ids=["cl", "byte order mark and CRLF", "section"])
def test_build_log_has_the_line_numbers_of_the_users_file(tester, name, text):
    outcome = tester.run(text, name=name)
    assert outcome.result == "fail"
    assert re.search(rf":{line_of(text, 'undeclared')}:\d+:.*undeclared identifier", outcome.stdout)


def on_terminal(tester, text, env):
    """What the tester writes when its stdout is a terminal."""
    ours, theirs = pty.openpty()
    tester.process(tester.write("case.cl", text), stdout=theirs, env={"TERM": "xterm"} | env)
    os.close(theirs)
    shown = b""
    with open(ours, "rb", buffering=0) as terminal, contextlib.suppress(OSError):
        while chunk := terminal.read(4096):  # the end of a terminal is an error, not an empty read
            shown += chunk
    return shown.decode()


@pytest.mark.parametrize("env, coloured", [({}, True), ({"NO_COLOR": "1"}, False),
                                           ({"NO_COLOR": ""}, True)])
def test_colour_on_a_terminal_unless_no_color(tester, env, coloured):
    shown = on_terminal(tester, cl_file(failing()), env)
    assert ("\x1b[" in shown) == coloured
    assert shown.splitlines()[-1] == 'PIGLIT: {"result": "fail" }'


@pytest.mark.parametrize("text", [cl_file(failing()), cl_file(config="colour: red")],
                         ids=["mismatch", "malformed"])
def test_no_colour_in_a_pipe(tester, text):
    outcome = tester.run(text, env={"TERM": "xterm"})
    assert outcome.result == "fail"
    assert "\x1b" not in outcome.stdout + outcome.stderr
