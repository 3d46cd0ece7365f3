"""--shard and merge."""

import shutil

import pytest

from documents import failing, passing
from harness import faults


def run_shard(suite, shard, *flags, **options):
    output = f"shard{shard[0]}"
    assert suite.run("--shard", shard, *flags, output=output, **options).code in (0, 1)
    return output


def merge(suite, *arguments):
    return suite.shoat("merge", "-o", "whole", *arguments, output="whole")


def test_the_split_does_not_depend_on_the_machine(suite):
    suite.add_passing(*"abcdefg")
    split = [suite.names("tests", "--shard", f"{k}/3") for k in (1, 2, 3)]
    assert sorted(sum(split, [])) == list("abcdefg") and sorted(map(len, split)) == [2, 2, 3]

    suite.run("-t", "[fg]").expect(0)  # Leaves durations, which differ between machines.
    shutil.copytree(suite.folder / "tests", suite.folder / "elsewhere")
    reordered = [f"elsewhere/{name}.cl" for name in "gfedcba"]
    assert [suite.names(*reordered, "--shard", f"{k}/3") for k in (1, 2, 3)] == split


def test_merged_shards_are_the_whole_run(suite):
    suite.add_passing("a", "c")
    suite.add("b", failing(), passing())
    shards = [run_shard(suite, f"{k}/2") for k in (2, 1)]
    merged, whole = merge(suite, *shards).expect(1), suite.run().expect(1)
    assert merged.results.verdicts == whole.results.verdicts
    assert merged.results.failures == whole.results.failures == "b,Fail\nb@bad,Fail\n"
    assert merged.results.piglit["name"] == "whole" and "repeat:" in merged.stdout

    merge(suite, *shards).assert_refused("--overwrite")
    merge(suite, *shards, "--overwrite").expect(1)
    suite.shoat("merge", *shards, "-o", shards[0], "--overwrite").assert_refused("one of the")


def test_a_shard_may_be_empty(suite):
    suite.add_passing("a")
    assert suite.run("--shard", "2/2", output="empty").expect(0).results.tests == {}
    merged = merge(suite, "empty", run_shard(suite, "1/2")).expect(0)
    assert merged.results.statuses == {"a": "pass"}


def test_a_shard_may_skip_all_its_tests_but_a_whole_run_may_not(suite):
    suite.add_passing(*"ab")
    flags = "--skips", suite.write("skips.txt", "^b$")
    suite.run("--shard", "2/2", *flags, output="skipped").expect(0)
    suite.run("--shard", "1/2", *flags, output="passed").expect(0)
    merged = merge(suite, "skipped", "passed").expect(0)
    assert merged.results.statuses == {"a": "pass", "b": "skip"}
    suite.run("-t", "b", *flags, output="alone").expect(2)


def test_merge_refuses_missing_and_repeated_shards(suite):
    suite.add_passing(*"abc")
    first, third = run_shard(suite, "1/3"), run_shard(suite, "3/3")
    merge(suite, first, third).assert_refused("missing", "2/3")
    merge(suite, first, third, first).assert_refused("1/3", "twice")
    merge(suite, first, "tests").assert_refused("no results")
    assert not (suite.folder / "whole").exists()


@pytest.mark.parametrize("shard, flags, rules, difference", [
    ("2/3", [], [], "number of shards"),
    ("2/2", ["-x", "c"], [], "set of tests"),
    ("2/2", ["--flakes", "flakes.txt"], [], "flakes"),
    ("2/2", ["--cl-version", "1.1"], [], "--cl-version"),
    ("2/2", [], ["clGetDeviceInfo driver=tomorrow"], "driver"),
])
def test_merge_refuses_shards_of_different_runs(suite, shard, flags, rules, difference):
    suite.add_passing(*"abc")
    suite.write("flakes.txt", "a\n")
    shards = run_shard(suite, "1/2"), run_shard(suite, shard, *flags, env=faults(*rules))
    merge(suite, *shards).assert_refused("not shards of one run", difference)


def test_merge_refuses_shards_between_which_a_file_changed(suite):
    suite.add_passing("a", "b")
    first = run_shard(suite, "1/2")
    suite.add("a", failing())
    merge(suite, first, run_shard(suite, "2/2")).assert_refused("set of tests")


def test_merge_refuses_an_unfinished_shard(suite):
    suite.add("a", failing())
    suite.add_passing("b", "c")
    shards = run_shard(suite, "1/2", "--max-fails", 1), run_shard(suite, "2/2")
    merge(suite, *shards).assert_refused("not finished", "shoat resume shard1")


def test_only_the_merged_run_reports_stale_baseline_lines(suite):
    suite.add_passing("a", "b")
    baseline = suite.write("fails.txt", "a,Pass\nb@good,Pass\ngone,Fail\n")
    for k in "12":
        ended = suite.run("--shard", f"{k}/2", "--baseline", baseline, output=k).expect(0)
        assert "match no test" not in ended.stdout
    stale = merge(suite, "1", "2").expect(0).section("Baseline lines that match no test")
    assert stale == "  fails.txt:3: gone"
