"""A summary of a run gives the verdict that the run gave."""

import signal

import pytest

from documents import BROKEN_KERNEL, failing, passing, skipping
from harness import faults
from run.probes import LAUNCH, READ, Trap, after, during, incrementing
from summary.reports import Console, JUnit, agreed_counts, csv_rows, page_data, piglit_test
from summary.reports import write_piglit_run


def run_and_agree(suite, code, *flags, **options):
    """Makes a run that exits with `code`. Its summaries are red unless that is 0."""
    suite.run(*flags, **options).expect(code)
    junit = JUnit(suite, "out")
    assert junit.is_red == (code != 0), junit.cases
    assert Console(suite, "out").verdict.startswith("All as expected") == (code == 0)
    return junit


def regression_code(suite, *runs):
    return suite.shoat("summary", "console", "--fail-on-regression", *runs).code


def test_a_case_has_its_message_log_and_time(suite):
    suite.add("group/a.b", passing(), failing(), skipping())
    junit = run_and_agree(suite, 1)
    assert junit.verdicts == {("group.a_b", "good"): "passed", ("group.a_b", "bad"): "failure",
                              ("group.a_b", "huge"): "skipped"}
    bad = junit.cases["group.a_b", "bad"]
    assert "1 of 1 element differs" in bad.message
    assert "8 (0x00000008)" in bad.log and "--subtest" in bad.log
    whole, *parts = [float(row["seconds"]) for row in csv_rows(suite, "out")]
    assert whole > 0 and sum(parts) == pytest.approx(whole, abs=1e-4)
    assert bad.seconds == pytest.approx(parts[1], abs=1e-3)


@pytest.mark.parametrize("baseline, code, verdicts", [
    ("a,Fail\na@bad,Fail\n", 0, ["passed", "skipped"]),
    ("a,Crash\na@bad,Crash\n", 1, ["passed", "failure"]),
    ("a,Fail\na@bad,Fail\na@good,Fail\n", 1, ["failure", "skipped"]),
    ("a@bad,Fail\n", 1, ["passed", "skipped", "failure"])])
def test_baselines(suite, baseline, code, verdicts):
    suite.add("a", passing(), failing())
    junit = run_and_agree(suite, code, "--baseline", suite.write("fails.txt", baseline))
    assert list(junit.verdicts.values()) == verdicts


def test_the_console_names_a_test_that_should_have_failed(suite):
    suite.add_passing("a")
    run_and_agree(suite, 1, "--baseline", suite.write("fails.txt", "a,Fail\n"))
    assert "a: pass  # the baseline expects otherwise" in Console(suite, "out").lines


def test_a_failed_build(suite):
    suite.add("a", passing("one"), passing("two"), source=BROKEN_KERNEL)
    junit = run_and_agree(suite, 1)
    assert junit.verdicts == {("a", "one"): "failure", ("a", "two"): "failure"}
    assert all("undeclared" in case.log for case in junit.cases.values())
    theirs = write_piglit_run(suite, "theirs", {"a": "fail"})
    assert agreed_counts(suite, theirs, "out") == {"fail": 2}


def test_a_file_that_cannot_be_parsed(suite):
    suite.add("a", passing("one", "no_such_key: 1"))
    assert "no_such_key" in "".join(case.log for case in run_and_agree(suite, 1).cases.values())


def test_a_crash_at_exit_beside_another_regression(suite):
    suite.add("a", passing(), incrementing("add"))
    suite.run(output="old").expect(0)
    junit = run_and_agree(suite, 1, env=faults(
        f"exit segv {during('a')}", f"{READ} corrupt kernel=increment"))
    assert junit.verdicts == {("a", "good"): "passed", ("a", "add"): "failure", ("a", "a"): "error"}
    assert Console(suite, "-r", "old", "out").results == {"a": "pass crash", "a/add": "pass fail"}
    assert agreed_counts(suite, "old", "out") == {"pass": 1, "fail": 1, "crash": 1, "regression": 2}


def test_flakes_are_shown_and_are_no_regressions(suite):
    suite.add_passing(*"abc")
    suite.run(output="old").expect(0)
    junit = run_and_agree(suite, 0, "--flakes", suite.write("flakes.txt", "^c\n"), env=faults(
        f"{LAUNCH} abort {after('a')} {during('b')}", f"{READ} corrupt {during('c')}"))
    assert junit.cases["b", "good"].verdict == "passed" and "crash" in junit.cases["b", "good"].log
    assert junit.cases["c", "good"].message.startswith("known flake, fail")
    assert "flakes:\n  b, in out\n  c, in out\n" in Console(suite, "-s", "old", "out").text
    assert regression_code(suite, "old", "out") == 0


def test_a_run_in_which_nothing_ran(suite):
    suite.add("a", skipping())
    assert run_and_agree(suite, 2).cases["shoat", "the run"].message == "no test ran"


def test_a_run_that_max_fails_stopped(suite):
    suite.add("a", failing())
    suite.add("b", failing())
    junit = run_and_agree(suite, 1, "--max-fails", 1)
    assert junit.verdicts == {
        ("a", "bad"): "failure", ("b", "b"): "skipped", ("shoat", "the run"): "error"}
    assert agreed_counts(suite, "out") == {"fail": 1, "notrun": 1}

    # The stopped run cannot tell whether b has failed before, nor whether it fails now.
    suite.run(output="whole").expect(1)
    assert regression_code(suite, "out", "whole") == regression_code(suite, "whole", "out") == 1
    assert regression_code(suite, "whole", "whole") == 0


def test_a_run_in_progress_and_then_killed(suite):
    suite.add_passing("a", "c")
    suite.add("b", passing(), incrementing("stuck"))
    trap = Trap(suite, "kernel=increment")
    started = suite.start_run(env=faults(*trap.rules)).wait_until(trap.has_caught())
    started.wait_until(lambda: "b/good" in Console(suite, "out").results)
    while_running = Console(suite, "out")
    started.stop(signal.SIGKILL)

    assert Console(suite, "out/journal.jsonl").text == while_running.text
    assert while_running.verdict.endswith("the run is not finished")
    assert agreed_counts(suite, "out") == {"pass": 2, "incomplete": 1, "notrun": 2}
    assert JUnit(suite, "out").is_red
    trap.remove()
    suite.resume().expect(0)
    assert agreed_counts(suite, "out") == {"pass": 4}


def test_subtests_match_piglits_lower_case_names(suite):
    suite.add("a", passing("Good Ä"))
    suite.run().expect(0)
    theirs = write_piglit_run(suite, "theirs", {"a": piglit_test("pass", {"good ä": "pass"})})
    assert Console(suite, theirs, "out").results == {"a/good ä": "pass pass"}
    assert [run["tool"].split()[0] for run in page_data(suite, theirs, "out")["summary"]["runs"]
            ] == ["Piglit", "Shoat"]
