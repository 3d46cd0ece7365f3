"""Local memory and null pointers."""

import pytest

from additions.support import right_and_wrong, run_tests
from documents import subtest


def test_local_arguments_have_their_size_and_do_not_overlap(tester):
    lines = ["arg_in: 1 local int[2000]", "arg_in: 2 local int4[500]", "arg_in: 3 int 2000"]
    assert "6000 (" in right_and_wrong(tester, "sum_local", lines, "arg_out: 0 buffer int[1] 6000",
                                       "arg_out: 0 buffer int[1] 6001")


def test_more_local_memory_than_the_device_has_skips(tester):
    outcome = run_tests(tester, subtest(
        "huge", "sum_local", "arg_out: 0 buffer int[1] 3", "arg_in: 1 local int[0x10000000]",
        "arg_in: 2 local int[1]", "arg_in: 3 int 1"))
    assert outcome.subtests == {"huge": "skip"}, outcome
    assert "needs 1073741828 bytes of local memory" in outcome.stdout


@pytest.mark.parametrize("a, b, right, wrong", [
    ("NULL", "buffer int[1] 0", "1 0", "0 0"),
    ("buffer int[1] 0", "NULL", "0 1", "0 0"),
])
def test_null_is_a_null_pointer(tester, a, b, right, wrong):
    assert "1 of 2 elements differ" in right_and_wrong(
        tester, "is_null", [f"arg_in: 1 {a}", f"arg_in: 2 {b}"],
        f"arg_out: 0 buffer int[2] {right}", f"arg_out: 0 buffer int[2] {wrong}")


def test_null_is_not_local_memory(tester):
    lines = ["arg_out: 0 buffer int[1] 3", "arg_in: 1 local int[1]", "arg_in: 3 int 1"]
    assert "takes 'local TYPE[count]'" in right_and_wrong(
        tester, "sum_local", lines, "arg_in: 2 local int[1]", "arg_in: 2 NULL")


def test_local_memory_is_not_a_null_pointer(tester):
    lines = ["arg_out: 0 buffer int[2] 1 1", "arg_in: 2 NULL"]
    assert "takes a buffer or NULL" in right_and_wrong(
        tester, "is_null", lines, "arg_in: 1 NULL", "arg_in: 1 local long[1]")
