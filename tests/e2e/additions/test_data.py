"""Series, random ranges, files, `*` and relative tolerance."""

import struct

import pytest

from additions.support import copying, right_and_wrong, run_tests
from documents import subtest


def out(data):
    return f"arg_out: 0 buffer {data}"


@pytest.mark.parametrize("size, given, right, wrong, row", [
    (16, "int[4] series 5 -3", "int[4] 5 2 -1 -4", "int[4] 5 2 -1 4", "[3]"),
    (3, "uchar[3] 254 255 0", "uchar[3] series 254", "uchar[3] series 254 0", "[1]"),
    (32, "float3[2] series 1 0.5", "float3[2] 1 1.5 2 2.5 3 3.5", "float3[2] series 1 1", "[1].s2"),
    (6, "half[3] 0.1 0.2 0.3", "half[3] series 0.1 0.1", "half[3] series 0.1 0.2", "[2]"),
    (12, "int[3] 1 2 3", "int[3] 1 * 3", "int[3] * * 4", "[2]"),
    (16, "int[4] 1 2 1 3", "int[4] repeat 1 *", "int[4] repeat * 2", "[3]"),
    (64, "int[16] random -9 9 seed 5", "int[16] random -9 9 seed 5", "int[16] random -9 9 seed 6",
     "elements differ"),
    (256, "int[64] random 10 14", "int[64] repeat 12 tolerance 2", "int[64] repeat 12 tolerance 1",
     "by more than 1"),
    (256, "float[64] random -3 -1", "float[64] repeat -2 tolerance 1",
     "float[64] repeat -2 tolerance 0.5", "by more than 0.5"),
    (8, "float[2] 1001 0.001001", "float[2] 1000 0.001 tolerance 0.002 relative",
     "float[2] 1000 0.002 tolerance 0.002 relative", "0.002 of the expected value"),
])
def test_data_is_compared(tester, size, given, right, wrong, row):
    assert row in right_and_wrong(tester, "copy", copying(size, given), out(right), out(wrong))


def test_any_value_needs_no_write_and_excuses_no_other(tester):
    shown = right_and_wrong(tester, "store", ["arg_in: 1 int 7"],
                            out("int[3] 7 * *"), out("int[3] 7 * 0"))
    assert "1 of 3 elements differ, never written" in shown


def test_any_value_is_no_mismatch_for_expect_test_fail(tester):
    shown = right_and_wrong(tester, "store", ["arg_in: 1 int 7", "expect_test_fail: true"],
                            out("int[2] 8 *"), out("int[2] 7 *"))
    assert "matches, but expect_test_fail" in shown


def test_files_give_inputs_and_expected_values(tester):
    tester.write("raw data", struct.pack("<3f", 1.5, -0.0, 3))
    tester.write("right.txt", "\ufeff1.5, -0.0 # two\r\n\r\n*\r\n")
    tester.write("wrong.txt", "1.5\n+0.0\n3")
    shown = right_and_wrong(tester, "copy", copying(12, 'float[3] file "raw data"'),
                            out("float[3] text_file right.txt"),
                            out("float[3] text_file wrong.txt"))
    assert "[1]" in shown and "wrong sign" in shown


def test_raw_file_is_expected_but_for_its_padding(tester):
    tester.write("right", bytes([1, 2, 3, 99]))
    tester.write("wrong", bytes([1, 2, 9, 4]))
    assert "[0].s2" in right_and_wrong(tester, "copy", copying(4, "uchar[4] 1 2 3 4"),
                                       out("uchar3[1] file right"), out("uchar3[1] file wrong"))


@pytest.mark.parametrize("data, content, words", [
    ("text_file", "1 2\n3 four", ["values:2:3:", "expected a value of type int"]),
    ("text_file", "1;2;3;4", ["values:1:2:", "only spaces or commas"]),
    ("text_file", "1 2 3", ["case.cl:8:26:", "expected 4 values for int[4], found 3"]),
    ("text_file", "", ["case.cl:8:26:", "found 0"]),
    ("text_file", "1 2 3 *", ["values:1:7:", "only an expected value"]),
    ("file", "1 2 3 4", ["case.cl:8:26:", "expected 16 bytes", "'text_file' takes numbers"]),
])
def test_bad_data_file_is_refused_at_its_place(tester, data, content, words):
    tester.write("values", content)
    test = subtest("bad", "nothing", f"arg_in: 0 buffer int[4]  {data} values")
    run_tests(tester, test).assert_refused(*words)
