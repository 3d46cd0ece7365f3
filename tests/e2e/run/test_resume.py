"""An interrupted run loses nothing, and repeats nothing."""

import os
import resource
import signal

import pytest

from documents import cl_file, failing, passing, subtest
from harness import TWO_DEVICES, faults
from run.probes import BUILD, LAUNCH, NO_DRIVER, READ, Builds, CallLog, Trap, after, during
from run.probes import has_journalled, incrementing, interrupt


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_resume_finishes_the_run_and_repeats_no_finished_test(suite, how):
    suite.add("a", failing())
    suite.add_passing(*"bcd")
    builds, trap = Builds(suite, "abcd"), Trap(suite, during("c"))
    ended = interrupt(suite, trap, rules=builds.rules, how=how)
    if how != signal.SIGKILL:
        ended.assert_refused(how.name, "shoat resume out")
    assert not (ended.output / "results.json").exists()

    results = suite.resume(env=faults(*builds.rules)).expect(1).results
    assert results.statuses == {"a": "fail", "b": "pass", "c": "pass", "d": "pass"}
    assert builds.counts() == {"a": 2, "b": 1, "c": 2, "d": 1}
    assert results.finished and results.failures == "a,Fail\na@bad,Fail\n"
    assert sorted(path.name for path in ended.output.iterdir()) == ["failures.csv", "results.json"]


def test_resume_repeats_no_finished_subtest(suite):
    suite.add("a", passing("early"), incrementing("held"))
    stores, trap = CallLog(suite, LAUNCH, "kernel=store"), Trap(suite, "kernel=increment")
    started = suite.start_run(env=faults(stores.rule, *trap.rules)).wait_until(trap.has_caught())
    started.wait_until(lambda: has_journalled(started, "early"))
    started.stop(signal.SIGKILL)
    results = suite.resume(env=faults(stores.rule)).expect(0).results
    assert results.verdicts == {"a": ("pass", {"early": "pass", "held": "pass"})}
    assert len(stores.pids()) == 1


def test_a_crash_at_exit_is_not_lost_when_the_run_was_stopped_just_before_it(suite):
    suite.add_passing("a")
    releases = CallLog(suite, "clReleaseProgram")
    started = suite.start_run(env=faults(releases.rule, "clReleaseProgram hang"))
    started.wait_until(lambda: releases.pids() and has_journalled(started, "good"))
    started.stop(signal.SIGINT)
    results = suite.resume(env=faults("clReleaseProgram abort")).expect(1).results
    assert results["a"].subtests == {"good": "pass", "(exit)": "crash"}


def test_the_search_for_a_crash_at_exit_is_resumed(suite):
    suite.add_passing("a", "b")
    rules = [f"exit log=has-exited {after('a')}", f"exit abort {after('a')}"]
    interrupt(suite, Trap(suite, during("a"), "if=has-exited"), rules=rules)
    results = suite.resume(env=faults(f"exit abort {during('a')}")).expect(1).results
    assert results.statuses == {"a": "crash", "b": "pass"}


def test_a_second_attempt_that_was_cut_short_is_still_made(suite):
    suite.add_passing("a", "b")
    trap = Trap(suite, "if=was-corrupted")
    interrupt(suite, trap, rules=[f"{READ} {action} {after('a')}"
                                  for action in ["corrupt", "log=was-corrupted"]])
    test = suite.resume().expect(0).results["b"]
    assert (test.status, test.flake, test.other_attempts[0].files_before) == ("pass", True, ["a"])


def test_resume_keeps_the_options_and_needs_neither_their_files_nor_the_directory(suite):
    suite.add_passing("a", "c", "d")
    suite.add("b", failing())
    baseline = suite.write("fails.txt", "b,Fail\nb@bad,Fail\n")
    skips = suite.write("skips.txt", "^c$\n")
    ended = interrupt(suite, Trap(suite), "--baseline", baseline, "--skips", skips, "-x", "d")
    for name in baseline, skips:
        (suite.folder / name).unlink()
    results = suite.resume(ended.output, cwd="/").expect(0).results
    assert results.statuses == {"a": "pass", "b": "fail", "c": "skip"}


def fill_disk(started, room):
    """Limits the size of the files of shoat itself. Its workers have started, and keep theirs."""
    limit = (started.output / "journal.jsonl").stat().st_size + room
    resource.prlimit(started.process.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))


def run_until_disk_is_full(suite, builds, room, printed):
    """The first file waits in its build until the limit is set, as it logs to a named pipe."""
    gate = suite.folder / "gate"
    os.mkfifo(gate)
    rules = [*builds.rules, f"{BUILD} log=gate {during('a')}", f"{LAUNCH} print={printed}"]
    started = suite.start_run(env=faults(*rules)).wait_until(lambda: builds["a"])
    fill_disk(started, room)
    gate.read_bytes()
    return started.wait()


