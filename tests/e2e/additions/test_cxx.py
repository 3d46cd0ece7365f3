"""C++ for OpenCL, by each of its routes."""

import shutil

import pytest

from additions.support import has_extension, route_of, run_tests, takes_spirv
from documents import line_of, subtest
from harness import faults, needs

SOURCE = """
template <class T> T twice(T value) { return 2 * value; }
kernel void run(global int *out) { out[0] = twice(BASE); out[1] = __OPENCL_CPP_VERSION__; }
"""
# Makes any driver refuse the trivial program that asks whether it compiles C++.
NO_CXX = faults('clBuildProgram error=-43 "source=namespace n" nth=1')


def run(tester, language="c++", version=100, config="", source=SOURCE, **options):
    tests = [subtest(name, "run", f"arg_out: 0 buffer int[2] {value} {version}")
             for name, value in [("right", 42), ("wrong", 21)]]
    return run_tests(tester, *tests, source=source, **options,
                     config=f"language: {language}\nbuild_options: -D BASE=21\n{config}")


def run_through_clang(tester, env=None, **options):
    """In 2021, because cl_ext_cxx_for_opencl lets version 1.0 go to the driver unasked."""
    return run(tester, "c++2021", 202100, env={**NO_CXX, **(env or {})}, **options)


def assert_ran(outcome):
    assert outcome.subtests == {"right": "pass", "wrong": "fail"}, outcome


@needs("clang-15")
@pytest.mark.parametrize("language, version", [("c++", 100), ("c++2021", 202100)])
def test_route_is_the_drivers_own_exactly_where_it_compiles_cxx(tester, language, version):
    outcome = run(tester, language, version)
    assert_ran(outcome)
    direct = run_tests(tester, config=f"build_options: -DBASE=1 -cl-std=CL{language.upper()}",
                       source=SOURCE)
    assert (route_of(outcome) == "source") == (direct.result == "pass"), direct


@needs("clang-15")
def test_quotes_keep_spaces_in_an_option_for_clang(tester):
    assert_ran(run_through_clang(tester, config='build_options: -D"BASE=(20 + 1)"'))


@needs("clang-15")
def test_route_through_spirv(tester):
    if not takes_spirv() or not shutil.which("llvm-spirv-15"):
        pytest.skip("the device takes no SPIR-V, or llvm-spirv-15 is not installed")
    outcome = run_through_clang(tester)
    assert_ran(outcome)
    assert route_of(outcome) == "clang to SPIR-V"


@needs("clang-15")
def test_route_through_spir(tester):
    if not has_extension("cl_khr_spir"):
        pytest.skip("the device lacks cl_khr_spir")
    outcome = run_through_clang(tester, env={"SHOAT_LLVM_SPIRV": "absent-translator"})
    assert_ran(outcome)
    assert route_of(outcome) == "clang to SPIR"
    assert "route: clang to SPIR\n" in outcome.stdout


@needs("clang-15")
def test_kernel_from_clang_takes_each_kind_of_argument_and_prints(tester):
    source = """struct pair { char c; long l; };
    kernel void show(pair p, local long *shared, global int *none) {
      shared[3] = p.l;
      printf("%d %d %d\\n", p.c, (int)shared[3], none == nullptr);
    }"""
    tests = [subtest(name, "show", "arg_in: 0 pair 2 10", "arg_in: 1 local long[4]",
                     "arg_in: 2 NULL", f'expect_output: "2 10 {is_null}"')
             for name, is_null in [("right", 1), ("wrong", 0)]]
    assert_ran(run_tests(tester, *tests, source=source, env=NO_CXX,
                         config="language: c++2021\nstruct: pair { char c; long l; }"))


def test_no_route_skips_with_the_reason(tester):
    outcome = run_through_clang(tester, env={"SHOAT_CLANG": "absent-clang"})
    assert outcome.result == "skip", outcome
    assert "absent-clang is not installed" in outcome.stdout


@pytest.mark.parametrize("key, reason", [
    ("expect_build_log: anything", "would test clang"), ("link_options: -w", "separate")])
def test_what_only_the_driver_can_show_skips_without_it(tester, key, reason):
    outcome = run_through_clang(tester, config=key)
    assert outcome.result == "skip", outcome
    assert reason in outcome.device_run["reason"]


@needs("clang-15")
def test_error_from_clang_fails_and_is_given_its_line(tester):
    outcome = run_through_clang(tester, source=SOURCE.replace("2 *", "undeclared *"))
    assert outcome.result == "fail", outcome
    line = line_of((tester.folder / "case.cl").read_text(), "undeclared")
    assert f"case.cl:{line}:" in outcome.stdout


@needs("clang-15")
def test_option_that_is_not_standard_is_not_given_to_clang(tester):
    outcome = run_through_clang(tester, config="build_options: -DBASE=21 -o stray")
    assert outcome.result == "fail", outcome
    assert "'-o' is not a standard option" in outcome.stdout
    assert not (tester.folder / "stray").exists()


def test_drivers_refusal_of_the_source_is_not_hidden_by_clang(tester):
    outcome = run(tester, env=faults("clBuildProgram error=-11 source=twice"))
    if route_of(outcome) != "source":
        pytest.skip("the driver cannot compile C++ for OpenCL")
    assert outcome.result == "fail", outcome
    assert "did not build" in outcome.stdout
