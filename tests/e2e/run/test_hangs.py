"""A hang in each phase marks what it should, and no more."""

from documents import passing
from harness import faults
from run.probes import BUILD, LAUNCH, READ, SHORT_TIMEOUT, WILD_KERNELS, during, incrementing
from run.probes import saying, spinning


def run_expecting_timeout(suite, *rules):
    """With a baseline that expects the hang of `a`, which saves waiting for it twice."""
    baseline = suite.write("fails.txt", "a,Timeout\n")
    return suite.run(*SHORT_TIMEOUT, "--baseline", baseline, env=faults(*rules)).expect(0).results


def test_a_kernel_that_spins_marks_its_own_subtest(suite):
    suite.add("a", saying("before"), spinning("spins"), spinning("stops", go=0),
              source=WILD_KERNELS)
    test = run_expecting_timeout(suite)["a"]
    assert test.subtests == {"before": "pass", "spins": "timeout", "stops": "pass"}
    assert test.verdict.subtest_reasons["spins"] == "timed out after 2 s during launch"
    assert "said by a kernel" in test.out


def test_a_hang_in_a_build(suite):
    suite.add("a", passing("one"), passing("two"))
    suite.add_passing("b")
    results = run_expecting_timeout(
        suite, f"{BUILD} print=100 {during('a')}", f"{BUILD} hang {during('a')}")
    assert results.verdicts == {
        "a": ("timeout", {"one": "timeout", "two": "timeout"}), "b": ("pass", {"good": "pass"})}
    assert "during build" in results["a"].out and "fault layer: last line" in results["a"].out


def test_a_hang_in_a_read_back(suite):
    suite.add("a", incrementing("victim"), passing())
    test = run_expecting_timeout(suite, f"{READ} hang kernel=increment")["a"]
    assert test.subtests == {"victim": "timeout", "good": "pass"}
    assert test.verdict.subtest_reasons["victim"].endswith("during read-back")


def test_a_hang_at_exit(suite):
    suite.add_passing("a")
    test = run_expecting_timeout(suite, f"exit hang {during('a')}")["a"]
    assert test.subtests == {"good": "pass", "(exit)": "timeout"}
    assert test.verdict.reason.endswith("during exit")


def test_a_hang_at_start_up(suite):
    suite.add_passing("a", "b")
    rules = [f"{BUILD} log=has-built", "clCreateContext hang if=has-built once=fired"]
    test = suite.run("--isolate", *SHORT_TIMEOUT, env=faults(*rules)).expect(0).results["b"]
    (first,) = test.other_attempts
    assert (first.status, test.status) == ("timeout", "pass")
    assert first.reason.endswith("during start-up")


def test_the_timeout_is_for_each_subtest_and_build(suite):
    suite.add("a", *(passing(name) for name in "123"))
    ended = suite.run(*SHORT_TIMEOUT, env=faults(f"{BUILD} sleep=600", f"{LAUNCH} sleep=700"))
    assert ended.expect(0).results["a"].subtests == dict.fromkeys("123", "pass")


def test_the_timeout_is_a_minute_by_default(suite):
    suite.add_passing("a")
    assert suite.run().expect(0).results.piglit["options"]["timeout"] == 60
