"""Progress, the summary, and the command that repeats a failure."""

import os
import pty
import re
import signal

import pytest

import harness
from documents import cl_file, failing, passing
from harness import Outcome, faults
from run.probes import Trap, during, result, write_profile
from suite import Suite

PROGRESS = r"1/2 tests, about [\d.]+ s left; 0 unexpected; "
ODD = "it's a \"$(odd)\" `one` = é*;\\"


def read_until(descriptor, pattern):
    os.set_blocking(descriptor, False)
    seen = bytearray()

    def has_come():
        try:
            seen.extend(os.read(descriptor, 4096))
        except BlockingIOError:
            pass
        return re.search(pattern.encode(), seen)

    harness.wait_until(has_come)
    return seen.decode()


def start_held_at_second_file(suite, **options):
    suite.add_passing("a", "b")
    return suite.start_run(env={**faults(*Trap(suite, during("b")).rules), "TERM": "xterm"},
                           **options)


def test_a_terminal_gets_one_live_line(suite):
    ours, theirs = pty.openpty()
    with open(ours, "rb"), open(theirs, "wb"):
        started = start_held_at_second_file(suite, stdout=theirs, stderr=theirs)
        shown = read_until(ours, f"(?s)({PROGRESS}.*){{2}}")
        assert shown.count("\n") == 1 and shown.count("\r\x1b[K") >= 2
        started.process.send_signal(signal.SIGINT)
        assert re.search(r"\r\x1b\[K[^\r]*interrupted", read_until(ours, "interrupted"))


def test_a_log_gets_plain_lines(suite):
    started = start_held_at_second_file(suite)
    shown = read_until(started.process.stdout.fileno(), PROGRESS + "1 pass\n")
    assert "\r" not in shown and "\x1b" not in shown


def test_a_closed_output_does_not_stop_the_run(suite):
    suite.add("a", failing())
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb"):
        assert suite.run(stdout=writer).expect(1).results.statuses == {"a": "fail"}


def repeat_commands(ended):
    return re.findall(r"^  repeat: (.*)$", ended.stdout, re.MULTILINE)


def in_a_bare_shell(command):
    return harness.run("env", "-u", "OCL_ICD_VENDORS", "sh", "-c", command, cwd="/")


def test_the_run_ends_with_each_unexpected_result_and_its_command(suite):
    suite.add("a", failing("one"), passing(), failing("two"))
    suite.add_passing("b")
    suite.add("c", config="colour: red")
    ended = suite.run().expect(1)
    summary = ended.stdout.partition("Unexpected results:")[2]
    assert re.findall(r"^ *fail (\w+)", summary, re.MULTILINE) == ["a", "one", "two", "c"]
    assert "2 tests not as expected" in summary
    wrong, malformed = (Outcome(in_a_bare_shell(command)) for command in repeat_commands(ended))
    assert wrong.subtests == {"one": "fail", "good": "pass", "two": "fail"}
    malformed.assert_refused("colour")


@pytest.mark.parametrize("name, shown", [
    ("a+b (it's \"$x\") [1]|é", "a+b (it's \"$x\") [1]|é"), ("Twin", "Twin (2)"), ("-t", "-t")])
def test_the_command_repeats_the_one_failing_subtest(suite, name, shown):
    path = suite.write(f"{ODD}/-{ODD}.cl", cl_file(passing("twin"), failing(name), passing("a")))
    (command,) = repeat_commands(suite.run(paths=[path]).expect(1))
    outcome = Outcome(in_a_bare_shell(command))
    assert outcome.result == "fail" and list(outcome.subtests.values()) == ["fail"]
    assert list(outcome.subtests)[0].lower() == shown.lower()


def test_the_command_finds_the_same_include_files(tmp_path):
    with Suite(tmp_path / ODD) as suite:
        suite.write("include/store.h", "kernel void store(global int *o, int v) { *o = v; }")
        suite.add("a", failing(), config="build_options: -I include", source='#include "store.h"\n')
        ended = suite.run().expect(1)
    for command in *repeat_commands(ended), ended.results["a"].command:
        assert "differ" in Outcome(in_a_bare_shell(command)).stdout


@pytest.mark.parametrize("root", [ODD.replace("=", ""), "arch=x86"])
def test_the_command_repeats_an_external_command(suite, root):
    script = 'printf "%s|%s\\n" "$PWD" "$1"\n' + result("fail")
    ended = suite.run(paths=[write_profile(suite, scripts={"a": script}, root=root)]).expect(1)
    (command,) = repeat_commands(ended)
    assert in_a_bare_shell(command).stdout.decode().endswith('PIGLIT: {"result": "fail"}\n')
    assert f"{root}|it's one" in ended.stdout
