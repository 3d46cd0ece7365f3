"""A test that takes the machine down is given up, and one that was merely interrupted is not."""

import re
import signal
from pathlib import Path

import pytest

from documents import passing
from harness import faults, wait_until
from run.killing import kill_all
from run.probes import Builds, Trap, during, has_journalled, incrementing, interrupt
from untidy.support import CONTAINER, needs_namespaces


def pretend_a_restart(folder):
    boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    journal = folder / "journal.jsonl"
    journal.write_text(journal.read_text().replace(boot, "an earlier boot"))


def pretend_that_memory_ran_out(folder):
    journal = folder / "journal.jsonl"
    journal.write_text(re.sub(r'(_memory_kills":)\d+', r"\g<1>999999", journal.read_text()))


def interrupt_twice(suite, trap, how, aftermath=lambda folder: None, **options):
    aftermath(interrupt(suite, trap, how=how, **options).output)
    again = suite.start("resume", "out", env=faults(*trap.rules), **options)
    aftermath(again.wait_until(trap.has_caught(2)).stop(how).output)


@pytest.mark.parametrize("cause", [
    pytest.param({"aftermath": pretend_a_restart}, id="machine"),
    pytest.param({"aftermath": pretend_that_memory_ran_out}, id="memory"),
    pytest.param({"under": CONTAINER}, id="container", marks=needs_namespaces)])
def test_a_test_that_ran_when_everything_went_down_twice_is_not_tried_again(suite, cause):
    suite.add_passing(*"abc")
    trap = Trap(suite, during("b"))
    interrupt_twice(suite, trap, signal.SIGKILL, **cause)
    trap.remove()
    ended = suite.resume(env=faults(*trap.rules)).expect(1)
    assert ended.results.statuses == {"a": "pass", "b": "incomplete", "c": "pass"}
    assert ended.results["b"].subtests == {"good": "incomplete"}
    assert "went down repeatedly" in ended.stdout and len(trap.log.pids()) == 2


def test_two_kills_from_outside_blame_no_test(suite):
    suite.add_passing("a")
    interrupt_twice(suite, Trap(suite), signal.SIGKILL)
    assert suite.resume().expect(0).results.statuses == {"a": "pass"}


def test_a_worker_that_is_killed_just_before_shoat_has_not_crashed(suite):
    suite.add_passing("a")
    trap = Trap(suite)
    started = suite.start_run(env=faults(*trap.rules)).wait_until(trap.has_caught())
    kill_all(trap.log.pids())
    wait_until(lambda: not Path(f"/proc/{trap.log.pids()[0]}").exists())
    started.stop(signal.SIGKILL)
    test = suite.resume().expect(0).results["a"]
    assert (test.status, test.flake) == ("pass", False)


def test_a_worker_that_alone_is_killed_has_crashed(suite):
    suite.add_passing("a")
    trap = Trap(suite)
    started = suite.start_run(env=faults(*trap.rules)).wait_until(trap.has_caught())
    trap.remove()
    kill_all(trap.log.pids())
    (first,) = started.wait().expect(0).results["a"].other_attempts
    assert first.reason == "killed by SIGKILL during launch"


def test_ctrl_c_counts_against_no_test(suite):
    suite.add_passing("a")
    interrupt_twice(suite, Trap(suite), signal.SIGINT)
    assert suite.resume().expect(0).results.statuses == {"a": "pass"}


def test_a_bystander_is_not_blamed_for_the_machine_going_down(suite):
    suite.add_passing("a", "b")
    trap = Trap(suite)
    started = suite.start_run(jobs=2, env=faults(*trap.rules))
    pretend_a_restart(started.wait_until(trap.has_caught(2)).stop(signal.SIGKILL).output)
    started = suite.start("resume", "out", env=faults(*trap.rules))
    pretend_a_restart(started.wait_until(trap.has_caught(3)).stop(signal.SIGKILL).output)
    assert suite.resume().expect(1).results.statuses == {"a": "incomplete", "b": "pass"}


def test_a_test_under_suspicion_waits_for_all_others(suite):
    suite.add_passing(*"abc")
    builds, trap = Builds(suite, "bc"), Trap(suite, during("a"))
    interrupt(suite, trap)
    again = suite.start("resume", "out", env=faults(*builds.rules, *trap.rules))
    again.wait_until(trap.has_caught(2))
    assert builds.counts() == {"b": 1, "c": 1}


@pytest.mark.parametrize("aftermath, second_status", [
    (pretend_that_memory_ran_out, "pass"), (pretend_a_restart, "incomplete")])
def test_progress_excuses_a_kill_but_not_a_restart_of_the_machine(suite, aftermath, second_status):
    suite.add("a", passing("first"), incrementing("second"))
    ended = interrupt(suite, Trap(suite, "kernel=store"))
    aftermath(ended.output)
    again = suite.start("resume", "out", env=faults(*Trap(suite, "kernel=increment").rules))
    again.wait_until(lambda: has_journalled(again, "first")).stop(signal.SIGKILL)
    aftermath(ended.output)
    assert suite.resume().results["a"].subtests == {"first": "pass", "second": second_status}


def test_kills_that_hit_every_test_alike_blame_none(suite):
    suite.add_passing(*"abc")
    trap = Trap(suite)
    pretend_that_memory_ran_out(interrupt(suite, trap).output)
    for kills in range(2, 6):
        again = suite.start("resume", "out", env=faults(*trap.rules))
        again.wait_until(trap.has_caught(kills)).stop(signal.SIGKILL)
        pretend_that_memory_ran_out(again.output)
    assert suite.resume().expect(0).results.statuses == dict.fromkeys("abc", "pass")
