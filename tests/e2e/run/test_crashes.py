"""A crash, an error or a wrong result in each phase marks what it should, and no more."""

import signal

import pytest

from documents import passing
from harness import faults
from run.probes import BUILD, LAUNCH, READ, WILD_KERNELS, CallLog, during, incrementing
from run.probes import saying, straying


@pytest.fixture
def three_subtests(suite):
    suite.add("a", passing("before"), incrementing("victim"), passing("after"))
    suite.add_passing("b")


def test_a_kernel_that_segfaults_marks_its_own_subtest(suite):
    suite.add("a", saying("before"), straying("wild"), straying("tame", far=0),
              straying("wild too"), source=WILD_KERNELS)
    ended = suite.run().expect(1)
    test = ended.results["a"]
    assert (test.status, test.piglit["returncode"]) == ("crash", -signal.SIGSEGV)
    assert test.subtests == {"before": "pass", "wild": "crash", "tame": "pass", "wild too": "crash"}
    assert test.verdict.subtest_reasons["wild"] == "killed by SIGSEGV during launch"
    assert test.verdict.log == "said by a kernel\n" and test.out.endswith(test.verdict.log)
    assert "SIGSEGV" in ended.stdout and "said by a kernel" in ended.stdout


@pytest.mark.parametrize("fault, status, reason", [
    (f"{LAUNCH} abort", "crash", "killed by SIGABRT during launch"),
    (f"{LAUNCH} exit=0", "crash", "exited with code 0 during launch"),
    (f"{READ} segv", "crash", "killed by SIGSEGV during read-back"),
    ("clReleaseKernel abort", "crash", "SIGABRT"),
    (f"{LAUNCH} error=-5", "fail", "CL_OUT_OF_RESOURCES"),
    (f"{READ} error=-5", "fail", "CL_OUT_OF_RESOURCES"),
    (f"{READ} corrupt", "fail", ""),
    (f"{LAUNCH} drop", "fail", "differ"),
])
def test_a_fault_in_a_subtest_spares_the_others(suite, three_subtests, fault, status, reason):
    results = suite.run(env=faults(f"{fault} kernel=increment")).expect(1).results
    assert results.verdicts == {
        "a": (status, {"before": "pass", "victim": status, "after": "pass"}),
        "b": ("pass", {"good": "pass"})}
    assert reason in results["a"].verdict.subtest_reasons["victim"]


def test_the_rest_of_a_file_goes_on_in_a_new_worker(suite, three_subtests):
    launches = CallLog(suite, LAUNCH, during("a"))
    baseline = suite.write("fails.txt", "a,Crash\n")
    suite.run("--baseline", baseline,
              env=faults(launches.rule, f"{LAUNCH} abort kernel=increment")).expect(0)
    before, victim, after = launches.pids()
    assert before == victim != after


@pytest.mark.parametrize("action, status, reason", [
    ("abort", "crash", "killed by SIGABRT during build"),
    ("error=-6", "fail", "CL_OUT_OF_HOST_MEMORY")])
def test_a_fault_in_a_build_gives_every_subtest_a_status(
        suite, three_subtests, action, status, reason):
    rules = [f"{BUILD} {one} {during('a')}" for one in ["print=100", action]]
    results = suite.run(env=faults(*rules)).expect(1).results
    assert results.statuses == {"a": status, "b": "pass"}
    assert results["a"].subtests == dict.fromkeys(["before", "victim", "after"], status)
    assert reason in results["a"].out and "fault layer: last line" in results["a"].out


def test_a_crash_does_not_pass_a_file_that_must_not_build(suite):
    suite.add("a", config="expect_build_fail: true")
    assert suite.run(env=faults(f"{BUILD} abort")).expect(1).results.statuses == {"a": "crash"}


@pytest.mark.parametrize("fault, reason", [
    ("clReleaseProgram segv", "killed by SIGSEGV during exit"),
    ("exit abort", "killed by SIGABRT during exit"),
    ("exit exit=3", "exited with code 3 during exit")])
def test_a_crash_after_the_last_subtest_is_not_lost(suite, fault, reason):
    suite.add_passing("a")
    test = suite.run(env=faults(fault)).expect(1).results["a"]
    assert (test.status, test.verdict.reason) == ("crash", reason)
    assert test.subtests == {"good": "pass", "(exit)": "crash"}


@pytest.mark.parametrize("action, status", [("abort", "crash"), ("error=-6", "fail")])
def test_a_later_worker_that_does_not_start_costs_no_verdict(suite, action, status):
    suite.add_passing("a", "b")
    rules = [f"{BUILD} log=has-built", f"clCreateContext {action} if=has-built once=fired"]
    results = suite.run("--isolate", env=faults(*rules)).expect(0).results
    assert results.statuses == {"a": "pass", "b": "pass"}
    (first,) = results["b"].other_attempts
    assert first.status == status and first.reason.endswith("during start-up")


def test_a_log_is_capped_and_keeps_its_head_and_tail(suite):
    suite.add_passing("a", "b")
    results = suite.run(env=faults(f"{LAUNCH} print=5000000 {during('a')}")).expect(0).results
    log = results["a"].out
    assert log.startswith("fault layer: first line\n") and log.endswith("fault layer: last line\n")
    assert "bytes left out" in log and len(log) < 100_000
    assert results["b"].out == ""
