"""Each kind of step, argument and program: its reproducer fails just when the tester does."""

import pytest

import driver
from additions.support import SOURCE, takes_spirv
from amber.scripts import RUN, script
from documents import STORE_KERNEL, cl_file, header, passing, subtest
from harness import REPOSITORY, faults
from repro.support import Reproducer, our_verdicts, subtests_of

DROP = "clEnqueueNDRangeKernel drop"


@pytest.mark.parametrize("file, fault", [
    ("cl/program/execute/samplers/nearest.cl", DROP),
    ("cl/program/execute/images/write.cl", "clEnqueueReadImage corrupt"),
    ("cl/program/execute/linking/libraries.program_test", DROP),
    ("cl/program/execute/cxx/classes-and-templates.cl", DROP),
    ("cl/program/execute/spirv/constants-set.program_test", DROP),
    ("cl/program/build/must-fail/error-directive.cl", "clBuildProgram error=-5"),
    ("amber/repeat-and-copy.amber", DROP + " nth=1"),
    ("amber/bindings.amber", DROP),
    ("amber/images.amber:canvas EQ_HISTOGRAM_EMD_BUFFER shuffled", DROP),
    ("lit/build-only.cl", "clBuildProgram error=-11"),
    ("lit/values.cl", "clCreateKernel error=-5"),
])
def test_with_and_without_a_fault(tmp_path, file, fault):
    if "spirv" in file and not takes_spirv():
        pytest.skip("the device takes no SPIR-V")
    file, _, name = file.partition(":")
    path = REPOSITORY / "tests" / file
    name = name or subtests_of(tmp_path, path)[-1]
    reproducer = Reproducer(tmp_path, path, subtest=name)
    assert our_verdicts(tmp_path, path, [name], faults(fault)) == {name: "fail"}
    assert (reproducer.verdict(), reproducer.verdict(faults(fault))) == ("pass", "fail")


def assert_verdicts(tester, file, expected):
    assert our_verdicts(tester.folder, file, list(expected)) == expected
    for name, verdict in expected.items():
        reproducer = Reproducer(tester.folder, file, subtest=name)
        assert reproducer.verdict() == verdict, reproducer.printed
    return reproducer


STRUCTS = """struct: pair packed { uchar tag; ulong value; }
struct: item { char c; pair p; float3 at; short marks[2][2]; }"""
ONE_FLOAT = ["global_size: 4", "arg_in: 1 buffer float[1] 1"]


@pytest.mark.parametrize("kernel, lines, right, wrong, shown", [
    ("store", ["arg_in: 1 int -7"], "arg_out: 0 buffer int[1] -5 tolerance 2",
     "arg_out: 0 buffer int[1] -4 tolerance 2", "input     arg1 = -7 (0xfffffff9)"),
    ("copy", ONE_FLOAT, "arg_out: 0 buffer float[1] 1.0000002 tolerance 2 ulp",
     "arg_out: 0 buffer float[1] 1.0000004 tolerance 2 ulp", "expected  1.00000036, accepting"),
    ("copy", ["global_size: 4", "arg_in: 1 buffer half[2] -0 nan"],
     "arg_out: 0 buffer half[2] 0 nan", "arg_out: 0 buffer half[2] +0 nan", "-0 (0x8000)"),
    ("copy", ONE_FLOAT, "arg_out: 0 buffer float[1] 5 tolerance 16777216 ulp",
     "arg_out: 0 buffer float[2] 5 5 tolerance 16777216 ulp", "argument 0[1]"),
    ("store", ["arg_in: 1 int 7", "expect_test_fail: true"], "arg_out: 0 buffer int[1] 8",
     "arg_out: 0 buffer int[1] 7", "some must"),
    ("poke", ["arg_in: 0 buffer uchar[4] repeat 0", "arg_in: 2 uchar 1"], "arg_in: 1 int 3",
     "arg_in: 1 int 6", "byte 2 past its end"),
    ("sum_local", ["arg_in: 1 local int[4]", "arg_in: 2 local int[4]", "arg_in: 3 int 4"],
     "arg_out: 0 buffer int[1] 12", "arg_out: 0 buffer int[1] 13", "actual    12"),
    ("by_value", ["arg_in: 1 item 1 0 0 1 2 3 0 9 0 0", "arg_in: 2 pair 4 5"],
     "arg_out: 0 buffer item[1] 2 4 5 2 4 6 * * 9 *",
     "arg_out: 0 buffer item[1] 2 4 6 2 4 6 * * 9 *", "argument 0[0].p.value"),
    ("say", ["arg_in: 0 int 2", 'expect_output: "item 1" "item 0"'], "output_order: any", "",
     "the kernel printed:\n  item 0\n  item 1"),
    ("pairs", ["global_size: 4", "arg_in: 0 buffer int[4] repeat 0",
               "expect_error: CL_INVALID_WORK_GROUP_SIZE"], "local_size: 4", "local_size: 2",
     "got no error"),
    ("is_null", [], "expect_arg: 2 name b type int* address constant qualifiers const",
     "expect_arg: 2 address global", "address space of argument 2"),
    ("pairs", [], "expect_work_group_size: 2 1 1", "expect_attributes: NULL", "other attributes"),
])
def test_right_and_wrong(tester, kernel, lines, right, wrong, shown):
    file = tester.write("case.cl", cl_file(
        subtest("right", kernel, *lines, right), subtest("wrong", kernel, *lines, wrong),
        config=STRUCTS, source=SOURCE))
    assert shown in assert_verdicts(tester, file, {"right": "pass", "wrong": "fail"}).printed


@pytest.mark.parametrize("right, wrong", [
    ("EXPECT b EQ_BUFFER same", "EXPECT b EQ_BUFFER near"),
    ("EXPECT b RMSE_BUFFER near TOLERANCE 1.42", "EXPECT b RMSE_BUFFER near TOLERANCE 1.41"),
    ("EXPECT b IDX 4 GE 520", "EXPECT b IDX 4 GT 520"),
])
def test_amber(tester, right, wrong):
    file = tester.write("case.amber", script(
        "BUFFER same DATA_TYPE int32 DATA 510 520 END",
        "BUFFER near DATA_TYPE int32 DATA 510 522 END", "REPEAT 500", RUN, "END", right, wrong))
    names = subtests_of(tester.folder, file)
    reproducer = assert_verdicts(tester, file, dict(zip(names, ["pass", "fail"], strict=True)))
    assert "turn < 500" in reproducer.text


def test_build_log(tester):
    for text, verdict in [("my words", "pass"), ("other words", "fail")]:
        file = tester.write("case.program_test", header(
            config=f'expect_build_fail: true\nexpect_build_log: "{text}"')
            + "[program source]\n#error my words\n")
        assert_verdicts(tester, file, {None: verdict})


def test_binary(tester):
    tester.write("store.bin", driver.program_binary(STORE_KERNEL))
    file = tester.write("case.program_test",
                        header(passing(), config="program_binary_file: store.bin"))
    assert assert_verdicts(tester, file, {"good": "pass"}).verdict(faults(DROP)) == "fail"
