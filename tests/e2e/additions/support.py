"""The kernels that these tests share, and a way to try an expectation both right and wrong."""

import pytest

import driver
from documents import KERNELS, cl_file, line_of, subtest

CL_DEVICE_EXTENSIONS = 0x1030
CL_DEVICE_IL_VERSION = 0x105B

SOURCE = KERNELS + r"""
kernel void say(int count) {
  for (int i = 0; i < count; ++i) printf("item %d\n", (int)get_global_id(0) + i);
}

kernel void is_null(global int *out, global int *a, constant int *b) {
  out[0] = a == 0;
  out[1] = b == 0;
}

kernel void sum_local(global int *out, local int *a, local int *b, int count) {
  for (int i = 0; i < count; ++i) a[i] = 1;
  for (int i = 0; i < count; ++i) b[i] = 2;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[0] = 0;
  for (int i = 0; i < count; ++i) out[0] += a[i] + b[i];
}

kernel __attribute__((reqd_work_group_size(2, 1, 1))) void pairs(global int *out) {
  out[get_global_id(0)] = 1;
}

typedef struct __attribute__((packed)) { uchar tag; ulong value; } pair;
typedef struct { char c; pair p; float3 at; short marks[2][2]; } item;

kernel void by_value(global item *out, item in, pair p) {
  out->c = in.c + 1;
  out->p = p;
  out->at = in.at * 2;
  out->marks[1][0] = in.marks[0][1];
}
"""


def takes_spirv():
    return "SPIR-V_1.0" in driver.device_info(CL_DEVICE_IL_VERSION)


def has_extension(name):
    return name in driver.device_info(CL_DEVICE_EXTENSIONS).split()


def copying(size, data):
    """The lines that have the kernel `copy` move `size` bytes of `data` to argument 0."""
    return [f"global_size: {size}", f"arg_in: 1 buffer {data}"]


def route_of(outcome):
    (build,) = outcome.device_run["builds"]
    return build["route"]


def run_tests(tester, *subtests, config="", source=SOURCE, **options):
    return tester.run(cl_file(*subtests, config=config, source=source), report=True, **options)


def right_and_wrong(tester, kernel, lines, right, wrong, config="", source=SOURCE):
    """Runs `lines` with each of two last lines. Returns what the tester says of the wrong one."""
    text = cl_file(subtest("right", kernel, *lines, right),
                   subtest("wrong", kernel, *lines, wrong + " # mistake"),
                   config=config, source=source)
    outcome = tester.run(text, report=True)
    reason = outcome.device_run["reason"]
    if outcome.result == "skip" and reason.startswith("the device lacks the image format"):
        pytest.skip(reason)
    assert outcome.subtests == {"right": "pass", "wrong": "fail"}, outcome
    assert f"case.cl:{line_of(text, '# mistake')}:" in outcome.stdout, outcome
    return outcome.stdout.partition("wrong ... ")[2]
