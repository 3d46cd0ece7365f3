"""`shoat run --subtest`."""

import signal

from documents import failing, passing, skipping
from harness import faults
from run.probes import Trap, has_journalled, incrementing


def test_other_subtests_and_files_are_left_out(suite):
    suite.add("a", passing("Good one"), failing(), skipping(), passing("good two"))
    suite.add("b", failing())
    suite.add("c")
    ended = suite.run("--subtest", "^good o", "--subtest", "two").expect(0)
    assert ended.results.verdicts == {"a": ("pass", {"good one": "pass", "good two": "pass"})}
    assert "--subtest two" in ended.results["a"].command
    suite.run("--subtest", "absent", output="none").assert_refused("no test matches --subtest")
    suite.run("--subtest", "(", output="none").assert_refused("(")


def test_a_baseline_holds_only_for_what_runs(suite):
    suite.add("a", passing(), failing(), failing("new"), passing("mended"))
    flags = "--overwrite", "--baseline", suite.write(
        "fails.txt", "a,Fail\na@bad,Fail\na@mended,Fail\n")
    assert "Baseline lines" not in suite.run(*flags, "--subtest", "good").expect(0).stdout
    suite.run(*flags, "--subtest", "bad").expect(0)
    assert "a@new,Fail" in suite.run(*flags, "--subtest", "new").expect(1).results.failures
    suite.run(*flags, "--subtest", "mended").expect(1)


def test_a_malformed_file_is_not_left_out(suite):
    suite.add_passing("a")
    suite.add("b", "[test]\nname: good\nnonsense")
    assert suite.run("--subtest", "good").expect(1).results.statuses == {"a": "pass", "b": "fail"}


def test_resume_keeps_the_choice(suite):
    suite.add("a", failing(), passing("kept 1"), incrementing("kept 2"), failing("last"))
    trap = Trap(suite, "kernel=increment")
    started = suite.start_run("--subtest", "kept", env=faults(*trap.rules))
    started.wait_until(lambda: trap.has_caught()() and has_journalled(started, "kept 1"))
    started.stop(signal.SIGINT)
    assert suite.resume().expect(0).results["a"].subtests == {"kept 1": "pass", "kept 2": "pass"}


def test_shards_merge_only_with_the_same_choice(suite):
    for name in "ab":
        suite.add(name, passing(), failing())
    for output, shard, pattern in ("1", "1/2", "good"), ("2", "2/2", "good"), ("x", "2/2", "goo"):
        suite.run("--shard", shard, "--subtest", pattern, output=output).expect(0)
    merged = suite.shoat("merge", "-o", "out", "1", "2").expect(0)
    assert merged.results.verdicts == dict.fromkeys("ab", ("pass", {"good": "pass"}))
    suite.shoat("merge", "-o", "mixed", "1", "x").assert_refused("--subtest")
