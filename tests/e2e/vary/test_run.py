"""In `shoat run`, each variation of a file is a test of its own."""

import json
import subprocess

import pytest

from documents import STORE_KERNEL, failing, passing
from harness import faults
from summary.reports import Console, JUnit, csv_rows, page_data
from vary.paths import WRONG_ONLY, WRONG_WHEN_OPTIMISED, findings_in

BAD_BINARY = faults(WRONG_ONLY["binary"])
ONLY_BINARY = "fails only when loaded from a binary"


def add(suite, *names, subtests=(passing(),)):
    for name in names:
        suite.add(name, *subtests, source=STORE_KERNEL)


def test_names_and_selection(suite):
    add(suite, "a", "b")

    def names(*flags):
        return suite.names("tests", "--vary", "link,binary", *flags)

    assert names() == ["a", "a [binary]", "a [link]", "b", "b [binary]", "b [link]"]
    assert names("-t", "^a$") == names("-x", "^b$") == names("--shard", "1/2") == names()[:3]
    assert names("-t", r"\[link\]") == ["a [link]", "b [link]"]
    assert names("-t", "^b", "-x", "binary") == ["b", "b [link]"]


def test_an_external_command_has_no_variations(suite):
    suite.write("piglit/tests/cl.xml", '<PiglitTestList><Test type="cl" name="api@x">'
                """<option name="command" value="['x']"/></Test></PiglitTestList>""")
    subprocess.run(["gzip", suite.folder / "piglit/tests/cl.xml"], check=True)
    assert suite.names("piglit/tests/cl.xml.gz", "--vary", "all") == ["api@x"]


def test_refusals(suite):
    add(suite, "a", "a [link]")
    suite.run("--vary", "links").assert_refused("did you mean 'link'")
    suite.run("--vary", "link").assert_refused("'a [link]' is the name of a file")


def test_every_report_has_the_finding(suite):
    add(suite, "a")
    suite.run(output="before").expect(0)
    ended = suite.run("--vary", "no-opt,binary", env=faults(WRONG_WHEN_OPTIMISED)).expect(1)
    assert ended.results.verdicts == {
        "a": ("fail", {"good": "fail"}), "a [binary]": ("fail", {"good": "fail"}),
        "a [no-opt]": ("pass", {"good": "pass"})}
    finding = "fails only when optimised"
    assert findings_in(ended.stdout) == [f"a: good: {finding}"]
    assert f"fail a: {finding}: argument 0" in ended.stdout
    assert finding in ended.results["a"].out
    assert findings_in(suite.resume().expect(1).stdout) == findings_in(ended.stdout)

    assert finding in Console(suite, "out").text
    assert [finding in case.message for case in JUnit(suite, "out").cases.values()] == [
        True, True, False]
    assert {(row["status"], row["reason"].partition(":")[0]) for row in csv_rows(suite, "out")} == {
        ("fail", finding), ("pass", "")}
    assert finding in suite.shoat("summary", "markdown", "before", "out").stdout
    assert finding in json.dumps(page_data(suite, "out")["table"])


def test_the_repeat_command_takes_that_path_alone(suite):
    add(suite, "a")
    ended = suite.run("--vary", "binary", env=BAD_BINARY).expect(1)
    command = ended.stdout.partition("repeat: ")[2].splitlines()[0]
    again = subprocess.run(f"SHOAT_FAULTS='{WRONG_ONLY['binary']}' {command}", shell=True,
                           capture_output=True, text=True)
    assert "good [binary] ... fail" in again.stdout and "good ..." not in again.stdout


@pytest.mark.parametrize("rule, subtest", [
    ("clEnqueueNDRangeKernel segv made=binary", "good: "), ("clCreateProgramWithBinary segv", ""),
    ("clReleaseProgram segv made=binary kernel=store", "")])
def test_a_crash_on_one_path_leaves_the_others(suite, rule, subtest):
    add(suite, "a")
    ended = suite.run("--vary", "binary,link", env=faults(rule)).expect(1)
    assert ended.results.statuses == {"a": "pass", "a [binary]": "crash", "a [link]": "pass"}
    assert findings_in(ended.stdout) == [f"a: {subtest}{ONLY_BINARY}"]


