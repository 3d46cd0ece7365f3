"""A run that is killed again and again ends with the results of one that is left alone."""

import collections
import json
import os
import random
import signal

import pytest

from documents import BROKEN_KERNEL, KERNELS, failing, passing, skipping, storing
from harness import faults
from run.killing import Victim
from run.probes import BUILD, LAUNCH, WILD_KERNELS, during, incrementing, saying, straying

SEED = int(os.environ.get("SHOAT_KILL_SEED", 1))
BASELINE = "known,Fail\nknown@bad,Fail\nfixed,Fail\nwild,Crash\nwild@strays,Crash\ngone,Fail\n"
FAULTS = faults(f"{BUILD} abort {during('abort')}", f"{BUILD} spawn=spawned {during('many')}",
                f"{LAUNCH} abort kernel=increment {during('late')}")

# The times, and what depends on which files shared a process.
UNSTABLE = {"start", "end", "times", "seconds", "files_before", "output"}


def write_suite(suite):
    suite.add_passing("fixed", "listed")
    suite.add("abort", passing("one"), passing("two"))
    suite.add("broken", passing(), source=BROKEN_KERNEL)
    suite.add("known", failing(), passing())
    suite.add("late", failing(), passing(), incrementing("last"))
    suite.add("malformed", config="colour: red")
    suite.add("many", *[passing(f"n{n}") for n in range(4)], skipping(), passing("listed"))
    suite.add("matrix", storing("n", stored="${N}"),
              config="matrix: N = 6 7 8\nbuild_options: -DN=${N}",
              source=f"#if N == 6\n#error six\n#endif\n{KERNELS}")
    suite.add("skipped", passing(), config="require_device_extensions: cl_absent")
    suite.add("wild", saying("says"), straying("strays"), straying("stays", far=0),
              source=WILD_KERNELS)
    return ["run", "tests", "-o", "out", "--overwrite", "-j", 2,
            "--baseline", suite.write("fails.txt", BASELINE),
            "--skips", suite.write("skips.txt", "listed\n")]


def outcome_of(ended):
    def stable(members):
        if "__type__" in members:
            members.pop("out", None)  # Piglit's copy of the log, which also quotes `output`.
        # After a resume as after a crash, a new process prints again what its build does.
        return {key: set(value.splitlines()) if key in ("out", "err") else value
                for key, value in members.items() if key not in UNSTABLE}

    assert ended.code in (0, 1), ended
    results = json.loads((ended.output / "results.json").read_bytes(), object_hook=stable)
    return {**results.pop("tests"), "(run)": results, "(code)": ended.code,
            "(failures)": ended.results.failures}


def stage_of(folder):
    names = set(os.listdir(folder))
    if ".shoat-start" in names:
        return "start-up"
    if "journal.jsonl" not in names:
        return "no run"
    return "ending" if any(name.startswith(("results", "failures")) for name in names) else "tests"


class Killer:
    def __init__(self, suite, arguments, seed):
        self.suite, self.arguments, self.random = suite, arguments, random.Random(seed)
        self.folder = suite.folder / "out"
        self.kills = collections.Counter()

    def lead_to_a_moment(self, victim, stage):
        """A few changes into `stage`, or with None into the process, and perhaps a little on."""
        while stage and victim.is_stopped and stage_of(self.folder) != stage:
            victim.step()
        for _ in range(self.random.randrange({"start-up": 3, "ending": 9, None: 9}[stage])):
            if victim.is_stopped:
                victim.step()
        if stage != "ending" and self.random.random() < 0.5:
            victim.run_for(self.random.uniform(0, 0.03))

    def kill(self, *arguments, stage=None):
        victim = Victim(self.suite, *arguments, env=FAULTS)
        self.lead_to_a_moment(victim, stage)
        if self.random.random() < 0.5:
            ended = victim.kill_alone()
        else:
            ended = victim.kill_with_family(head_start=self.random.choice([0, 0.02]))
        assert ended.code in (0, 1, -signal.SIGKILL), ended
        self.kills[stage_of(self.folder)] += ended.code == -signal.SIGKILL

    def run(self):
        """Over older results, which must not pass for its own."""
        self.suite.write("out/results.json", "older")
        self.kill(*self.arguments, stage="start-up")
        while stage_of(self.folder) == "start-up":
            self.kill("resume", "out", stage="start-up")
        for stage in [None] * 18 + ["ending"] * 3:
            self.kill("resume", "out", stage=stage)
        return self.suite.resume(env=FAULTS)


@pytest.mark.parametrize("flags", [[], ["--repeat", 2]], ids=["once", "repeated"])
def test_fifty_kills_change_no_result(suite, flags):
    arguments = write_suite(suite) + flags
    undisturbed = suite.shoat(*arguments, env=FAULTS).expect(1)
    assert set(undisturbed.results.statuses.values()) == {"pass", "fail", "skip", "crash"}
    assert "said by a kernel" in undisturbed.results["wild"].out
    expected = outcome_of(undisturbed)

    killer = Killer(suite, arguments, seed=f"{SEED}{flags}")
    while killer.kills.total() < 50 or not all(
            killer.kills[stage] for stage in ("start-up", "tests", "ending")):
        assert outcome_of(killer.run()) == expected, killer.kills
