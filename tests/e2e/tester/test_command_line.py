"""Piglit's flags and environment variables, and --subtest."""

import pytest

from documents import cl_file, failing, passing
from harness import TWO_DEVICES, faults

FILE = cl_file(passing("Add one"), failing("add two"), passing("subtract"))


@pytest.mark.parametrize("flags, env, devices", [
    ([], {}, ["basic", "pthread"]),
    (["-device", "pthr"], {}, ["pthread"]),
    (["-platform", "Portable Comp", "-device", "basic"], {}, ["basic"]),
    ([], {"PIGLIT_CL_PLATFORM": "Portable", "PIGLIT_CL_DEVICE": "basic"}, ["basic"]),
    (["-platform", "Portable", "-device", "pthread"],
     {"PIGLIT_CL_PLATFORM": "Abacus", "PIGLIT_CL_DEVICE": "basic"}, ["pthread"]),
])
def test_device_is_chosen_by_the_start_of_its_name(tester, flags, env, devices):
    outcome = tester.run(cl_file(), *flags, env=env | TWO_DEVICES, report=True)
    assert outcome.result == "pass"
    assert [run["device"]["name"].split("-")[0] for run in outcome.report["runs"]] == devices


@pytest.mark.parametrize("flags, env, name", [
    (["-device", "thread"], {}, "thread"),
    (["-platform", "Computing"], {}, "Computing"),
    ([], {"PIGLIT_CL_DEVICE": "Abacus"}, "Abacus"),
    ([], {"PIGLIT_CL_PLATFORM": "Abacus"}, "Abacus"),
])
def test_missing_device_fails(tester, flags, env, name):
    outcome = tester.run(cl_file(passing()), *flags, env=env)
    assert (outcome.result, outcome.subtests) == ("fail", {})
    assert name in outcome.stdout + outcome.stderr


def test_no_driver_says_what_to_install(tester):
    vendors = tester.folder / "vendors"
    vendors.mkdir()
    outcome = tester.run(cl_file(passing()), env={"OCL_ICD_VENDORS": str(vendors)})
    assert outcome.result == "fail"
    assert "pocl-opencl-icd" in outcome.stdout + outcome.stderr


def test_flags_may_follow_the_file(tester):
    name = tester.write("case.cl", FILE)
    outcome = tester.command(name, "-device", "pthread", "--subtest", "one")
    assert outcome.subtests == {"Add one": "pass"}


@pytest.mark.parametrize("arguments", [
    [],
    ["case.cl", "case.cl"],
    ["-unknown", "case.cl"],
    ["case.cl", "-device"],
    ["-version", "new", "case.cl"],
    ["--subtest", "(", "case.cl"],
], ids=" ".join)
def test_bad_usage_fails(tester, arguments):
    tester.write("case.cl", cl_file(passing()))
    tester.command(*arguments).assert_refused()


def test_help_lists_the_flags(tester):
    process = tester.process("--help")
    assert process.returncode == 0
    for flag in ["-platform", "-device", "-version", "-config", "--subtest", "--json"]:
        assert flag in process.stdout.decode()


@pytest.mark.parametrize("pattern, result, names", [
    ("ADD", "fail", ["Add one", "add two"]),
    ("one$|^sub", "pass", ["Add one", "subtract"]),
])
def test_subtest_runs_only_what_matches_ignoring_case(tester, pattern, result, names):
    outcome = tester.run(FILE, "--subtest", pattern, report=True,
                         env=faults("clEnqueueNDRangeKernel abort nth=3"))
    assert (outcome.result, list(outcome.subtests)) == (result, names)
    assert [entry["name"] for entry in outcome.device_run["subtests"]] == names


def test_subtest_that_matches_nothing_fails(tester):
    tester.run(FILE, "--subtest", "multiply").assert_refused("multiply")
