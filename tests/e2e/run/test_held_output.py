"""What a launch with expect_output printed is in the log once, however the launch ends."""

import pytest

from documents import cl_file, passing
from harness import faults
from run.probes import LAUNCH, WILD_KERNELS, straying

PRINT, LAST_LINE = f"{LAUNCH} print=100", "fault layer: last line"
EXPECTATION = 'expect_output: "other"\ntimeout: 2\n'


@pytest.mark.parametrize("ending", ["sleep=0", "segv", "exit=0", "hang"])
def test_in_a_run(suite, ending):
    suite.add("a", passing() + EXPECTATION)
    # The probe after a hang has another kernel, and answers.
    env = faults(PRINT, f"{LAUNCH} {ending} kernel=store")
    flakes = suite.write("flakes.txt", "a")
    assert suite.run("--flakes", flakes, env=env).results["a"].verdict.log.count(LAST_LINE) == 1


@pytest.mark.parametrize("ending", ["abort", "exit=0", "hang", "sleep=0"])
def test_in_the_tester(tester, ending):
    """Where the layer lets the launch through, the kernel itself crashes."""
    text = cl_file(straying("strays") + EXPECTATION, source=WILD_KERNELS)
    ended = tester.process(tester.write("a.cl", text), env=faults(PRINT, f"{LAUNCH} {ending}"))
    assert ended.returncode != 0 and ended.stdout.decode().count(LAST_LINE) == 1
