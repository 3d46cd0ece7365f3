"""Where a mistake in the command line is told, and the two meanings of --version."""

import json

import pytest

from documents import cl_file, failing, passing


@pytest.mark.parametrize("arguments, word", [
    (["--record", "--unknown", "case.cl"], "--unknown"),
    (["--unknown", "--record", "case.cl"], "--unknown"),
    (["--vary", "none", "--record", "case.cl"], "none"),
    (["--record"], "one test file"),
], ids=str)
def test_nothing_goes_into_the_recorded_file(tester, arguments, word):
    tester.write("case.cl", cl_file(passing()))
    process = tester.process(*arguments)
    assert (process.returncode, process.stdout) == (1, b"")
    assert word in process.stderr.decode()


def test_an_earlier_report_loses_its_verdict(tester):
    assert tester.run(cl_file(passing()), report=True).report["status"] == "pass"
    report = tester.folder / "report.json"
    passed = report.read_bytes()
    for arguments, word in [(["--unknown", "--json", report, "case.cl"], "--unknown"),
                            (["--json", report, "case.cl", "-device"], "-device"),
                            (["--json", report, "--record", "case.cl"], "--record"),
                            (["--json", report], "one test file")]:
        report.write_bytes(passed)
        assert tester.process(*arguments).returncode == 1
        written = json.loads(report.read_bytes())
        assert written["status"] == "fail"
        assert word in written["runs"][0]["errors"][0]["message"]


def test_an_input_that_json_took_for_its_value_is_kept(tester):
    tester.write("program.bin", "a binary")
    tester.command("--json", "program.bin").assert_refused("one test file")
    assert (tester.folder / "program.bin").read_text() == "a binary"


@pytest.mark.parametrize("arguments", [
    ["--version", "case.cl"],
    ["case.cl", "--version"],
    ["-version"],
    ["--vary", "link", "--variation", "binary", "case.cl"],
    ["--vary", "binary", "--vary", "link", "case.cl"],
    ["--variation", "binary", "--vary", "link", "case.cl"],
], ids=" ".join)
def test_refused(tester, arguments):
    tester.write("case.cl", cl_file(passing()))
    tester.command(*arguments).assert_refused("--help")


def test_version_with_a_value_runs_the_file(tester):
    assert tester.run(cl_file(failing()), "--version", "1.2").subtests == {"bad": "fail"}
