"""No process outlives the run."""

import os
import signal
from pathlib import Path

import pytest

from harness import faults, wait_until
from run.probes import BUILD, LAUNCH, CallLog, Trap, is_alive, result, write_profile

SPAWN = f"{BUILD} spawn=spawned"


def spawned(suite, name="spawned"):
    pids = [int(word) for word in (suite.folder / name).read_text().split()]
    assert pids
    return pids


def children_of(pid):
    return [int(word) for word in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


@pytest.mark.parametrize("rules, code", [([], 0), ([f"{LAUNCH} abort"], 1)])
def test_what_a_driver_started_ends_with_the_run(suite, rules, code):
    suite.add_passing("a")
    workers = CallLog(suite, "clCreateContext")
    suite.run(env=faults(workers.rule, SPAWN, *rules)).expect(code)
    assert not any(map(is_alive, workers.pids() + spawned(suite)))


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
def test_nothing_survives_a_signal(suite, how):
    suite.add_passing("a", "b")
    trap = Trap(suite)
    started = suite.start_run(jobs=2, env=faults(SPAWN, *trap.rules))
    started.wait_until(trap.has_caught(2))
    family = children_of(started.process.pid) + spawned(suite)
    assert set(trap.log.pids()) < set(family) and all(map(is_alive, family))
    started.stop(how)
    wait_until(lambda: not any(map(is_alive, family)))


def test_a_sigterm_that_reaches_the_worker_first_is_no_crash(suite):
    suite.add_passing("a")
    workers = CallLog(suite, LAUNCH)
    started = suite.start_run(env=faults(workers.rule, f"{LAUNCH} sleep=500"))
    started.wait_until(workers.pids)
    os.kill(workers.pids()[0], signal.SIGTERM)
    assert started.wait().expect(0).results["a"].attempts == 1


def test_a_daemon_that_a_test_started_ends_with_the_run(suite):
    script = ("setsid sh -c 'echo $$ > pid; mv pid daemon; exec sleep 300' &\n"
              "until [ -e daemon ]; do sleep 0.01; done\n")
    suite.run(paths=[write_profile(suite, scripts={"a": script + result("pass")})]).expect(0)
    assert not any(map(is_alive, spawned(suite, "piglit/daemon")))
