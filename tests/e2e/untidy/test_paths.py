"""Any name will do for a folder, and what is no test file is named, never passed over."""

import json
import os
import shutil

import pytest

import harness
from documents import cl_file, failing, storing
from suite import Results
from untidy.support import WITHOUT_PRIVILEGES, needs_namespaces

ODD = os.fsdecode(b"-a b\t\xc3\xa9 \xe9 'q' \"d\" $HOME `x` \\ *;=%s")
FORMATS = "console", "junit", "csv", "markdown"


@pytest.fixture
def odd(tmp_path):
    """Runs commands that lie in a folder called ODD, which is also HOME and TMPDIR, from there."""
    folder = tmp_path / ODD
    (folder / ODD).mkdir(parents=True)
    for program in harness.SHOAT, harness.TESTER, harness.NIGHTLY:
        shutil.copy(program, folder)
    (folder / ODD / f"{ODD}.cl").write_text(cl_file(failing()))

    def run(code, program, *arguments):
        env = {"HOME": str(folder), "TMPDIR": str(folder), "XDG_CACHE_HOME": ""}
        ended = harness.run(folder / program, *arguments, cwd=folder, env=env)
        assert ended.returncode == code, ended
        return ended

    run.folder = folder
    return run


def test_a_run_and_its_reports(odd):
    out = f"{ODD}.out"
    odd(0, "shoat", "check", "--", ODD)
    odd(1, "shoat", "run", f"--output={out}", "--", ODD)
    results = Results(odd.folder / out)
    ((name, test),) = results.tests.items()
    assert test.subtests == {"bad": "fail"} and "é \ufffd 'q'" in name
    assert list(odd.folder.glob(".cache/shoat/*"))

    odd(1, "shoat", "resume", "--", out)
    odd(1, "shoat", "merge", f"--output={ODD}.merged", "--", out)
    for form in FORMATS:
        assert "é \ufffd " in odd(0, "shoat", "summary", form, f"./{out}").stdout.decode()
    odd(0, "shoat", "summary", "html", f"./{ODD}.html", f"./{out}")
    odd(1, "shoat", "publish", f"./{ODD}.site", "--night=1", "--driver", "d", f"./{out}")
    assert (odd.folder / f"{ODD}.site/index.html").read_text()

    odd(0, "shoat", "run", "-o", "known", f"--baseline={out}/failures.csv", "--", ODD)
    # JSON cannot hold this path, and a test that is not found must not pass for one that fails.
    again = "shoat", "run", "-o", "again", f"--rerun-failed={out}"
    assert b"give the PATH" in odd(2, *again).stderr
    odd(1, *again, "--", ODD)
    assert Results(odd.folder / "again").verdicts == results.verdicts


def test_the_command_that_resumes_can_be_pasted(suite):
    suite.add_passing("a")
    suite.write("-out/journal.jsonl", "")
    suite.shoat("run", "tests", "--output=-out").assert_refused("shoat resume ./-out")


def test_the_tester_and_a_reproducer(odd):
    file = f"{ODD}/{ODD}.cl"
    odd(1, "cl-program-tester", "--json", f"{ODD}.json", "--", file)
    (run,) = json.loads((odd.folder / f"{ODD}.json").read_bytes())["runs"]
    assert run["subtests"][0]["mismatches"]

    odd(0, "shoat", "repro", f"--output={ODD}.c", "--", file)
    odd(0, shutil.which("cc"), "-Wall", "-Werror", f"./{ODD}.c", "-o", "repro", "-lOpenCL", "-lm")
    odd(1, "repro")

    odd(0, "cl-program-tester", "--record", "--in-place", "--", file)
    assert (odd.folder / file).read_text() == cl_file(storing("bad", stored=8, expected=8))


def test_a_night(odd):
    (odd.folder / f"{ODD}.toml").write_text(
        'suites = "."\nhistory.path = "~/-é \'h\'"\nnotify = "cat > digest"\n[drivers.d]')
    odd(1, "shoat-nightly", "--night=1", "--", f"{ODD}.toml")
    (test,) = Results(odd.folder / "-é 'h'/nights/1/d").tests.values()
    assert "1 of 1 element differs" in test.verdict.reason
    assert "é \ufffd 'q'" in (odd.folder / "digest").read_text()


def test_links_and_pipes_among_the_tests(suite):
    suite.add_passing("a")
    tests = suite.folder / "tests"
    for name, target in {"loop.cl": "loop.cl", "dangling.cl": "nowhere", "self": ".",
                         "ping": "pong", "pong": "ping"}.items():
        (tests / name).symlink_to(target)
    os.mkfifo(tests / "pipe.cl")
    causes = {"loop": "Too many levels", "dangling": "No such file", "pipe": "not a regular file"}
    results, checked = suite.run().expect(1).results, suite.shoat("check", "tests").expect(1)
    assert results.statuses == {"a": "pass"} | dict.fromkeys(causes, "fail")
    for name, cause in causes.items():
        assert cause in results[name].verdict.reason and cause in checked.stderr
        file = f"tests/{name}.cl"
        suite.shoat("repro", file, "-o", "a.c").assert_refused(cause)
        suite.run("--baseline", file, output="new").assert_refused(cause)
        for flags in [], ["--record"]:
            ended = harness.run(harness.TESTER, *flags, file, cwd=suite.folder)
            assert ended.returncode == 1 and cause.encode() in ended.stderr
    assert not (suite.folder / "new").exists()


def test_a_loop_as_a_folder(suite):
    suite.add_passing("a")
    (suite.folder / "loop").symlink_to("loop")
    for command in [("run", "loop", "-o", "out"), ("run", "tests", "-o", "loop"),
                    ("resume", "loop"), ("merge", "loop", "-o", "out"), ("check", "loop"),
                    ("summary", "csv", "loop")]:
        suite.shoat(*command).assert_refused("loop", "Too many levels")


@needs_namespaces
@pytest.mark.parametrize("closed, named", [("tests/sub", "tests/sub"), ("private", "tests/link")])
def test_a_folder_that_cannot_be_read_is_not_passed_over(suite, closed, named):
    suite.add_passing("a", "sub/b", "../private/more/c")
    (suite.folder / "tests/link").symlink_to("../private/more")
    (suite.folder / closed).chmod(0)
    ended = suite.run(under=WITHOUT_PRIVILEGES)
    (suite.folder / closed).chmod(0o700)
    ended.assert_refused(named, "Permission denied")
