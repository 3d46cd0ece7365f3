"""A reproducer keeps only the inputs of a sweep that fail."""

import re

import pytest

import driver
from documents import cl_file, subtest
from harness import REPOSITORY, faults
from repro.support import Reproducer, our_verdicts

TRIGONOMETRIC = REPOSITORY / "tests/cl/builtin/maths/trigonometric.program_test"
SOURCE = """
kernel void spoil(global float *out, global const float *in, int only_at) {
  int i = get_global_id(0);
  out[i] = (only_at < 0 ? in[i] == 1000 : i == only_at) ? 0 : fabs(in[i]);
}

kernel void nudge(global float *out, global const float *in, int steps) {
  out[get_global_id(0)] = as_float(as_int(exp2(in[get_global_id(0)])) + steps);
}

kernel void quotient(global int *out, global const float *in, int error) {
  int i = get_global_id(0), q;
  remquo(in[i], 1.0f, &q);
  out[i] = q + error;
}
"""


def test_a_real_fault_of_pocl(tmp_path):
    if not driver.device_info(driver.CL_DRIVER_VERSION).startswith("3.1"):
        pytest.skip("this fault is PoCL 3.1's")
    assert our_verdicts(tmp_path, TRIGONOMETRIC, ["sin float4"]) == {"sin float4": "fail"}
    reproducer = Reproducer(tmp_path, TRIGONOMETRIC, subtest="sin float4").run()
    assert re.search(r"has only \d failing elements", reproducer.said)
    assert reproducer.code == 1
    for part in [driver.device_info(driver.CL_DEVICE_NAME), "input ", "actual ", "expected "]:
        assert part in reproducer.printed

    # The same file passes once the driver is mended.
    (tmp_path / "mend.h").write_text(
        "#undef sin\n#define sin(x) mended(x)\n"
        "__attribute__((overloadable)) float4 mended(float4 x) {\n"
        "  return convert_float4(_cl_sin(convert_double4(x))); }\n"
        + "".join(f"__attribute__((overloadable)) float{n} mended(float{n} x) {{ return x; }}\n"
                  for n in ["", 2, 3, 8, 16]))
    mended = faults(f"clCreateProgramWithSource prepend={tmp_path / 'mend.h'}")
    assert reproducer.verdict(mended) == "pass", reproducer.printed


def spoiling(tester, only_at, *lines):
    return Reproducer(tester.folder, tester.write("case.cl", cl_file(
        subtest("case", "spoil", "arg_out: 0 buffer float[] reference fabs(arg1)",
                "arg_in: 1 buffer float[] series 0", f"arg_in: 2 int {only_at}", *lines),
        source=SOURCE)))


@pytest.mark.parametrize("group", [1, 4])
def test_only_the_failing_input_is_kept(tester, group):
    reproducer = spoiling(tester, -1, f"local_size: {group}").run()
    assert "has only 1 failing element." in reproducer.said
    assert "data_argument_1[] = {1000.0f};" in reproducer.text
    assert f"{group} of {group} values differ" in reproducer.printed


def test_a_fault_that_depends_on_the_place_keeps_every_input(tester):
    reproducer = spoiling(tester, 77).run()
    assert "has the whole test, since" in reproducer.said
    assert "argument 0[77]" in reproducer.printed and "1 of 4096 values" in reproducer.printed


@pytest.mark.parametrize("fault", ["clCreateProgramWithSource prepend={bug}",
                                   "clEnqueueNDRangeKernel drop"])
def test_a_kernel_that_uses_its_index_passes_once_the_fault_is_gone(tester, fault):
    bug = tester.write("bug.h", "#undef add_sat\n#define add_sat(a, b) (a < -290 ? 0 : a + b)\n")
    broken = faults(fault.format(bug=tester.folder / bug))
    file = tester.write("case.cl", cl_file(
        subtest("case", "k", "arg_out: 0 buffer int[] reference add_sat(arg1, arg2)",
                "arg_in: 1 buffer int[] random -300 300", "arg_in: 2 buffer int[] series 0"),
        source="kernel void k(global int *out, global int *in, global int *indexes) {\n"
               "  int i = get_global_id(0), x = in[i];\n  out[i] = add_sat(x, i);\n}"))
    reproducer = Reproducer(tester.folder, file, env=broken)
    assert (reproducer.verdict(broken), reproducer.verdict()) == ("fail", "pass")


@pytest.mark.parametrize("error, verdict", [(1280, "pass"), (64, "fail")])
def test_seven_bits_of_a_quotient_count(tester, error, verdict):
    file = tester.write("case.cl", cl_file(
        subtest("case", "quotient", "arg_out: 0 buffer int[] reference remquo.stored(arg1, 1)",
                "arg_in: 1 buffer float[] sweep 2 100", f"arg_in: 2 int {error}", "sweep_size: 8"),
        source=SOURCE))
    assert our_verdicts(tester.folder, file, ["case"]) == {"case": verdict}
    assert Reproducer(tester.folder, file).verdict() == verdict


@pytest.mark.parametrize("steps, verdict", [(1, "pass"), (2, "fail"), (-3, "pass"), (-4, "fail")])
def test_the_ranges_end_at_the_limit(tester, steps, verdict):
    # At a power of two, a ULP is the step below, which is half of that above.
    file = tester.write("case.cl", cl_file(
        subtest("case", "nudge", "arg_out: 0 buffer float[1] reference exp2(arg1)",
                "arg_in: 1 buffer float[1] 3", f"arg_in: 2 int {steps}"), source=SOURCE))
    assert our_verdicts(tester.folder, file, ["case"]) == {"case": verdict}
    assert Reproducer(tester.folder, file).verdict() == verdict
