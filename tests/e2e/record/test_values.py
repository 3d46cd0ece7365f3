"""What --record writes."""

import math
import re

from documents import subtest
from record.support import assert_records, copying, file_of, printing, record

# The type, the count, what the kernel writes, what the file has, and what it gets.
LISTS = [
    ("int", 3, "1 -2 3", "", " 1 -2 3"),
    ("int", 3, "1 -2 3", " ?  # why", " 1 -2 3  # why"),
    ("int", 2, "1 2", " tolerance 1", " 1 2 tolerance 1"),
    ("int", 4, "1 2 3 4", " {0x1,  ?, *, 9}", " {0x1,  2, *, 4}"),
    ("int", 3, "1 2 3", " 1 \\ # one\n  7 \\\n\t3", " 1 \\ # one\n  2 \\\n\t3"),
    ("uint", 2, "16 255", " 0x10 0xfe", " 0x10 0x000000ff"),
    ("int", 2, "10 20", " 11 23 tolerance 2", " 11 20 tolerance 2"),
    ("int", 4, "5 6 5 6", " repeat 0x5 7", " repeat 0x5 6"),
    ("int", 4, "5 6 5 8", " repeat {0x5, 6}", " 0x5 6 0x5 8"),
    ("int", 3, "1 2 4", " series 1", " 1 2 4"),
    ("int", 3, "1 2 3", " series 1", " series 1"),
    ("int", 3, "random seed 3", " random seed 3", " random seed 3"),
    ("int", 99, "repeat 1 1 2", " ?", " repeat 1 1 2"),
    ("long", 1, "0x8000000000000000", "", " -9223372036854775808"),
    ("ulong", 1, "-1", "", " 18446744073709551615"),
    ("uchar", 2, "0xa5 0x5a", "", " 165 90"),
    ("float", 6, "0.1 0 -0.0 -nan -inf 0x1p-149", "", " 0.1 +0.0 -0.0 nan -inf 1e-45"),
    ("float", 3, "-0.0 -0.0 0.25", " 0 +0.0 0x1p-2", " 0 -0.0 0x1p-2"),
    ("float", 2, "0 1.0000001", " ? 1 tolerance 2 ulp", " 0 1 tolerance 2 ulp"),
    ("half", 4, "0.1 65504 0x1p-24 inf", "", " 0.1 65504 6e-08 inf"),
    ("double", 1, "0x1.0000000000001p0", "", " 1.0000000000000002"),
]


def test_lists(tester):
    before, after = (
        file_of(*(copying(f"t{i}", *case[:3], case[which]) for i, case in enumerate(LISTS)))
        for which in (3, 4))
    assert_records(tester, before, after)


def test_long_lists_wrap_and_every_value_counts(tester):
    printed, _ = record(tester, file_of(copying("t", "double", 40, "random", "")))
    assert 90 < max(map(len, printed.splitlines())) <= 100
    listed = re.search(r"(?s)double\[40\] (.*?)\narg_in", printed)[1].replace("\\", "").split()
    assert len(listed) == 40
    changed = [" ".join([*listed[:i], repr(math.nextafter(float(value), 0)), *listed[i + 1:]])
               for i, value in enumerate(listed)]
    outcome = tester.run(file_of(copying("same", "double", 40, "random", " " + " ".join(listed)), *(
        copying(f"t{i}", "double", 40, "random", " " + text) for i, text in enumerate(changed))))
    assert list(outcome.subtests.values()) == ["pass"] + ["fail"] * 40


def test_comments_within_a_list_that_is_replaced_stay(tester):
    before, after = (file_of(copying("t", "int", 3, "1 2 3", text)) for text in (
        " repeat 1 \\ # why\n 2", " \\ # why\n" + " " * 25 + "1 2 3"))
    assert_records(tester, before, after)


def test_what_was_never_written_is_free(tester):
    def text(*lists):
        return file_of(*(copying(f"t{i}", "uchar", 3, "1 2 3", one, copied=1)
                         for i, one in enumerate(lists)))
    remarks = assert_records(tester, text("", " 1 0xa5 0x5a"), text(" 1 * *", " 1 * *"))
    assert remarks.count("never wrote") == 2


