"""find_package(Shoat) and shoat_add_tests(), from a project of its own."""

import json
import re
import xml.etree.ElementTree as ElementTree

import pytest

import harness
from documents import KERNELS, cl_file, failing, passing, skipping, subtest, words
from harness import faults

PROJECT = """cmake_minimum_required(VERSION 3.18)
project(Kernels NONE)
enable_testing()
find_package(Shoat 0.1 REQUIRED)
"""
ODD_NAMES = ["a b.cl", "semi;colon.cl", "open[.cl", "]=====].cl", 'q"uo\'te.cl', "back\\slash.cl",
             "${HOME} $<1:x> @PROJECT_NAME@.cl", "-dash.cl", "é#(.cl", "deep/er/x.cl"]


class Project(harness.Workspace):
    def __init__(self, folder, prefix):
        super().__init__(folder)
        self.prefix = prefix

    def configure(self, calls):
        self.write("CMakeLists.txt", PROJECT + calls)
        return harness.run("cmake", "-GNinja", "-S.", "-Bbuild",
                           f"-DCMAKE_PREFIX_PATH={self.prefix}", cwd=self.folder)

    def ctest(self, *flags, env=None):
        return harness.run("ctest", *flags, cwd=self.folder / "build", env=env)

    def listed(self):
        return {test["name"]: test for test in
                json.loads(self.ctest("--show-only=json-v1").stdout)["tests"]}

    def verdicts(self, *flags, env=None):
        """By name, the status that CTest gives. Their output is kept in `logs`."""
        process = self.ctest("--output-junit", "out.xml", *flags, env=env)
        cases = ElementTree.parse(self.folder / "build/out.xml").findall("testcase")
        self.logs = {case.get("name"): case.findtext("system-out") for case in cases}
        self.code, self.printed = process.returncode, process.stdout.decode()
        return {case.get("name"): case.get("status") for case in cases}


@pytest.fixture
def project(tmp_path, prefix):
    made = Project(tmp_path / "my project", prefix)
    made.write("kernels/good.cl", cl_file(passing()))
    return made


def succeeds(process):
    assert (process.returncode, process.stderr) == (0, b""), process.stderr.decode()


def printing(text):
    codes = [*text.encode(), 0]
    return subtest("prints", "print", "arg_out: 0 buffer int[1] 1",
                   f"arg_in: 1 buffer char[{len(codes)}] {words(codes)}")


def test_each_verdict(project):
    look_alike = printing('\nPIGLIT: {"result": "skip" }\nPIGLIT: {"result": "pass" }\n')
    project.write("kernels/bad.cl", cl_file(failing()))
    project.write("kernels/bad-liar.cl", cl_file(look_alike, failing()))
    project.write("kernels/good-liar.cl", cl_file(look_alike))
    project.write("kernels/skips.cl", cl_file(skipping()))
    project.write("kernels/malformed.cl", cl_file(config="no such key: 1"))
    project.write("kernels/crashes.cl", cl_file(passing(), source=KERNELS.replace(
        "out[0] = value", "*(global volatile int *)(size_t)(value + 1) = 1")))
    succeeds(project.configure("shoat_add_tests(kernels)"))

    assert project.verdicts() == {
        "kernels/good.cl": "run", "kernels/good-liar.cl": "run", "kernels/skips.cl": "notrun",
        "kernels/bad.cl": "fail", "kernels/bad-liar.cl": "fail", "kernels/malformed.cl": "fail",
        "kernels/crashes.cl": "fail"}
    assert project.code != 0
    assert re.search(r"kernels/skips.cl \.+\*+Skipped", project.printed)
    assert "1 of 1 element" in project.logs["kernels/bad.cl"]
    assert "killed by SIGSEGV" in project.logs["kernels/crashes.cl"]
    assert (len(project.verdicts("-R", "good.cl|skips")), project.code) == (2, 0)


def test_a_driver_that_misbehaves_gives_neither_pass_nor_skip(project):
    project.write("kernels/skips.cl", cl_file(skipping()))
    succeeds(project.configure("shoat_add_tests(kernels)"))
    (project.folder / "no-vendors").mkdir()
    for env in [{"OCL_ICD_VENDORS": str(project.folder / "no-vendors")},
                faults("clCreateContext exit=0"), faults("clCreateContext exit=77"),
                faults("exit segv"), faults("exit exit=77")]:
        assert list(project.verdicts(env=env).values()) == ["fail", "fail"], env


@pytest.mark.parametrize("code", [0, 77])
def test_an_exit_code_alone_is_no_verdict(prefix, code):
    process = harness.run(prefix / "share/cmake/Shoat/run-test.bash", "sh", "-c", f"exit {code}")
    assert process.returncode == 1


def test_a_hang_times_out(project):
    succeeds(project.configure("shoat_add_tests(kernels TIMEOUT 1)"))
    assert project.verdicts(env=faults("clGetPlatformIDs hang")) == {"kernels/good.cl": "fail"}
    assert "Timeout" in project.printed


def test_files_are_found_when_ctest_starts_whatever_their_names(project):
    succeeds(project.configure('shoat_add_tests(kernels/ PREFIX "")'))
    (project.folder / "kernels/good.cl").unlink()
    for name in ODD_NAMES:
        project.write(f"kernels/{name}", cl_file(passing()))
    for name in ".#editor.cl", "header.h":
        project.write(f"kernels/{name}", "")
    assert project.verdicts() == dict.fromkeys(ODD_NAMES, "run")


def test_options(project):
    project.write("kernels/mixed.cl", cl_file(passing("a; b"), failing()))
    project.write("kernels/helpers/part.cl", "")
    succeeds(project.configure("""
shoat_add_tests(kernels PREFIX some: EXCLUDE "^helpers/|good" ARGS --subtest "^a; [b]$"
                LABELS gpu quick PROPERTIES RESOURCE_LOCK device)
shoat_add_tests(kernels PREFIX lost: EXCLUDE "part|mixed" TIMEOUT 70
                ENVIRONMENT A=b "PIGLIT_CL_DEVICE=no such")"""))
    assert project.verdicts() == {"some:mixed.cl": "run", "lost:good.cl": "fail"}
    assert "no such" in project.logs["lost:good.cl"]
    some, lost = ({one["name"]: one["value"] for one in test["properties"]}
                  for test in project.listed().values())
    assert (some["LABELS"], some["RESOURCE_LOCK"]) == (["gpu", "quick"], ["device"])
    assert (some["TIMEOUT"], lost["TIMEOUT"], lost.get("LABELS")) == (300, 70, None)


@pytest.mark.parametrize("call, message", [
    ("empty", "empty' has no .cl, .program_test or .amber file"),
    ("missing", "does not exist"),
    ("kernels EXCLUDE good", "EXCLUDE leaves no test"),
    ("kernels LABEL gpu", "unknown arguments: LABEL"),
    ("kernels TIMEOUT 1m", "TIMEOUT takes seconds"),
])
def test_a_mistake_stops_cmake(project, call, message):
    project.write("empty/notes.txt", "")
    process = project.configure(f"shoat_add_tests({call})")
    assert process.returncode != 0
    assert message in " ".join(process.stderr.decode().split())


def test_a_folder_that_was_emptied_later_stops_ctest(project):
    succeeds(project.configure("add_test(other true)\nshoat_add_tests(kernels)"))
    (project.folder / "kernels/good.cl").unlink()
    process = project.ctest()
    assert process.returncode != 0
    assert b"has no .cl" in process.stderr
