"""Piglit's profile goes in, and Piglit's results come out."""

import gzip
import re
from xml.etree import ElementTree

import pytest

import driver
import harness
from documents import cl_file, failing, passing
from harness import faults, needs
from run.probes import LAUNCH, PIGLIT_PROFILE, SHORT_TIMEOUT, incrementing, needs_profile
from run.probes import reports, result, write_profile

ANNOUNCE = reports('{"enumerate subtests": ["one", "two"]}')
ONE_PASSES = reports('{"subtest": {"one": "pass"}}')


def test_a_profile_runs_files_and_commands_under_its_names(suite):
    shows = 'printf "[%s]" "$PWD" "$PIGLIT_CL_DEVICE" "$@"; echo; echo grumble >&2\n'
    profile = write_profile(suite, files={"Program@Add": cl_file(passing())},
                            scripts={"api@get info": shows + result("pass")})
    results = suite.run(paths=[profile]).expect(0).results
    assert results.statuses == {"program@add": "pass", "api@get info": "pass"}
    command, device = results["api@get info"], driver.device_info(driver.CL_DEVICE_NAME)
    assert f"[{suite.folder}/piglit][{device}][it's one][two]" in command.out
    assert command.err == "grumble\n"


def test_the_verdicts_of_external_commands(suite):
    cases = {
        "skips": (result("skip"), "skip", {}),
        "warns": (result("warn"), "warn", {}),
        "fails": (result("fail") + "exit 1", "fail", {}),
        "is silent": ("", "fail", {}),
        "garbles": (reports('{"result": ') + result("pass"), "fail", {}),
        "belies itself": (result("pass") + "exit 3", "fail", {}),
        "hides a failure": (reports('{"subtest": {"x": "fail"}}') + result("pass"),
                            "fail", {"x": "fail"}),
        "forgets": (ANNOUNCE + ONE_PASSES + result("pass"), "fail", {"one": "pass", "two": "fail"}),
        "crashes midway": (ANNOUNCE + ONE_PASSES + "kill -SEGV $$",
                           "crash", {"one": "pass", "two": "crash"}),
        "crashes late": (ONE_PASSES + result("pass") + "kill -ABRT $$",
                         "crash", {"one": "pass", "(exit)": "crash"}),
    }
    profile = write_profile(suite, scripts={name: case[0] for name, case in cases.items()})
    results = suite.run(paths=[profile]).expect(1).results
    assert results.verdicts == {name: case[1:] for name, case in cases.items()}


def test_an_external_command_that_hangs_keeps_its_log(suite):
    profile = write_profile(suite, scripts={"a": "echo so far; sleep 300"})
    baseline = suite.write("fails.txt", "a,Timeout\n")
    test = suite.run(*SHORT_TIMEOUT, "--baseline", baseline, paths=[profile]).expect(0).results["a"]
    assert test.status == "timeout" and "so far" in test.out


def test_what_a_profile_lists_and_lacks_fails(suite):
    profile = write_profile(suite, files={"file": ""}, scripts={"command": ""})
    for name in "tests/0.cl", "bin/0":
        (suite.folder / "piglit" / name).unlink()
    ended = suite.run(paths=[profile]).expect(1)
    assert ended.results.statuses == {"file": "fail", "command": "fail"}
    assert "cannot start" in ended.stdout and "tests/0.cl" in ended.stdout


@pytest.mark.parametrize("text, words", [
    ("<PiglitTestList><Test", "cannot read"), ("<html/>", "PiglitTestList"),
    ('<PiglitTestList><Test type="gl" name="a"/></PiglitTestList>', "'gl'"),
    ('<PiglitTestList><Test type="cl" name="a"><option name="command" value="[]"/></Test>'
     "</PiglitTestList>", "'a'")])
def test_a_malformed_profile_is_refused(suite, text, words):
    suite.run(paths=[suite.write("tests/cl.xml", text)]).assert_refused("cl.xml", words)


@needs_profile
def test_debians_profile_has_piglits_710_names(suite):
    listed = ElementTree.fromstring(gzip.decompress(PIGLIT_PROFILE.read_bytes()))
    names = suite.names(PIGLIT_PROFILE)
    assert len(names) == 710 and set(names) == {test.get("name") for test in listed}


@needs_profile
def test_tests_of_debians_profile_run(suite):
    names = ["api@clgetplatformids", "program@build@include-directories"]
    flags = [word for name in names for word in ["-t", f"^{name}$"]]
    results = suite.run(*flags, paths=[PIGLIT_PROFILE]).results
    assert results.statuses[names[0]] == "pass" and list(results.statuses) == names


@needs("piglit")
def test_piglit_summary_reads_our_results(suite):
    suite.add("group/a", passing(), failing("Bad"), incrementing("dies"))
    suite.add("b")
    output = suite.run(env=faults(f"{LAUNCH} abort kernel=increment")).expect(1).output
    process = harness.run("piglit", "summary", "console", output)
    assert process.returncode == 0, process.stderr
    lines = dict(re.findall(r"^ *(\S+): +(\w+)$", process.stdout.decode(), re.MULTILINE))
    assert lines.items() >= {
        "b": "pass", "group/a/good": "pass", "group/a/bad": "fail", "group/a/dies": "crash",
        "pass": "2", "fail": "1", "crash": "1", "total": "4"}.items()


def test_results_have_piglits_members_and_the_versions_and_phase_times(suite):
    suite.add_passing("a")
    results = suite.run("--name", "nightly").expect(0).results
    assert results.piglit.items() >= {
        "__type__": "TestrunResult", "results_version": 10, "name": "nightly"}.items()
    assert results["a"].piglit.keys() >= {
        "__type__", "result", "command", "environment", "out", "err", "returncode", "pid", "dmesg",
        "exception", "traceback", "time", "subtests"}
    assert results.device["name"] == driver.device_info(driver.CL_DEVICE_NAME)
    assert results.device["driver_version"] == driver.device_info(driver.CL_DRIVER_VERSION)
    assert suite.shoat("--version").stdout == f"shoat {results.shoat_version}\n"
    times = results["a"].verdict.times
    assert all(times[phase] > 0 for phase in ["parse", "build", "launch", "read_back"])