def test_structs_vectors_images_and_checks(tester):
    image = ("image_type 2d image_width 1 image_height 1 image_channel_order RGBA "
             "image_channel_data_type UNSIGNED_INT8")

    def text(pair, vector, first, second):
        return file_of(
            subtest("struct", "copy", f"arg_out: 0 buffer pair[5] {pair}", "arg_in: 2 int 40",
                    "arg_in: 1 buffer pair[5] repeat -1 -1"),
            subtest("vector", "copy", f"arg_out: 0 buffer char3[2] {vector}", "arg_in: 2 int 8",
                    "arg_in: 1 buffer char[8] series 1"),
            subtest("steps", "add", "buffer: data int[2] 5 9",
                    "[launch]", "arg_in: 0 data", f"check: data {first}",
                    "[launch]", "arg_in: 0 data", f"check: data {second}"),
            config="struct: pair { char tag; float value; }")
    assert_records(tester, text(*"????"), text("repeat -1 -1", "1 2 3 5 6 7", "6 9", "7 9"))
    source = "kernel void k(write_only image2d_t i) { write_imageui(i, (int2)0, (uint4)(7)); }"
    before, after = ("/*!\n[config]\n" + subtest("t", "k", f"arg_out: 0 image uchar4 {one}")
                     + "!*/\n" + source for one in (image, "7 7 7 7 " + image))
    assert_records(tester, before, after)


def test_a_matrix_gets_values_that_suit_every_combination(tester):
    def text(values, repeated):
        return file_of(
            subtest("types", "copy", "matrix: T B = float 8, double 16, int 8",
                    "arg_in: 1 buffer ${T}[2] 0 7", "arg_in: 2 int ${B}",
                    "arg_out: 0 buffer ${T}[2]" + values),
            subtest("widths", "copy", "matrix: N = 1 4", "arg_in: 1 buffer char${N}[1] repeat 1 2",
                    "arg_in: 2 int ${N}", "arg_out: 0 buffer char${N}[1]" + repeated))
    assert_records(tester, text("", " ?"), text(" 0 7", " repeat 1 2"))


def test_printed_lines(tester):
    cases = [
        ("a\n\nb", ["expect_output:"], ['expect_output: "a" "" "b"']),
        ("", ["expect_output: ?"], ["expect_output: NULL"]),
        (b'#"\\\t*/ ${x}\xff\r\n', ["expect_output: NULL # all"],
         [r'expect_output: "\x23\"\\\t\x2a/ \x24{x}\xff\x0d" # all']),
        ("a\nb\nc\n", ["expect_output: a", 'expect_output: "x"'],
         ["expect_output: a", 'expect_output: "b" "c"']),
        ("c\nb\na\n", ["output_order: any", 'expect_output: "b" "x"'],
         ["output_order: any", 'expect_output: "b" "a" "c"']),
    ]
    before, after = (
        file_of(*(printing(f"t{i}", case[0], *case[which]) for i, case in enumerate(cases)))
        for which in (1, 2))
    assert_records(tester, before, after)


def test_amber(tester):
    def script(*lists):
        return """#!amber
SHADER compute source OPENCL-C
kernel void half_of(global float *data) {{ data[get_global_id(0)] /= 2; }}
END
BUFFER data DATA_TYPE vec2<float> DATA 1 2 3 4 END
PIPELINE compute halving
  ATTACH source ENTRY_POINT half_of
  BIND BUFFER data KERNEL ARG_NAME data
END
RUN halving 4 1 1
EXPECT data IDX 0 LT 9 9
EXPECT data IDX 0 EQ{}
EXPECT data IDX 8 EQ{} # the rest
EXPECT data IDX 0 EQ{}
EXPECT data IDX 0 TOLERANCE 1 0.01 EQ{}
""".format(*lists)
    before = script("", "", " .5, 7, ?", " 1 1.5")
    after = script(" 0.5 1.0 1.5 2.0", " 1.5 2.0", " .5, 1.0, 1.5", " 1 1.0")
    assert_records(tester, before, after, name="case.amber")
    tester.run(before, name="case.amber").assert_refused("--record")
    rounds = after + "REPEAT 2\nRUN halving 1 1 1\nEXPECT data IDX 0 EQ ?\nEND\n"
    printed, remarks = record(tester, rounds, name="case.amber", code=1)
    assert printed == rounds and "round" in remarks
