"""A device that is absent or stops answering ends the run, instead of failing every file."""

import pytest

from harness import TWO_DEVICES, faults
from run.probes import BUILD, LAUNCH, NO_DRIVER, SHORT_TIMEOUT, Builds, during


def dying_at(name):
    """Rules by which the file `name` crashes, and leaves a driver that cannot start."""
    return [f"{LAUNCH} log=dead {during(name)}", f"{LAUNCH} abort {during(name)}",
            "clCreateContext abort if=dead"]


def test_a_device_that_hangs_stops_the_run_and_costs_no_verdict(suite):
    suite.add_passing(*"abcd")
    builds = Builds(suite, "abcd")
    rules = [f"{BUILD} log=dead {during('b')}", f"{LAUNCH} hang if=dead"]
    ended = suite.run(*SHORT_TIMEOUT, env=faults(*builds.rules, *rules))
    ended.assert_refused("stopped answering", "shoat resume out")
    assert builds.counts() == {"a": 1, "b": 1, "c": 0, "d": 0}

    results = suite.resume(env=faults(*builds.rules)).expect(0).results
    assert results.statuses == dict.fromkeys("abcd", "pass") and not results["b"].flake
    assert builds.counts() == {"a": 1, "b": 2, "c": 1, "d": 1}


def test_a_test_that_takes_the_device_down_twice_is_not_tried_again(suite):
    suite.add_passing(*"abc")
    env = faults(*dying_at("b"))
    suite.run(env=env).assert_refused("stopped answering", "SIGABRT")
    (suite.folder / "dead").unlink()
    suite.resume(env=env).assert_refused("stopped answering")
    (suite.folder / "dead").unlink()
    results = suite.resume(env=env).expect(1).results
    assert results.statuses == {"a": "pass", "b": "incomplete", "c": "pass"}


def test_resuming_on_a_device_that_is_still_dead_blames_no_test(suite):
    suite.add_passing("a", "b")
    suite.run(*SHORT_TIMEOUT, env=faults(*dying_at("a"))).assert_refused("stopped answering")
    suite.resume(env=faults(f"{LAUNCH} hang")).assert_refused("answer")
    assert suite.resume().expect(0).results.statuses == {"a": "pass", "b": "pass"}


@pytest.mark.parametrize("env, words", [
    (faults("clCreateContext print=100", "clCreateContext abort"), ["SIGABRT", "last line"]),
    (faults("clCreateContext error=-2"), ["CL_DEVICE_NOT_AVAILABLE"]),
    (NO_DRIVER, ["no OpenCL driver"]),
    (TWO_DEVICES, ["several", "--device"]),
])
def test_a_run_without_a_device_means_nothing(suite, env, words):
    suite.add_passing("a")
    ended = suite.run(env=env)
    ended.assert_refused(*words)
    assert list(ended.output.glob("*")) == []


def test_a_driver_that_fails_to_start_once_is_tried_again(suite):
    suite.add_passing("a")
    ended = suite.run(env=faults(f'clGetPlatformIDs segv "once={suite.folder}/fired"')).expect(0)
    assert "SIGSEGV" in ended.stderr and ended.results.statuses == {"a": "pass"}


def test_a_driver_that_changes_during_a_run_stops_it(suite):
    suite.add_passing("a", "b")
    rules = [f"{BUILD} log=has-built", "clGetDeviceInfo driver=tomorrow if=has-built"]
    suite.run("--isolate", env=faults(*rules)).assert_refused("changed", "tomorrow")
