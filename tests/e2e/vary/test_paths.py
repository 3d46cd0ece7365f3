"""Each path is really taken, and checks what the plain one does."""

import pytest

from additions.support import route_of
from amber import scripts
from documents import STORE_KERNEL, cl_file, failing, passing, storing, subtest
from harness import faults
from vary.paths import LIT_TEST, WRONG_ONLY

CALLS = {
    "no-opt": "CreateContext CreateProgramWithSource BuildProgram EnqueueReadBuffer",
    "binary": "CreateContext CreateContext CreateProgramWithSource BuildProgram GetProgramInfo "
              "GetProgramInfo CreateProgramWithBinary BuildProgram EnqueueReadBuffer",
    "link": "CreateContext CreateProgramWithSource CompileProgram LinkProgram EnqueueReadBuffer",
    "spirv": "CreateContext CreateProgramWithIL BuildProgram EnqueueReadBuffer",
    "host-ptr": "CreateContext CreateProgramWithSource BuildProgram EnqueueMapBuffer",
}
ROUTES = {"no-opt": "source", "binary": "source, saved and reloaded", "link": "compile and link",
          "spirv": "clang to SPIR-V", "host-ptr": "source"}


def run(tester, *subtests, flags, config="", source=STORE_KERNEL, **options):
    return tester.run(cl_file(*subtests, config=config, source=source), *flags, report=True,
                      **options)


def test_the_driver_gets_the_calls_of_the_path(tester, variation):
    watched = {call for calls in CALLS.values() for call in calls.split()}
    outcome = run(tester, passing(), flags=["--variation", variation],
                  env=faults(*(f"cl{call} log=calls" for call in watched)))
    assert outcome.subtests == {f"good [{variation}]": "pass"}, outcome
    calls = [line.split()[1] for line in (tester.folder / "calls").read_text().splitlines()]
    assert calls == ["cl" + call for call in CALLS[variation].split()]
    assert (outcome.device_run["variation"], route_of(outcome)) == (variation, ROUTES[variation])


def test_a_fault_on_one_path_fails_that_path_alone(tester, variation):
    outcome = run(tester, passing(), flags=["--vary", "all"], env=faults(WRONG_ONLY[variation]))
    assert [name for name, status in outcome.subtests.items() if status == "fail"] == [
        f"good [{variation}]"], outcome
    assert outcome.result == "fail"


def test_a_wrong_value_fails(tester, variation):
    outcome = run(tester, passing(), failing(), flags=["--vary", variation])
    assert outcome.subtests == {"good": "pass", "bad": "fail", f"good [{variation}]": "pass",
                                f"bad [{variation}]": "fail"}, outcome
    assert f"bad [{variation}] ... fail" in outcome.stdout
    assert [[one["name"] for one in run["subtests"]] for run in outcome.report["runs"]] == [
        ["good", "bad"], [f"good [{variation}]", f"bad [{variation}]"]]


def test_options_and_the_devices_macros_reach_the_compiler(tester, variation):
    source = STORE_KERNEL.replace("= value", "= value + MORE + (__OPENCL_VERSION__ >= 120)")
    outcome = run(tester, storing("sum", expected=10), config="build_options: -D MORE=2",
                  source=source, flags=["--variation", variation])
    assert outcome.result == "pass", outcome


def test_each_combination_of_a_matrix_takes_the_path(tester, variation):
    outcome = run(tester, passing(), config="matrix: N = 1 2\nbuild_options: -DN=${N}",
                  flags=["--vary", variation], env=faults(WRONG_ONLY[variation]))
    assert list(outcome.subtests.values()) == ["pass", "pass", "fail", "fail"], outcome


def test_a_write_past_host_memory_is_seen(tester):
    beyond = subtest("beyond", "store", "arg_out: 0 buffer int[1] 7", "arg_in: 1 int 7")
    outcome = run(tester, beyond, source=STORE_KERNEL.replace("out[0] =", "out[1] = out[0] ="),
                  flags=["--variation", "host-ptr"])
    assert outcome.result == "fail" and "past the end" in outcome.stdout, outcome


def test_a_binary_that_the_driver_does_not_take_back_fails(tester):
    outcome = run(tester, passing(), flags=["--vary", "binary"],
                  env=faults("clCreateProgramWithBinary error=-42"))
    assert outcome.subtests == {"good": "pass", "good [binary]": "fail"}, outcome
    assert "CL_INVALID_BINARY" in outcome.stdout and "that the driver gave" in outcome.stdout


def test_amber_script(tester, variation):
    outcome = scripts.run(tester, scripts.RUN, "EXPECT b IDX 0 EQ 11 21", "EXPECT b IDX 0 EQ 11 22",
                          flags=["--variation", variation])
    assert scripts.statuses(outcome) == ["pass", "fail"], outcome
    assert route_of(outcome) == ROUTES[variation]


@pytest.mark.parametrize("variation", ["no-opt", "host-ptr"])
def test_amber_script_takes_the_paths_that_no_route_shows(tester, variation):
    outcome = scripts.run(tester, scripts.RUN, "EXPECT b IDX 0 EQ 11 21",
                          flags=["--vary", variation], env=faults(WRONG_ONLY[variation]))
    assert scripts.statuses(outcome) == ["pass", "fail"], outcome


def test_lit_test(tester, variation):
    outcome = tester.run(LIT_TEST, "--variation", variation, report=True)
    if variation == "host-ptr":
        assert (outcome.result, outcome.device_run["reason"]) == ("skip", "the file has no buffer")
    else:
        assert list(outcome.subtests.values()) == ["pass", "pass", "fail"], outcome
        assert route_of(outcome) == ROUTES[variation]


@pytest.mark.parametrize("variation", ["binary", "link", "spirv"], indirect=True)
def test_a_driver_need_not_describe_arguments_off_the_source(tester, variation):
    """A script still binds by name, and a question about an argument is a skip."""
    silent = faults(*(f"clGetKernelArgInfo error=-19 made={how}"
                      for how in ("binary", "link", "il")))
    outcome = scripts.run(tester, scripts.RUN, "EXPECT b IDX 0 EQ 11 21",
                          flags=["--variation", variation], env=silent)
    assert outcome.result == "pass", outcome
    outcome = run(tester, subtest("asks", "store", "expect_arg: 0 name out"),
                  flags=["--vary", variation], env=silent)
    assert list(outcome.subtests.values()) == ["pass", "skip"], outcome


def test_spirv_keeps_the_uniform_groups_of_opencl_c_1(tester, spirv):
    uneven = passing("uneven", "global_size: 3", "local_size: 2")
    outcome = run(tester, uneven, config="clc_version_max: 12", flags=["--variation", "spirv"],
                  env=faults("clBuildProgram abort no-option=-cl-uniform-work-group-size"))
    assert "CL_INVALID_WORK_GROUP_SIZE" in outcome.stdout, outcome


def test_clang_optimises_unless_the_test_says_not_to(tester, spirv):
    source = f"#ifdef __OPTIMIZE__\n#define BY 1\n#else\n#define BY 0\n#endif\n{STORE_KERNEL}"
    for options, expected in ("-w", 8), ("-cl-opt-disable", 7):
        outcome = run(tester, storing("a", expected=expected), config=f"build_options: {options}",
                      source=source.replace("= value", "= value + BY"),
                      flags=["--variation", "spirv"])
        assert outcome.result == "pass", outcome