def test_resume_and_rerun(suite):
    add(suite, "a", "b")
    stopped = suite.run("--vary", "binary", "--max-fails", 1, env=BAD_BINARY).expect(1)
    assert "notrun" in stopped.results.statuses.values()
    assert ONLY_BINARY in Console(suite, "out/journal.jsonl").text
    for _ in range(2):
        ended = suite.resume(env=BAD_BINARY).expect(1)
    assert findings_in(ended.stdout) == [f"{name}: good: {ONLY_BINARY}" for name in "ab"]

    for paths in [], ["tests"]:
        assert suite.names(*paths, "--rerun-failed", "out") == ["a [binary]", "b [binary]"]
    assert suite.names("--rerun-failed", "out", "--vary", "link", "-t", "^a") == [
        "a", "a [binary]", "a [link]"]
    again = suite.run("--rerun-failed", "out", paths=(), output="again", env=BAD_BINARY)
    assert again.results.statuses == {"a [binary]": "fail", "b [binary]": "fail"}


def test_shards_and_merge(suite):
    add(suite, "a", "b")
    for k in 1, 2:
        suite.run("--vary", "binary", "--shard", f"{k}/2", output=f"s{k}", env=BAD_BINARY).expect(1)
    merged = suite.shoat("merge", "-o", "out", "s1", "s2").expect(1)
    assert findings_in(merged.stdout) == [f"{name}: good: {ONLY_BINARY}" for name in "ab"]
    suite.run("--shard", "2/2", output="plain").expect(0)
    suite.shoat("merge", "-o", "mixed", "s1", "plain").assert_refused("--vary")


@pytest.mark.parametrize("rule, lines, failures", [
    (WRONG_WHEN_OPTIMISED, "a,Fail\na@good,Fail\n", []),
    (WRONG_ONLY["binary"], "a [binary],Fail\na [binary]@good,Fail\n", []),
    (WRONG_WHEN_OPTIMISED, "a,Fail\na@good,Fail\na [no-opt],Fail\n", ["a [no-opt],UnexpectedPass"]),
    (WRONG_WHEN_OPTIMISED, "a,Fail\na@good,Fail\na [binary],Crash\n", ["a [binary],Fail"]),
    (WRONG_WHEN_OPTIMISED + "; clEnqueueReadBuffer segv made=binary", "a,Fail\na@good,Fail\n",
     ["a [binary],Crash", "a [binary]@good,Crash"]),
], ids=["excuses", "own line", "own line demands", "own line wins", "only the same status"])
def test_baseline(suite, rule, lines, failures):
    add(suite, "a")
    ended = suite.run("--vary", "no-opt,binary", "--baseline", suite.write("fails.txt", lines),
                      env=faults(rule)).expect(1 if failures else 0)
    assert ended.results.failures.splitlines() == failures


def test_lines_for_a_path_that_is_not_taken_are_not_stale(suite):
    add(suite, "a")
    baseline = suite.write("fails.txt", "a [binary],Fail\ngone [link],Fail\n")
    ended = suite.run("--vary", "link", "--baseline", baseline).expect(0)
    assert ended.section("Baseline lines that match no test") == "  fails.txt:2: gone [link]"


@pytest.mark.parametrize("option, pattern, statuses", [
    ("--skips", "^a$", ["skip", "skip"]), ("--skips", "^a@bad$", ["pass", "pass"]),
    ("--flakes", "^a$", ["fail", "fail"]), ("--flakes", "^a@bad$", ["fail", "fail"])])
def test_skips_and_flakes_of_the_plain_test(suite, option, pattern, statuses):
    add(suite, "a", subtests=(passing(), failing()))
    add(suite, "b")
    ended = suite.run("--vary", "link", option, suite.write("list.txt", pattern)).expect(0)
    assert [ended.results.statuses[name] for name in ("a", "a [link]")] == statuses
