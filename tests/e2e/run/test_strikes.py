"""A test that takes the machine down is given up, and one that was merely interrupted is not."""

import signal
from pathlib import Path

import pytest

from documents import passing
from harness import faults
from run.probes import Builds, Trap, during, has_journalled, incrementing, interrupt


def interrupt_twice(suite, trap, how):
    interrupt(suite, trap, how=how)
    again = suite.start("resume", "out", env=faults(*trap.rules))
    again.wait_until(trap.has_caught(2)).stop(how)


def test_a_test_that_ran_when_the_machine_went_down_twice_is_not_tried_again(suite):
    suite.add_passing(*"abc")
    trap = Trap(suite, during("b"))
    interrupt_twice(suite, trap, signal.SIGKILL)
    trap.remove()
    ended = suite.resume(env=faults(*trap.rules)).expect(1)
    assert ended.results.statuses == {"a": "pass", "b": "incomplete", "c": "pass"}
    assert ended.results["b"].subtests == {"good": "incomplete"}
    assert "went down twice" in ended.stdout and len(trap.log.pids()) == 2


def test_ctrl_c_counts_against_no_test(suite):
    suite.add_passing("a")
    interrupt_twice(suite, Trap(suite), signal.SIGINT)
    assert suite.resume().expect(0).results.statuses == {"a": "pass"}


def test_a_bystander_is_not_blamed_for_the_machine_going_down(suite):
    suite.add_passing("a", "b")
    trap = Trap(suite)
    started = suite.start_run(jobs=2, env=faults(*trap.rules))
    started.wait_until(trap.has_caught(2)).stop(signal.SIGKILL)
    started = suite.start("resume", "out", env=faults(*trap.rules))
    started.wait_until(trap.has_caught(3)).stop(signal.SIGKILL)
    assert suite.resume().expect(1).results.statuses == {"a": "incomplete", "b": "pass"}


def test_a_test_under_suspicion_waits_for_all_others(suite):
    suite.add_passing(*"abc")
    builds, trap = Builds(suite, "bc"), Trap(suite, during("a"))
    interrupt(suite, trap)
    again = suite.start("resume", "out", env=faults(*builds.rules, *trap.rules))
    again.wait_until(trap.has_caught(2))
    assert builds.counts() == {"b": 1, "c": 1}


def pretend_a_restart(folder):
    boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    journal = folder / "journal.jsonl"
    journal.write_text(journal.read_text().replace(boot, "an earlier boot"))


@pytest.mark.parametrize("restarts, second_status", [(False, "pass"), (True, "incomplete")])
def test_progress_excuses_a_kill_but_not_a_restart_of_the_machine(suite, restarts, second_status):
    suite.add("a", passing("first"), incrementing("second"))
    ended = interrupt(suite, Trap(suite, "kernel=store"))
    if restarts:
        pretend_a_restart(ended.output)
    again = suite.start("resume", "out", env=faults(*Trap(suite, "kernel=increment").rules))
    again.wait_until(lambda: has_journalled(again, "first")).stop(signal.SIGKILL)
    if restarts:
        pretend_a_restart(ended.output)
    assert suite.resume().results["a"].subtests == {"first": "pass", "second": second_status}


def test_kills_that_hit_every_test_alike_blame_none(suite):
    suite.add_passing(*"abc")
    trap = Trap(suite)
    interrupt(suite, trap)
    for kills in range(2, 6):
        again = suite.start("resume", "out", env=faults(*trap.rules))
        again.wait_until(trap.has_caught(kills)).stop(signal.SIGKILL)
    assert suite.resume().expect(0).results.statuses == dict.fromkeys("abc", "pass")
