"""What the driver says of a kernel."""

import pytest

from additions.support import right_and_wrong, run_tests
from documents import subtest

SOURCE = """
kernel __attribute__((reqd_work_group_size(8, 2, 1))) __attribute__((vec_type_hint(float4)))
void described(global const float *restrict in, local volatile int *shared, unsigned int count) {}

kernel void plain(global int *out) { *out = 1; }
"""


@pytest.mark.parametrize("right, wrong, message", [
    ("0 name in", "0 name out", 'argument 0 the name "in", not "out"'),
    ('0 type "float *"', "0 type float", 'type "float*", not "float"'),
    ("2 type uint address private", "1 address global", 'address space "local", not "global"'),
    ("2 access none", "2 access read_only", 'access "none", not "read_only"'),
    ("0 qualifiers restrict const", "0 qualifiers const", '"const restrict", not "const"'),
    ("1 qualifiers volatile", "1 qualifiers none", '"volatile", not "none"'),
    ("2 name count", "3 name count", "takes 3 arguments"),
])
def test_argument(tester, right, wrong, message):
    assert message in right_and_wrong(tester, "described", [], f"expect_arg: {right}",
                                      f"expect_arg: {wrong}", source=SOURCE)


@pytest.mark.parametrize("kernel, right, wrong", [
    ("described", "8 2 1", "8 1 2"), ("plain", "0 0 0", "1 1 1")])
def test_work_group_size(tester, kernel, right, wrong):
    assert f'"{right}", not "{wrong}"' in right_and_wrong(
        tester, kernel, [], f"expect_work_group_size: {right}", f"expect_work_group_size: {wrong}",
        source=SOURCE)


def test_kernel_without_attributes(tester):
    assert 'not "vec_type_hint(int)"' in right_and_wrong(
        tester, "plain", [], "expect_attributes: NULL", "expect_attributes: vec_type_hint(int)",
        source=SOURCE)


def test_attributes_are_all_listed_in_any_order(tester):
    none = run_tests(tester, subtest("none", "described", "expect_attributes: NULL"), source=SOURCE)
    assert none.subtests == {"none": "fail"}, none
    if "__attribute__" in none.device_run["reason"]:
        pytest.skip("the driver wraps each attribute in __attribute__, against the specification")
    assert "the kernel the attributes" in right_and_wrong(
        tester, "described", [],
        "expect_attributes: vec_type_hint(float4) reqd_work_group_size(8, 2, 1)",
        "expect_attributes: reqd_work_group_size(8, 2, 1)", source=SOURCE)


def test_metadata_does_not_stop_the_launch(tester):
    assert "differs" in right_and_wrong(
        tester, "plain", ["expect_arg: 0 name out"], "arg_out: 0 buffer int[1] 1",
        "arg_out: 0 buffer int[1] 2", source=SOURCE)
