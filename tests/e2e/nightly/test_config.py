"""What the TOML file may say, and what a mistake in it is answered with."""

import re
import shutil

import pytest

import harness
from nightly.farm import UNBUILDABLE
from suite import Results

MISTAKES = [
    ({"suite": "tests"}, "suite: unknown key; did you mean 'suites'?"),
    ({"suites": []}, "suites: expected the paths of tests"),
    ({"suites": ""}, "suites: expected no empty string"),
    ({"suites": ["tests", "~no-such-user/x"]}, "~no-such-user/x does not exist"),
    ({"notify": []}, "notify: expected a command"),
    ({"history": {}}, "history.path: this key is missing"),
    ({"history": {"path": ""}}, "history.path: expected a string that is not empty"),
    ({"history": "here"}, 'history: expected a table, found "here"'),
    ({"history": {"path": "h", "keep_days": 0}}, "history.keep_days: expected a number above 0"),
    ({"run": {"where": "cloud"}}, 'run.where: expected "local" or "slurm", found "cloud"'),
    ({"run": {"jobs": True}}, "run.jobs: expected a whole number from 1 to 1024, found true"),
    ({"run": {"isolate": "no"}}, 'run.isolate: expected true or false, found "no"'),
    ({"run": {"vary": ["link", "fast"]}}, "run.vary: expected some of no-opt, binary"),
    ({"slurm": {"shards": 1.5}}, "slurm.shards: expected a whole number"),
    ({"slurm": {"gpus": -1}}, "slurm.gpus: expected a number, or a type and a number"),
    ({"slurm": {"time_limit": "1h"}}, "slurm.time_limit: expected a time as Slurm writes it"),
    ({"drivers": {}}, "drivers: expected at least one table"),
    ({"drivers": {"../up": {}}}, """drivers."../up": a driver's name is"""),
    ({"drivers": {"d": {"basline": "x"}}}, "drivers.d.basline: unknown key; did you mean"),
    ({"drivers": {"d": {"baseline": "absent"}}}, "/absent does not exist"),
    ({"drivers": {"d": {"slurm": {"colour": 1}}}}, "drivers.d.slurm.colour: unknown key"),
    ({"drivers": {"d": {"env": {"LP_CL": 1}}}}, "drivers.d.env.LP_CL: expected a string"),
    ({"drivers": {"d": {"icd": "a", "env": {"OCL_ICD_VENDORS": "b"}}}}, "drivers.d.icd: env."),
]


@pytest.mark.parametrize("values, message", MISTAKES, ids=[message for _, message in MISTAKES])
def test_a_mistake_is_named_before_anything_runs(farm, values, message):
    farm.configure(**{"drivers": {"d": {}}, **values})
    farm.night().assert_refused("nightly.toml: ", message)
    assert {path.name for path in farm.folder.iterdir()} == {"nightly.toml", "tests", "bin"}


@pytest.mark.parametrize("content, message", [
    ('suites = "tests"\nsuites = "again"\n', "line 2"), ("a = 1".encode("utf-16"), "not UTF-8")])
def test_a_file_that_is_not_toml(farm, content, message):
    farm.write("nightly.toml", content)
    farm.night().assert_refused("nightly.toml: ", message)


def test_check_counts_each_drivers_tests_and_writes_nothing(farm):
    farm.add_passing("a", "b", "c=")
    farm.configure({"common": UNBUILDABLE | {"baseline": "fetched-by-the-build"},
                    "own": {"run": {"exclude": "c="}}}, run={"exclude": ["a", "b"]})
    assert farm.night("--check").expect(0).stdout == "common: 1 tests\nown: 2 tests\n"
    assert not farm.nights.exists()


def test_each_variation_is_a_test(farm):
    farm.add_passing("a")
    farm.configure({"two": {}, "all": {"run": {"vary": "all"}}, "none": {"run": {"vary": []}}},
                   run={"vary": ["link", "binary"]})
    assert farm.night("--check").expect(0).stdout == "two: 3 tests\nall: 6 tests\nnone: 1 tests\n"


def test_check_finds_what_only_shoat_can(farm):
    farm.configure({"d": {"run": {"include": "open("}}})
    farm.night("--check").assert_refused("drivers.d: ", "open(")


def test_the_example_in_the_docs_is_well_formed(farm):
    page = (harness.REPOSITORY / "docs/nightly.md").read_text()
    (text,) = re.findall(r"(?s)```toml\n(.*?)```", page)
    farm.add_passing("a")
    farm.write("nightly.toml", re.sub(r', "/usr/lib/\S*cl.xml.gz"', "", text))
    assert farm.night("--check").expect(0).stdout == "rusticl: 1 tests\npocl: 1 tests\n"


def test_whoever_may_run_shoat_may_run_shoat_nightly():
    assert harness.NIGHTLY.stat().st_mode & 0o111 == harness.SHOAT.stat().st_mode & 0o111


def test_the_shipped_example_works_as_it_is_under_cron(farm):
    """In a copy of the repository that has the baseline, but only one of the tests."""
    example = "runner/nightly/example.toml"
    for name in (example, "tests/baselines/pocl-3.1.txt",
                 "tests/cl/program/execute/get-group-id.cl"):
        (farm.folder / name).parent.mkdir(parents=True)
        shutil.copy(harness.REPOSITORY / name, farm.folder / name)
    process = harness.run("env", "-i", "PATH=/usr/bin:/bin", "LANG=C", harness.NIGHTLY, example,
                          cwd=farm.folder)
    assert (process.returncode, process.stderr) == (0, b""), process
    (run,) = farm.folder.glob("results/nightly/nights/????-??-??/pocl")
    assert Results(run).statuses == {"cl@program@execute@get-group-id": "pass"}
    assert (farm.folder / "results/nightly/site/index.html").exists()
