"""What has changed between runs, in each console mode and in each format."""

import pytest

import harness
from summary.reports import STATUSES, STORED, Console, JUnit, agreed_counts, counts_in
from summary.reports import piglit_test, write_piglit_run

MOVES = {"same": ("pass", "pass"), "broken": ("pass", "fail"), "worse": ("fail", "crash"),
         "fixed": ("timeout", "pass"), "skipped": ("pass", "skip"), "gone": ("pass", None),
         "enabled": ("skip", "fail"), "added": (None, "pass"), "stuck": ("incomplete",) * 2}


def write_moves(suite, moves):
    return [write_piglit_run(suite, name, {
        test: statuses[run] for test, statuses in moves.items() if statuses[run]})
        for run, name in enumerate(["old", "new"])]


@pytest.mark.parametrize("flags, listed", [
    ("", " ".join(MOVES)), ("--summary", ""), ("--regressions", "broken worse"),
    ("--fixes", "fixed"), ("--lost-coverage", "skipped gone"), ("--incomplete", "stuck"),
    ("--diff", "broken worse fixed skipped gone enabled added"),
    ("--problems", "broken worse fixed enabled stuck"), ("-f -i", "fixed stuck")])
def test_console_modes(suite, flags, listed):
    console = Console(suite, *flags.split(), *write_moves(suite, MOVES))
    assert console.results == {
        name: " ".join(status or "notrun" for status in MOVES[name]) for name in listed.split()}
    assert console.verdict == "2 regressions, 2 lost coverage, 1 new problem in new against old"


def test_all_formats_count_alike(suite):
    runs = write_moves(suite, MOVES)
    assert agreed_counts(suite, *runs) == {
        "pass": 3, "skip": 1, "fail": 2, "crash": 1, "incomplete": 1,
        "regression": 2, "lost coverage": 2, "new problem": 1, "fix": 1}
    junit = JUnit(suite, *runs)
    assert [one.get("name") for one in junit.suites] == runs
    assert {name: verdict for (_, name), verdict in junit.verdicts.items()} == {
        "same": "passed", "broken": "failure", "worse": "error", "fixed": "passed",
        "skipped": "skipped", "gone": "skipped", "enabled": "failure", "added": "passed",
        "stuck": "error"}
    assert junit.cases["gone", "gone"].message.startswith("lost coverage")


@pytest.mark.parametrize("move", MOVES)
def test_fail_on_regression(suite, move):
    runs = write_moves(suite, {"same": MOVES["same"], move: MOVES[move]})
    for report in ["console"], ["junit"], ["csv"], ["html", "report"]:
        ended = suite.shoat("summary", *report, "--fail-on-regression", *runs)
        assert ended.expect(int(move in ("broken", "worse", "skipped", "gone"))).stdout


def test_fail_on_regression_judges_the_last_two_runs(suite):
    old, new = write_moves(suite, MOVES)
    check = ("summary", "console", "--fail-on-regression")
    suite.shoat(*check, old, new, new).expect(0)
    suite.shoat(*check, old, old, new).expect(1)
    suite.shoat(*check, new).assert_refused("two runs")


def test_fail_on_regression_when_nothing_ran(suite):
    runs = write_moves(suite, {"a": ("skip", "skip")})
    assert "No test ran" in suite.shoat(
        "summary", "console", "--fail-on-regression", *runs).expect(1).stdout


def test_a_crash_after_a_passing_subtest_counts(suite):
    runs = write_moves(suite, {"t": (
        piglit_test("pass", {"a": "pass", "b": "pass"}),
        piglit_test("crash", {"a": "pass"}, returncode=-11))})
    assert agreed_counts(suite, *runs) == {
        "pass": 1, "crash": 1, "regression": 1, "lost coverage": 1}
    assert Console(suite, "-r", *runs).lines == ["t: pass crash  # regression: killed by SIGSEGV"]


def assert_piglit_agrees(suite, *runs):
    theirs = harness.run("piglit", "summary", "console", "-s", *runs, cwd=suite.folder)
    expected, counts = counts_in(theirs.stdout.decode()), Console(suite, *runs).counts
    assert {"pass", "total", "changes", "regressions", "fixes"} <= set(expected), theirs
    assert {label: counts[label] for label in expected} == expected


@harness.needs("piglit")
def test_piglit_counts_every_move_alike(suite):
    statuses = [None, *(status for status in STATUSES if status != "notrun")]
    assert_piglit_agrees(suite, *write_moves(
        suite, {f"g@{a} to {b}".lower(): (a, b) for a in statuses for b in statuses}))


@harness.needs("piglit")
def test_piglit_counts_its_run_beside_ours_alike(suite):
    theirs = write_piglit_run(suite, "theirs", {
        "values": piglit_test("fail", {"right": "fail", "wrong": "pass", "huge": "pass"})})
    assert_piglit_agrees(suite, theirs, STORED / "results.json")
