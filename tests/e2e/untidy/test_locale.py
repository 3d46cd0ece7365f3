"""A decimal comma changes nothing, even where a driver has called setlocale."""

import json

import pytest

import harness
from amber.scripts import script
from documents import cl_file, subtest
from repro.support import Reproducer

# For each program that may load a driver.
SETS_LOCALE = """
#include <locale.h>
#include <stdlib.h>
#include <string.h>
extern char *program_invocation_short_name;
__attribute__((constructor)) static void start(void) {
  if (strcmp(program_invocation_short_name, "shoat") != 0 && !setlocale(LC_ALL, "")) abort();
}
"""


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    if harness.run("localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder / "de").returncode:
        pytest.skip("the locale sources (Debian's package locales) are not installed")
    (folder / "set.c").write_text(SETS_LOCALE)
    harness.run("cc", "-shared", "-fPIC", "set.c", "-o", "set.so", cwd=folder).check_returncode()
    env = {"LOCPATH": str(folder), "LC_ALL": "de", "LD_PRELOAD": str(folder / "set.so"),
           "ASAN_OPTIONS": "verify_asan_link_order=0"}
    assert harness.run("locale", "decimal_point", env=env).stdout == b",\n"
    return env


def keeping(name, expected):
    return subtest(name, "nothing", "arg_in: 0 buffer float[2] text_file data.txt", "timeout: 99.5",
                   f"arg_out: 0 buffer float[2] {expected}")


def write_suite(suite):
    suite.write("tests/data.txt", "1.75 1000.25")
    suite.write("tests/a.cl", cl_file(keeping("right", "1.5 1000.25 tolerance 0.3"),
                                      keeping("wrong", "1.5 1000.25 tolerance 0.2")))
    suite.write("tests/b.amber", script(
        "BUFFER f DATA_TYPE float DATA 1.75 END", "EXPECT f IDX 0 TOLERANCE 0.3 EQ 1.5",
        "EXPECT f IDX 0 TOLERANCE 0.2 EQ 1.5"))
    suite.write("tests/c.cl", "// RUN: clspv %s -cl-std=CL1.2 -DX=1.5f\n"
                              "kernel void k(global float *out) { *out = X; }\n")


def test_a_run_and_its_reports(suite, german):
    write_suite(suite)
    flags = "--timeout=99.5", "--sweep-scale=0.5"
    results = suite.run(*flags, env=german).expect(1).results
    assert {name: list(test.subtests.values()) for name, test in results.tests.items()} == {
        "a": ["pass", "fail"], "b": ["pass", "fail"], "c": ["pass"]}
    assert "1.75" in results["a"].out and "1.75" in results["b"].out
    assert results.piglit["options"]["timeout"] == 99.5

    def printed_and_written(env):
        commands = [("summary", form, "out") for form in ["console", "junit", "csv", "markdown"]]
        commands += [("resume", "out"), ("check", "tests"), ("summary", "html", "report", "out"),
                     ("merge", "out", "-o", "merged", "--overwrite"),
                     ("publish", "site", "--night=1", "--driver", "d", "out")]
        printed = [repr(suite.shoat(*command, env=env)) for command in commands]
        return printed, [(suite.folder / name).read_text() for name in [
            "report/index.html", "merged/results.json", "site/index.html", "site/junit.xml"]]

    assert printed_and_written(german) == printed_and_written({"LC_ALL": "C"})


def test_recording_and_a_reproducer(suite, german):
    write_suite(suite)
    blank = suite.write("tests/blank.cl", cl_file(keeping("blank", "?")))
    recorded = harness.run(harness.TESTER, "--record", blank, cwd=suite.folder, env=german)
    assert recorded.stdout.decode() == cl_file(keeping("blank", "1.75 1000.25"))
    for name, verdict in ("right", "pass"), ("wrong", "fail"):
        reproducer = Reproducer(suite.folder, "tests/a.cl", subtest=name, env=german)
        assert reproducer.verdict(env=german) == verdict


def test_a_night(suite, german):
    suite.add("größe", config="colour: red")
    suite.write("nightly.toml", 'suites = "tests"\nhistory.path = "h"\nrun.timeout = 99.5\n'
                                'drivers.d.revision = "echo größe"')
    ended = harness.run(harness.NIGHTLY, "--night=1", "nightly.toml", cwd=suite.folder, env=german)
    assert ended.returncode == 1, ended
    run = json.loads((suite.folder / "h/nights/1/d/results.json").read_bytes())["shoat"]
    assert (run["options"]["timeout"], run["revision"]) == (99.5, "größe")
