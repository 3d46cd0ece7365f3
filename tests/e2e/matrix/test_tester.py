"""Matrices under cl-program-tester."""

import signal

import pytest

from documents import KERNELS, STORE_KERNEL, cl_file, line_of, storing, subtest
from harness import faults
from matrix.files import NAMES, all_pass_but, combinations_in, three_builds
from run.probes import BUILD

WITHOUT_WIDE_TYPES = ["embedded"] + [
    f"without={name}" for name in ["cl_khr_fp16", "cl_khr_fp64", "__opencl_c_int64"]]


def test_each_combination_gets_its_own_options_and_fails_alone(tester):
    source = "#if V == 2\n#error not two\n#endif\n" + STORE_KERNEL.replace("= value", "= V + value")
    text = cl_file(storing("sum", "matrix: W = 0 1", stored="${W}", expected="${V}"),
                   config="matrix: V = 1 2 3\nbuild_options: -DV=${V}", source=source)
    outcome = tester.run(text, report=True)
    assert outcome.subtests == {"sum 1 0": "pass", "sum 1 1": "fail", "sum 2 0": "fail",
                                "sum 2 1": "fail", "sum 3 0": "pass", "sum 3 1": "fail"}
    builds, subtests = outcome.device_run["builds"], outcome.device_run["subtests"]
    assert [(build["combination"], build["built"]) for build in builds] == [
        ("V=1", True), ("V=2", False), ("V=3", True)]
    assert "did not build" in subtests[2]["reason"] and "not two" in subtests[3]["output"]
    assert f"case.cl:{line_of(text, '#error')}:" in outcome.stdout
    assert subtests[5]["mismatches"][0]["place"]["line"] == line_of(text, "arg_out")


def test_a_combination_is_built_just_before_its_tests(tester):
    rules = [f"{call} log=calls" for call in [BUILD, "clCreateKernel", "clReleaseProgram"]]
    outcome = tester.run(three_builds(), env=faults(*rules))
    assert list(outcome.subtests) == NAMES and outcome.result == "pass"
    assert (tester.folder / "calls").read_text().split()[1::3] == 3 * [
        BUILD, "clCreateKernel", "clCreateKernel", "clReleaseProgram"]


def test_subtest_builds_only_what_it_needs(tester):
    outcome = tester.run(three_builds(), "--subtest", "adds 2", report=True)
    assert outcome.subtests == {"adds 2": "pass"}
    assert combinations_in(outcome.device_run) == ["V=2"]


def test_a_crash_in_a_build_names_its_combination(tester):
    process = tester.process(tester.write("case.cl", three_builds()),
                             env=faults(f"{BUILD} abort nth=2"))
    assert process.returncode == -signal.SIGABRT
    assert process.stdout.decode().endswith("building with V=2\n")


def test_a_requirement_can_be_a_value_or_absent(tester):
    text = three_builds().replace("V = 1 2 3", 'V E = 1 "", 2 cl_absent, 3 ""\n'
                                               "require_device_extensions: ${E}")
    outcome = tester.run(text, report=True)
    assert outcome.subtests == all_pass_but("skip", "stores 2", "adds 2")
    assert combinations_in(outcome.device_run) == ["V=1 E=''", "V=3 E=''"]


def over_types(section):
    matrix = "matrix: T = int half4 double long ulong2"
    lines = ["arg_in: 0 buffer ${T}[1] repeat 1", "arg_out: 0 buffer ${T}[1] repeat 1"]
    if section == "config":
        return cl_file(subtest(None, "nothing", *lines), config=matrix)
    return cl_file(subtest(None, "nothing", matrix, *lines))


@pytest.mark.parametrize("section", ["config", "test"])
def test_types_that_the_device_lacks_are_skipped_unbuilt(tester, section):
    env = faults(*[f"clGetDeviceInfo {action}" for action in WITHOUT_WIDE_TYPES])
    run = tester.run(over_types(section), env=env, report=True).device_run
    assert (run["status"], len(run["builds"])) == ("pass", 1)
    assert [(one["status"], one["reason"].removeprefix("the device lacks "))
            for one in run["subtests"]] == [
        ("pass", ""), ("skip", "cl_khr_fp16"), ("skip", "cl_khr_fp64"),
        ("skip", "64-bit integers"), ("skip", "64-bit integers")]


@pytest.mark.parametrize("action", ["embedded", "without=__opencl_c_int64"])
def test_a_full_profile_or_the_feature_is_enough_for_64_bit_integers(tester, action):
    outcome = tester.run(over_types("test"), env=faults(f"clGetDeviceInfo {action}"))
    assert (outcome.subtests["long"], outcome.subtests["double"]) == ("pass", "pass")


def test_a_file_whose_combinations_are_all_skipped_is_skipped(tester):
    outcome = tester.run(three_builds("device_regex: no such device"), report=True)
    assert (outcome.result, outcome.device_run["builds"]) == ("skip", [])


def test_with_no_tests_each_build_is_a_subtest(tester):
    outcome = tester.run(cl_file(config="matrix: K = store absent copy\nkernel_name: ${K}"))
    assert outcome.subtests == {"store": "pass", "absent": "fail", "copy": "pass"}


def test_each_build_that_must_fail_is_judged_by_itself(tester):
    text = cl_file(config='matrix: O = "" -DBAD\nbuild_options: ${O}\nexpect_build_fail: true',
                   source=KERNELS + "#ifdef BAD\n#error bad\n#endif\n")
    assert tester.run(text).subtests == {"default": "fail", "-DBAD": "pass"}


def test_an_error_in_one_combination_refuses_the_file_at_its_place(tester):
    text = cl_file(storing("stores", stored="${V}"), config="matrix: V = 7 seven")
    tester.run(text).assert_refused(f"case.cl:{line_of(text, '${V}')}:15:", "(V=seven)")
