"""A disk that is full or read-only gives a clear error, and costs nothing that was there."""

import json
import shutil

import pytest

import harness
from documents import cl_file, failing, passing, storing
from harness import NIGHTLY, SHOAT, TESTER
from suite import Results, Suite
from untidy.support import Disk, needs_namespaces

pytestmark = needs_namespaces


@pytest.fixture
def disk(suite):
    made = Disk(suite.folder / "disk")
    yield made
    made.close()


@pytest.fixture(scope="module")
def finished(tmp_path_factory, environment):
    with Suite(tmp_path_factory.mktemp("finished")) as suite:
        suite.add("a", failing())
        return suite.run().expect(1).output


WRITERS = [
    (TESTER, "--json", "disk/report.json", "tests/a.cl"),
    (TESTER, "--record", "--in-place", "disk/blank.cl"),
    (SHOAT, "run", "tests", "-o", "disk/new"),
    (SHOAT, "run", "tests", "-o", "disk/old", "--overwrite"),
    (SHOAT, "merge", "old", "-o", "disk/old", "--overwrite"),
    (SHOAT, "summary", "html", "disk/site", "old"),
    (SHOAT, "publish", "disk/site", "--night=2", "--driver", "d", "old"),
    (SHOAT, "repro", "tests/a.cl", "-o", "disk/repro.c"),
    (NIGHTLY, "nightly.toml"),
]


@pytest.mark.parametrize("spoil, cause", [(Disk.fill, b"No space left on device"),
                                          (Disk.protect, b"Read-only file system")])
def test_every_command_that_writes(suite, disk, finished, spoil, cause):
    suite.add_passing("a")
    suite.write("nightly.toml", 'suites = "tests"\nhistory.path = "disk/history"\n[drivers.d]')
    (disk.path / "blank.cl").write_text(cl_file(storing("blank", expected="?")))
    for folder in suite.folder, disk.path:
        shutil.copytree(finished, folder / "old")
    suite.shoat("publish", "disk/site", "--night=1", "--driver", "d", "old",
                under=disk.under).expect(1)
    before = disk.contents()
    spoil(disk)
    for command in WRITERS:
        ended = harness.run(*disk.under, *command)
        assert ended.returncode == (1 if command[0] == TESTER else 2), ended
        assert cause in ended.stderr and b"disk/" in ended.stderr, ended
        assert {name: text for name, text in disk.contents().items() if text} == before, command


def test_a_run_is_finished_as_the_disk_gets_room_page_by_page(suite, disk):
    suite.add("a", failing())
    suite.add_passing("b")
    expected = suite.run().results
    command = "run", "tests", "-j1", "-o", "disk/out"
    for pages in range(1, 20):
        disk.fill(room=pages * 4096)
        ended = suite.shoat(*command, under=disk.under)
        disk.make_room()
        if ended.code != 2:
            break
        ended.assert_refused("No space left")
        assert not {"out/results.json", "out/failures.csv"} & set(disk.contents())
        command = "resume", "disk/out"
    results = Results(disk.path / "out")
    assert pages > 2 and ended.code == 1
    assert (results.verdicts, results.failures) == (expected.verdicts, expected.failures)


def test_a_report_that_half_fits_has_no_verdict(suite, disk):
    suite.add("a", *[passing(f"n{n}") for n in range(30)])
    disk.fill(room=4096)
    assert harness.run(*disk.under, TESTER, "--json", "disk/a.json", "tests/a.cl").returncode == 1
    assert json.loads(disk.contents()["a.json"])["status"] == "incomplete"


@pytest.mark.parametrize("variable, flags", [("TMPDIR", ["--empty-cache"]), ("POCL_CACHE_DIR", [])])
def test_a_compiler_with_no_room_fails_no_test(suite, disk, variable, flags):
    suite.add("a", config="expect_build_fail: true")
    disk.fill()
    ended = suite.run(*flags, under=disk.under, env={
        variable: str(disk.folder), "OCL_ICD_VENDORS": "pocl.icd"})
    ended.assert_refused("cache is full", str(disk.folder), "shoat resume out")
    assert suite.resume(env={"OCL_ICD_VENDORS": "pocl.icd"}).results.statuses == {"a": "fail"}


def test_only_the_output_need_be_writable(suite, disk):
    (disk.path / "a.cl").write_text(cl_file(passing()))
    disk.protect()
    inside = (*disk.under, "env", "--chdir=disk")
    env = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "TMPDIR"], str(disk.folder))
    suite.shoat("run", ".", "-o", "../out", under=inside, env=env).expect(0)
    suite.shoat("summary", "html", "../report", "../out", under=inside, env=env).expect(0)
    suite.shoat("check", ".", under=inside, env=env).expect(0)
    assert harness.run(*inside, TESTER, "a.cl", env=env).returncode == 0
    for command in ("run", ".", "-o", "../new", "--empty-cache"), ("repro", "a.cl", "-o", "../a.c"):
        suite.shoat(*command, under=inside, env=env).assert_refused(
            "TMPDIR", str(disk.folder), "Read-only")


def test_a_full_standard_output_fails_only_what_has_no_other_product(suite):
    suite.add_passing("a")
    with open("/dev/full", "wb") as full:
        assert suite.run(stdout=full).expect(0).results.statuses == {"a": "pass"}
        for command in ("run", "tests", "--dry-run"), ("summary", "markdown", "out"):
            suite.shoat(*command, stdout=full).assert_refused("No space left")
        for flags in [], ["--record"]:
            ended = harness.run(TESTER, *flags, "tests/a.cl", cwd=suite.folder, stdout=full)
            assert ended.returncode == 1 and b"No space left" in ended.stderr


def test_with_standard_output_closed_nothing_is_printed_into_a_file(suite):
    suite.add("a", failing())
    closed = ("sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh")
    assert suite.run(under=closed).expect(1).results.statuses == {"a": "fail"}
    ended = harness.run(*closed, TESTER, "--json", "a.json", "tests/a.cl", cwd=suite.folder)
    assert ended.returncode == 1 and json.loads((suite.folder / "a.json").read_bytes())
