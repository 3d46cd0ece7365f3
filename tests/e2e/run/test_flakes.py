"""A warm worker must not change a verdict."""

import pytest

from documents import BROKEN_KERNEL, failing, subtest
from harness import faults
from run.probes import BUILD, LAUNCH, READ, Builds, after, during


@pytest.mark.parametrize("fault, first_status", [
    (f"{BUILD} error=-11", "fail"), (f"{READ} corrupt", "fail"), (f"{LAUNCH} segv", "crash")])
def test_a_failure_that_an_earlier_file_caused_is_a_flake(suite, fault, first_status):
    suite.add_passing(*"abc")
    builds = Builds(suite, "c")
    ended = suite.run(env=faults(*builds.rules, f"{fault} {after('a')} {during('c')}")).expect(0)

    flaky = ended.results["c"]
    assert (flaky.status, flaky.subtests, flaky.flake) == ("pass", {"good": "pass"}, True)
    (first,) = flaky.other_attempts
    assert (first.status, first.files_before) == (first_status, ["a", "b"])
    assert len(set(builds["c"])) == 2
    assert not ended.results["a"].flake and ended.results.failures == ""
    assert ended.section("Flakes").startswith(f"  c: {first_status}")
    assert "flake" in flaky.out, "Piglit's reports show only this"


def test_a_flake_keeps_both_logs(suite):
    suite.add_passing("a", "b")
    rules = [f"{LAUNCH} print=100 {during('b')}", f"{LAUNCH} print=100 {after('a')}",
             f"{READ} corrupt {after('a')}"]
    flaky = suite.run(env=faults(*rules)).expect(0).results["b"]
    assert flaky.other_attempts[0].log.count("first line") == 2
    assert flaky.verdict.log.count("first line") == 1


def test_a_steady_failure_is_tried_twice_and_is_no_flake(suite):
    suite.add("a", failing())
    suite.add_passing("b")
    builds = Builds(suite, "ab")
    ended = suite.run(env=faults(*builds.rules)).expect(1)
    assert len(builds["a"]) == 2 and len({*builds["a"], *builds["b"]}) == 3
    assert not ended.results["a"].flake and ended.section("Flakes") == ""


@pytest.mark.parametrize("crashing_attempt, statuses", [
    ("once=first", ["crash", "fail"]), ("if=was-read", ["fail", "crash"])])
def test_a_change_from_one_bad_status_to_another_is_a_failure(suite, crashing_attempt, statuses):
    suite.add("a", failing())
    ended = suite.run(env=faults(f"{LAUNCH} abort {crashing_attempt}", f"{READ} log=was-read"))
    test = ended.expect(1).results["a"]
    assert [test.other_attempts[0].status, test.status] == statuses
    assert f"a,{statuses[1].title()}\n" in ended.results.failures


def test_an_unexpected_pass_is_tried_again_too(suite):
    suite.add_passing("a", "b")
    baseline = suite.write("fails.txt", "b,Fail\nb@good,Fail\n")
    # It fails from its second attempt on.
    rule = f"{READ} corrupt {during('b')} if=b-was-released"
    ended = suite.run("--baseline", baseline,
                      env=faults(rule, f"clReleaseProgram log=b-was-released {during('b')}"))
    test = ended.expect(0).results["b"]
    assert (test.other_attempts[0].status, test.status, test.flake) == ("pass", "fail", True)


def test_a_broken_compiler_cannot_pass_a_file_that_must_not_build(suite):
    suite.add("a", config="expect_build_fail: true", source=BROKEN_KERNEL)
    suite.add("b", config="expect_build_fail: true")
    error = suite.folder / suite.write("error.h", "#error refused\n")
    refusing = faults(f"clCreateProgramWithSource prepend={error} {after('a')}")
    ended = suite.run(env=refusing).expect(1)
    assert ended.results.statuses == {"a": "pass", "b": "fail"}
    assert ended.results["b"].other_attempts[0].status == "pass"


def test_a_driver_that_left_denormals_off_cannot_pass_a_later_file(suite):
    suite.add_passing("a")
    suite.add("b", subtest("flushed", "store", "arg_out: 0 buffer float[1] 0x1p-130",
                           "arg_in: 1 int 0"))
    ended = suite.run(env=faults(f"{LAUNCH} flush-denormals {during('a')}")).expect(1)
    assert ended.results.statuses == {"a": "pass", "b": "fail"}


def test_a_crash_as_a_worker_exits_is_traced_to_the_file_that_caused_it(suite):
    suite.add_passing(*"abcd")
    env = faults(*[f"exit abort {when('b')}" for when in [during, after]])
    results = suite.run(env=env).expect(1).results
    assert results.statuses == {"a": "pass", "b": "crash", "c": "pass", "d": "pass"}
    assert results["d"].flake and results["d"].other_attempts[0].files_before == ["a", "b", "c"]
    assert [results[name].attempts for name in "abcd"] == [2, 2, 2, 2]
    isolated = suite.run("--isolate", env=env, output="isolated").expect(1).results
    assert isolated.verdicts == results.verdicts


def test_a_crash_at_exit_that_no_file_causes_alone_is_a_flake(suite):
    suite.add_passing("a", "b")
    results = suite.run(env=faults(f"exit abort {after('a')}")).expect(0).results
    assert [(test.status, test.flake) for test in results.tests.values()] == [
        ("pass", False), ("pass", True)]


def test_a_driver_that_always_crashes_at_exit_costs_no_search(suite):
    suite.add_passing(*"abc")
    results = suite.run(env=faults("exit abort")).expect(1).results
    assert [results[name].attempts for name in "abc"] == [1, 1, 2]


def test_repeat_uses_fresh_processes_and_the_worst_stands(suite):
    suite.add_passing("a", "b")
    builds = Builds(suite, "ab")
    ended = suite.run("--repeat", 3, jobs=2,
                      env=faults(*builds.rules, f"{READ} corrupt {during('b')} once=fired"))
    results = ended.expect(1).results
    assert builds.counts() == {"a": 3, "b": 3} and len({*builds["a"], *builds["b"]}) == 6
    assert results.statuses == {"a": "pass", "b": "fail"}
    assert (results["a"].flake, results["b"].flake, results["b"].attempts) == (False, True, 3)
