"""Results are never overwritten by accident."""

import signal

import pytest

from harness import faults
from run.probes import Trap


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_results_are_kept_without_overwrite(suite):
    suite.add_passing("a")
    folder = suite.run().expect(0).output
    before = contents(folder)
    suite.run().assert_refused("already holds results", "--overwrite")
    assert contents(folder) == before


def test_an_unfinished_run_is_kept_without_overwrite(suite):
    suite.add_passing("a")
    trap = Trap(suite)
    suite.start_run(env=faults(*trap.rules)).wait_until(trap.has_caught()).stop(signal.SIGKILL)
    suite.run().assert_refused("shoat resume out")
    assert suite.run("--overwrite").expect(0).results.statuses == {"a": "pass"}


@pytest.mark.parametrize("name", ["results.json.bz2", "results.json.gz", "results.json.xz"])
@pytest.mark.parametrize("flags", [[], ["--overwrite"]])
def test_piglits_results_are_kept_even_with_overwrite(suite, name, flags):
    suite.add_passing("a")
    suite.write(f"out/{name}", "theirs")
    ended = suite.run(*flags)
    ended.assert_refused("already holds results", f"move away out/{name}")
    assert contents(ended.output) == {name: b"theirs"}


def test_overwrite_deletes_only_our_own_files(suite):
    suite.add_passing("a", "b")
    suite.run().expect(0)
    theirs = [suite.write(name, "mine") for name in ["out/notes.txt", "out/logs/results.json"]]
    assert suite.run("--overwrite", "-t", "b").expect(0).results.statuses == {"b": "pass"}
    assert [(suite.folder / name).read_text() for name in theirs] == ["mine", "mine"]


@pytest.mark.parametrize("flags", [["--device", "absent"], ["-t", "absent"]])
def test_overwrite_keeps_results_when_there_will_be_no_new_ones(suite, flags):
    suite.add_passing("a")
    folder = suite.run().expect(0).output
    before = contents(folder)
    suite.run("--overwrite", *flags).expect(2)
    assert contents(folder) == before


def test_two_runs_cannot_share_a_folder(suite):
    suite.add_passing("a")
    suite.run(output="shard").expect(0)
    trap = Trap(suite)
    first = suite.start_run(env=faults(*trap.rules)).wait_until(trap.has_caught())
    for second in [suite.run(), suite.run("--overwrite"), suite.resume(),
                   suite.shoat("merge", "shard", "-o", "out", "--overwrite")]:
        second.assert_refused("another shoat is using")
    first.stop(signal.SIGINT)
    assert suite.resume().expect(0).results.statuses == {"a": "pass"}


def test_an_output_that_cannot_be_a_folder_is_refused(suite):
    suite.add_passing("a")
    suite.run(output=suite.write("file", "mine")).assert_refused("'file'")