def test_resume_after_the_journal_filled_the_disk(suite):
    suite.add_passing(*"abcd")
    builds = Builds(suite, "abcd")
    ended = run_until_disk_is_full(suite, builds, room=95_000, printed=20_000)
    ended.assert_refused("journal.jsonl", "shoat resume out")
    results = suite.resume(env=faults(*builds.rules)).expect(0).results
    assert results.statuses == dict.fromkeys("abcd", "pass")
    assert builds["a"] == builds["b"] and len(builds["a"]) == len(builds["d"]) == 1
    assert "fault layer: last line" in results["b"].out


def test_results_that_do_not_fit_the_disk_are_not_left_half_written(suite):
    # The journal holds a test's name once, and the results hold it and its path several times.
    suite.write("tests/" + "/".join(["long" * 50] * 15) + ".cl", cl_file(passing()))
    suite.add_passing("a")
    builds = Builds(suite, "a")
    ended = run_until_disk_is_full(suite, builds, room=5000, printed=100)
    ended.assert_refused("results.json", "shoat resume out")
    assert not list(ended.output.glob("*results*"))
    results = suite.resume(env=NO_DRIVER).expect(0).results
    assert list(results.statuses.values()) == ["pass", "pass"]


@pytest.mark.parametrize("change", ["driver=tomorrow", "name=another"])
def test_resume_refuses_another_driver_or_device(suite, change):
    suite.add_passing("a")
    interrupt(suite, Trap(suite))
    suite.resume(env=faults(f"clGetDeviceInfo {change}")).assert_refused(
        "changed", change.partition("=")[2])
    assert suite.resume().expect(0).results.statuses == {"a": "pass"}


def test_resume_among_several_devices_says_how_the_run_began(suite):
    suite.add_passing("a")
    interrupt(suite, Trap(suite))
    ended = suite.resume(env=TWO_DEVICES)
    ended.assert_refused("several", "OCL_ICD_VENDORS=" + os.environ["OCL_ICD_VENDORS"])
    assert "--device" not in ended.stderr, "resume has no such option"


def test_resume_of_a_finished_run_repeats_its_summary(suite):
    suite.add("a", failing())
    first = suite.run().expect(1)
    stored = (first.output / "results.json").read_bytes()
    again = suite.resume(env=NO_DRIVER).expect(1)
    assert "repeat:" in again.stdout and first.stdout.endswith(again.stdout)
    assert (first.output / "results.json").read_bytes() == stored


def test_resume_needs_a_run(suite):
    suite.resume("absent").assert_refused("absent", "no results")
    assert not (suite.folder / "absent").exists()


def stop_at_start_up(suite, *flags, how=signal.SIGKILL):
    contexts = CallLog(suite, "clCreateContext")
    started = suite.start_run(*flags, env=faults(contexts.rule, "clCreateContext hang"))
    return started.wait_until(contexts.pids).stop(how)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
def test_a_run_that_is_stopped_before_its_driver_is_up_is_resumed(suite, how):
    suite.add_passing("a", "b")
    older = suite.write("out/results.json", "older")
    ended = stop_at_start_up(suite, "--overwrite", "-x", "b", how=how)
    if how != signal.SIGKILL:
        ended.assert_refused("shoat resume out")
    suite.resume(env=faults() | NO_DRIVER).assert_refused("have changed", "OPENCL_LAYERS=")
    suite.resume(env=faults("clCreateContext error=-2")).assert_refused("NOT_AVAILABLE")
    assert (suite.folder / older).read_text() == "older"
    results = suite.resume(ended.output, cwd="/", env=faults()).expect(0).results
    assert (results.statuses, results.piglit["name"]) == ({"a": "pass"}, "out")
    assert sorted(os.listdir(ended.output)) == ["failures.csv", "results.json"]


def test_such_a_run_may_also_be_started_again(suite):
    suite.add_passing("a")
    stop_at_start_up(suite)
    assert suite.run().expect(0).results.statuses == {"a": "pass"}


def test_the_first_failure_stays_the_reason(suite):
    suite.add("a", failing(), subtest("held", "increment", "arg_out: 0 buffer int[2] 0 0"))
    expected = suite.run("--flakes", suite.write("flakes", "a"), output="whole").results["a"]
    interrupt(suite, Trap(suite, "kernel=increment"), "--flakes", "flakes")
    assert suite.resume().results["a"].verdict.reason == expected.verdict.reason


def test_resume_keeps_the_log_and_the_signal_of_finished_subtests(suite):
    suite.add("a", passing("early"), incrementing("held"))
    interrupt(suite, Trap(suite, "kernel=increment"),
              rules=[f"{LAUNCH} {action} kernel=store" for action in ["print=100", "abort"]])
    (first,) = suite.resume().expect(0).results["a"].piglit["shoat"]["other_attempts"]
    assert "fault layer: last line" in first["out"] and first["returncode"] == -signal.SIGABRT
