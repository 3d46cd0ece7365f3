"""Matrices under `shoat run`: what goes wrong in one combination stays there."""

import shlex
import signal

import pytest

import harness
from documents import cl_file
from harness import faults
from matrix.files import all_pass_but, combinations_in, three_builds
from run.probes import BUILD, LAUNCH, SHORT_TIMEOUT, CallLog, has_journalled


@pytest.fixture(autouse=True)
def matrix_file(suite):
    suite.write("tests/m.cl", three_builds())


def result_of(ended):
    return ended.results["m"].piglit["shoat"]["verdict"]["result"]


@pytest.mark.parametrize("fault, status, reason", [
    ("clCreateProgramWithSource prepend={error}", "fail", "did not build"),
    (f"{BUILD} segv", "crash", "SIGSEGV during build"),
    (f"{BUILD} hang", "timeout", "during build"),
])
def test_a_bad_build_takes_only_its_own_subtests(suite, fault, status, reason):
    rule = fault.format(error=suite.folder / suite.write("error.h", "#error refused\n"))
    lines = "".join(f"{name},{status.title()}\n" for name in ["m", "m@stores 2", "m@adds 2"])
    ended = suite.run(*SHORT_TIMEOUT, "--baseline", suite.write("fails.txt", lines),
                      env=faults(f"{rule} nth=2")).expect(0)
    assert ended.results.verdicts == {"m": (status, all_pass_but(status, "stores 2", "adds 2"))}
    assert reason in ended.results["m"].verdict.subtest_reasons["adds 2"]


def test_a_baseline_for_one_combination_excuses_no_other(suite):
    baseline = suite.write("fails.txt", "m,Fail\nm@stores 2,Fail\nm@adds 2,Fail\n")
    ended = suite.run("--baseline", baseline, env=faults(f"{BUILD} error=-11 nth=3")).expect(1)
    assert sorted(ended.results.failures.splitlines()) == [
        "m@adds 2,UnexpectedPass", "m@adds 3,Fail", "m@stores 2,UnexpectedPass", "m@stores 3,Fail"]


def test_the_command_that_repeats_a_subtest_runs_it_alone(suite):
    ended = suite.run(env=faults(f"{LAUNCH} drop kernel=store nth=2")).expect(1)
    (command,) = [line for line in ended.stdout.splitlines() if "--subtest" in line]
    words = shlex.split(command[command.index(str(harness.TESTER)):])
    assert harness.Outcome(harness.run(*words)).subtests == {"stores 2": "pass"}


def test_after_a_crash_in_a_subtest_each_build_is_recorded_once(suite):
    ended = suite.run(env=faults(f"{LAUNCH} abort kernel=store")).expect(1)
    assert ended.results["m"].subtests == all_pass_but("crash", "stores 1", "stores 2", "stores 3")
    assert combinations_in(result_of(ended)) == ["V=1", "V=2", "V=3"]


def test_a_crash_in_every_build_still_ends(suite):
    suite.write("tests/m.cl", cl_file(config="matrix: K = store copy\nkernel_name: ${K}"))
    ended = suite.run(env=faults(f"{BUILD} abort")).expect(1)
    assert ended.results.verdicts == {"m": ("crash", {"store": "crash", "copy": "crash"})}


def test_a_combination_in_the_skips_list_is_not_built(suite):
    ended = suite.run("--skips", suite.write("skips.txt", " 2$\nadds 3\n")).expect(0)
    assert ended.results["m"].subtests == all_pass_but("skip", "stores 2", "adds 2", "adds 3")
    assert combinations_in(result_of(ended)) == ["V=1", "V=3"]


def test_resume_builds_only_the_combinations_that_are_left(suite):
    builds = CallLog(suite, BUILD)
    started = suite.start_run(env=faults(builds.rule, f"{BUILD} hang nth=2"))
    started.wait_until(lambda: len(builds.pids()) == 2 and has_journalled(started, "adds 1"))
    started.stop(signal.SIGKILL)
    ended = suite.resume(env=faults(builds.rule)).expect(0)
    assert ended.results["m"].subtests == all_pass_but("pass")
    assert len(builds.pids()) == 4
    assert combinations_in(result_of(ended)) == ["V=1", "V=2", "V=3"]
