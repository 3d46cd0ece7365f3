"""Which tests run, and under what names."""

import pytest

from documents import STORE_KERNEL, cl_file, failing, header, passing
from harness import faults
from run.probes import NO_DRIVER, Builds


def test_a_path_is_a_file_or_a_folder(suite):
    suite.add_passing("Top", "deep/er/one")
    suite.write("tests/kernel.h", STORE_KERNEL)
    suite.write("tests/.hidden/two.cl", cl_file())
    suite.write("apart.program_test", header(config="program_source_file: tests/kernel.h"))
    results = suite.run(paths=["tests", "apart.program_test"]).expect(0).results
    assert results.statuses == dict.fromkeys(["apart", "deep@er@one", "top"], "pass")


def test_two_files_never_share_a_name(suite):
    files = ["x/a.cl", "x/A.cl", "x/a.program_test", "y/a.cl", "x/b@c.cl", "x/b/c.cl", "y/x/a.cl"]
    for number, name in enumerate(files):
        compose = cl_file if name.endswith(".cl") else header
        config = "" if name.endswith(".cl") else "program_source_file: a.cl"
        suite.write(name, compose(passing(f"n{number}"), config=config))
    results = suite.run(paths=["x", "y"]).expect(0).results
    subtests = [name for test in results.tests.values() for name in test.subtests]
    assert sorted(subtests) == [f"n{number}" for number in range(len(files))]


def test_a_file_that_is_reached_twice_runs_once(suite):
    suite.add_passing("a")
    (suite.folder / "tests/loop").symlink_to(".")
    assert suite.names("tests", "tests/a.cl", "./tests/") == ["a"]


@pytest.mark.parametrize("flags, names", [
    (["-t", "ADD"], ["float@add", "int@add"]),
    (["-t", "^int", "-t", "mul"], ["float@mul", "int@add"]),
    (["-x", "^int", "-x", "mul"], ["float@add"]),
    (["-t", "float/", "-x", "add$"], ["float@mul"]),
])
def test_include_and_exclude(suite, flags, names):
    suite.add_passing("float/add", "float/mul", "int/add")
    assert suite.names(*flags, "tests") == names


def test_a_dry_run_needs_no_driver_and_writes_nothing(suite):
    suite.add_passing("a", "b")
    ended = suite.run("--dry-run", "--skips", suite.write("skips.txt", "b"), env=NO_DRIVER)
    assert ended.expect(0).stdout == "a\n" and not ended.output.exists()


def test_rerun_failed_runs_only_what_was_unexpected(suite):
    suite.add_passing("a")
    for name in "bc":
        suite.add(name, failing())
    suite.run("--baseline", suite.write("fails.txt", "c,Fail\nc@bad,Fail\n")).expect(1)
    assert suite.names("tests", "--rerun-failed", "out") == ["b"]
    suite.add_passing("b")
    again = suite.run("--rerun-failed", "out", paths=[], output="again").expect(0)
    assert again.results.statuses == {"b": "pass"}
    suite.run("--rerun-failed", "again", output="third").assert_refused("none failed")


def test_max_fails_stops_a_run_that_can_be_resumed(suite):
    for name in "abc":
        suite.add(name, failing())
    suite.add_passing("d")
    builds = Builds(suite, "abcd")
    stopped = suite.run("--max-fails", 2, env=faults(*builds.rules)).expect(1)
    assert stopped.results.statuses == {"a": "fail", "b": "fail", "c": "notrun", "d": "notrun"}
    assert not stopped.results.finished and "shoat resume out" in stopped.stdout

    results = suite.resume(env=faults(*builds.rules)).expect(1).results
    assert results.finished and results.statuses == {**dict.fromkeys("abc", "fail"), "d": "pass"}
    assert builds.counts() == {"a": 2, "b": 2, "c": 2, "d": 1}


def test_a_run_in_which_nothing_ran_is_no_success(suite):
    suite.add("a", passing(), config="require_device_extensions: cl_absent")
    assert "No test ran" in suite.run().expect(2).stdout


@pytest.mark.parametrize("arguments, words", [
    (["absent"], ["absent"]), (["empty"], ["no test"]), (["empty/notes.txt"], ["notes.txt"]),
    ([], ["PATH"]), (["tests", "-t", "absent"], ["no test"]), (["tests", "-t", "("], ["'('"]),
    (["tests", "--shard", "0/2"], ["0/2"]), (["tests", "--repeat", "0"], ["--repeat"]),
    (["tests", "--timeout", "nan"], ["--timeout"]), (["tests", "--cl-version", "x"], ["X.Y"]),
    (["tests", "--baseline", "absent.txt"], ["absent.txt"]),
    (["--rerun-failed", "empty"], ["no results"]),
])
def test_bad_arguments_are_refused(suite, arguments, words):
    suite.add_passing("a")
    suite.write("empty/notes.txt", "")
    ended = suite.run(*arguments, paths=[])
    ended.assert_refused(*words)
    assert not ended.output.exists()
