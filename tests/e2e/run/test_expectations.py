"""Mesa CI's baseline, skips and flakes files, and failures.csv."""

import pytest

from documents import BROKEN_KERNEL, failing, passing
from harness import faults
from run.probes import BUILD, LAUNCH, Builds, CallLog, during, incrementing

STALE = "Baseline lines that match no test"


def test_a_baseline_as_mesa_writes_it(suite):
    suite.add("group/a", failing("Add 1, 2"), passing())
    suite.add("b", passing(), source=BROKEN_KERNEL)
    first = suite.write("one.txt", "# Since Tuesday\n\ngroup@a,Fail,0.25\ngroup@a@Add 1- 2,Fail\n")
    ended = suite.run("--baseline", first, "--baseline", suite.write("two.txt", "b,Fail"))
    assert ended.expect(0).results.statuses == {"group@a": "fail", "b": "fail"}
    assert ended.results.failures == "" and ended.section(STALE) == ""
    assert ended.results["b"].attempts == 1


@pytest.mark.parametrize("baseline, failures", [
    ("a,Fail\n", "a@bad,Fail\n"),
    ("a,Crash\na@bad,Crash\n", "a,Fail\na@bad,Fail\n"),
    ("a,Fail\na@bad,Fail\na@good,Fail\n", "a@good,UnexpectedPass\n"),
])
def test_what_differs_from_the_baseline_fails_the_run(suite, baseline, failures):
    suite.add("a", failing(), passing())
    ended = suite.run("--baseline", suite.write("fails.txt", baseline)).expect(1)
    assert ended.results.failures == failures


def test_failures_can_be_pasted_back(suite):
    suite.add("a", failing('x, "y" #1'), incrementing("Crashes"), passing())
    suite.add("b", passing("one"), passing("two"))
    suite.add("c", passing())
    for name in ["#d", '"e", f ', "new\nline"]:
        suite.write(f"tests/{name}.cl", "/*!\n[config]\ncolour: red\n!*/")
    env = faults(f"{LAUNCH} abort kernel=increment", f"{BUILD} abort {during('b')}")
    old = "b,Fail\nb@one,Fail\nc,Fail\n"
    first = suite.run("--baseline", suite.write("fails.txt", old), jobs=2, env=env).expect(1)
    new = suite.write("fails.txt", old + first.results.failures)
    second = suite.run("--baseline", new, jobs=2, env=env, output="second").expect(0)
    assert second.results.verdicts == first.results.verdicts and second.section(STALE) == ""


def test_a_baseline_line_that_matches_no_test_is_reported_in_a_whole_run(suite):
    suite.add_passing("a", "b")
    flags = ["--baseline", suite.write("fails.txt", "gone,Fail\nb@any,Fail\na@gone,Crash\n"),
             "--skips", suite.write("skips.txt", "^b$\n")]
    assert suite.run(*flags).expect(0).section(STALE).splitlines() == [
        "  fails.txt:1: gone", "  fails.txt:3: a@gone"]
    assert STALE not in suite.run(*flags, "-t", "a", output="part").expect(0).stdout


def test_a_skipped_file_or_subtest_never_reaches_the_driver(suite):
    suite.add("a", incrementing("Risky, very"), passing())
    suite.add("slow-one", failing())
    suite.add("c", incrementing("risky too"))
    builds, risky = Builds(suite, ["slow-one"]), CallLog(suite, LAUNCH, "kernel=increment")
    flags = ["--skips", suite.write("one.txt", "# Too slow\n\nslow.*\n"),
             "--skips", suite.write("two.txt", "a@Risky- very\nc@risky\n")]
    results = suite.run(*flags, env=faults(*builds.rules, risky.rule)).expect(0).results
    assert results.verdicts == {
        "a": ("pass", {"risky, very": "skip", "good": "pass"}), "slow-one": ("skip", {}),
        "c": ("skip", {"risky too": "skip"})}
    assert builds["slow-one"] == risky.pids() == []


@pytest.mark.parametrize("pattern, code", [("^a$", 0), ("a@(bad|worse)", 0), ("a@bad", 1)])
def test_the_flakes_list_excuses_only_what_it_names(suite, pattern, code):
    suite.add("a", failing(), failing("worse"))
    ended = suite.run("--flakes", suite.write("flakes.txt", pattern)).expect(code)
    assert ended.results["a"].status == "fail" and "flakes list" in ended.section("Flakes")
    assert ended.results.failures == ("a@worse,Fail\n" if code else "")


@pytest.mark.parametrize("option, text, words", [
    ("--baseline", "a,Fail\nb,Fial\n", ["list.txt:2", "Fial"]),
    ("--baseline", "a\n", ["list.txt:1", "name,Status"]),
    ("--skips", "a\n\n(b\n", ["list.txt:3", "(b"]),
    ("--flakes", "a\n".encode("utf-16"), ["list.txt", "UTF"]),
])
def test_a_malformed_list_is_refused_with_its_place(suite, option, text, words):
    suite.add_passing("a")
    suite.run(option, suite.write("list.txt", text)).assert_refused(*words)
