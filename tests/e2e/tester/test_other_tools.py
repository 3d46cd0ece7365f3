"""The tester under Piglit's runner, gdb and Oclgrind."""

import gzip
import json

import harness
from documents import BROKEN_KERNEL, cl_file, failing, passing, subtest
from harness import needs


@needs("piglit")
def test_piglit_runs_our_binary_in_place_of_its_own(tester):
    files = {
        "passes": cl_file(passing()),
        "fails": cl_file(failing("twin"), passing("Twin")),
        "skips": cl_file(passing(), config="require_device_extensions: cl_absent"),
        "builds": cl_file(),
        "broken": cl_file(passing(), source=BROKEN_KERNEL),
        "malformed": cl_file(config="colour: red"),
    }
    entries = "".join(
        f'<Test type="cl_prog" name="{name}">'
        f'<option name="filename" value="\'{tester.write(f"{name}.cl", text)}\'"/></Test>'
        for name, text in files.items())
    profile = f'<PiglitTestList count="{len(files)}" name="ours">{entries}</PiglitTestList>'
    tester.write("tests/ours.xml.gz", gzip.compress(profile.encode()))
    (tester.folder / "bin").symlink_to(harness.TESTER.parent)

    process = harness.run(
        "piglit", "run", "--no-concurrency", "ours", "results", cwd=tester.folder,
        env={"PIGLIT_BUILD_DIR": str(tester.folder), "PIGLIT_COMPRESSION": "none"})

    assert process.returncode == 0, process.stderr
    tests = json.loads((tester.folder / "results/results.json").read_bytes())["tests"]
    assert {name: test["result"] for name, test in tests.items()} == {
        "passes": "pass", "fails": "fail", "skips": "skip", "builds": "pass", "broken": "fail",
        "malformed": "fail"}
    assert tests["fails"]["subtests"] == {
        "__type__": "Subtests", "twin": "fail", "twin (2)": "pass"}


@needs("gdb")
def test_gdb_stops_in_the_process_that_launches_the_kernel(tester):
    commands = ["set breakpoint pending on", "tbreak clEnqueueNDRangeKernel", "run", "continue"]
    gdb = ["gdb", "-batch", "-nx", "-readnever", "-iex", "set debuginfod enabled off",
           *(word for command in commands for word in ["-ex", command]), "--args"]
    stdout = tester.process(tester.write("case.cl", cl_file(passing())), under=gdb).stdout.decode()
    assert "breakpoint 1, " in stdout
    assert 'PIGLIT: {"result": "pass" }' in stdout and "exited normally" in stdout


@needs("oclgrind")
def test_oclgrind_gives_the_same_verdicts_and_finds_no_fault_of_ours(tester):
    # Oclgrind is older than OpenCL 3.0, so it must not be asked for a list of features.
    text = cl_file(passing(), failing(), config="require_device_features: int64")
    outcome = tester.run(text, under=["oclgrind", "--check-api", "--uninitialized"], report=True)
    assert "Oclgrind" in outcome.device_run["device"]["name"]
    assert outcome.subtests == {"good": "pass", "bad": "fail"}
    assert outcome.stderr == ""


@needs("oclgrind")
def test_oclgrind_reports_a_race_in_the_kernel(tester):
    racy = subtest("racy", "poke", "global_size: 2", "arg_in: 0 buffer uchar[1] 0",
                   "arg_in: 1 int 0", "arg_in: 2 uchar 1")
    outcome = tester.run(cl_file(racy), under=["oclgrind", "--data-races", "--uniform-writes"])
    assert "data race" in outcome.stderr


def test_a_driver_can_bring_its_own_cpp_library():
    # Intel's runtime needs a newer libstdc++ than Debian's, and fails to load beside that one.
    libraries = harness.run("ldd", harness.TESTER).stdout
    assert b"libOpenCL" in libraries
    assert b"libstdc++" not in libraries
