"""Verdict rule 11: bad input is a failure with a compiler's kind of message."""

import random
import re

import pytest

from documents import KERNELS, cl_file, header, line_of, passing, subtest

IMAGE = "image_type 2d image_width 1 image_height 1 image_channel_order RGBA"


@pytest.mark.parametrize("line", [
    "no colon",
    "[tests]",
    "[config] # again",
    "build_options: -w",
    "dimensions: 0",
    "dimensions: 4",
    "global_size: -1",
    "global_size: 1 1 1 1",
    "global_size: many",
    "expect_test_fail: perhaps",
    "arg_in:",
    "arg_in: first int 1",
    "arg_in: 1 integer 1",
    "arg_in: 1 int5 1 2 3 4 5",
    "arg_in: 1 int",
    "arg_in: 1 int 1.5",
    "arg_in: 1 int 09",
    "arg_in: 1 int 0x",
    "arg_in: 1 float 1.2.3",
    "arg_in: 1 int2 1 2 3",
    "arg_in: 1 buffer int 1",
    "arg_in: 1 buffer int[0]",
    "arg_in: 1 buffer int[3] 1 2",
    "arg_in: 1 buffer int[1] 1 2",
    "arg_in: 1 buffer int[1] repeat",
    "arg_out: 0 buffer int[1] 8",
    "arg_out: 1 int 1",
    "arg_out: 1 buffer int[1] random",
    "arg_out: 1 buffer float[1] 1 tolerance",
    "arg_out: 1 buffer float[1] 1 tolerance -1",
    "arg_out: 1 buffer float[1] 1 tolerance nan",
    "arg_out: 1 buffer float[1] 1 tolerance 1 ulps",
    f"arg_in: 1 image float4 1 2 3 4 {IMAGE}",
    f"arg_in: 1 image float4 1 2 3 {IMAGE} image_channel_data_type FLOAT",
    f"arg_in: 1 image uchar4 1 2 3 4 {IMAGE} image_channel_data_type FLOAT",
    f"arg_in: 1 image float4 1 2 3 4 {IMAGE} image_channel_data_type REAL",
    "arg_in: 1 sampler normalized_coords 0 addressing_mode WRAP filter_mode NEAREST",
])
def test_bad_line_in_a_test_is_refused_at_its_place(tester, line):
    text = cl_file(passing(), subtest("bad", "store", "arg_out: 0 buffer int[1] 1", line))
    number = text.split("\n").index(line) + 1
    tester.run(text).assert_refused(f"case.cl:{number}:")


@pytest.mark.parametrize("line", [
    "arg_in: 0 int 1",
    "clc_version_min: new",
    "device_regex: (",
    "platform_regex: [a",
    "need_image_support: please",
])
def test_bad_line_in_the_config_is_refused_at_its_place(tester, line):
    text = cl_file(config=line)
    tester.run(text).assert_refused(f"case.cl:{line_of(text, line)}:")


def test_message_has_place_line_caret_and_suggestion(tester):
    line = "arg_in: 2 flaot 1"
    text = cl_file(passing("typo", line))
    outcome = tester.run(text)
    column = line.index("flaot") + 1
    outcome.assert_refused(f"case.cl:{line_of(text, line)}:{column}:", "float")
    shown, caret = re.search(r"^(.*flaot 1)\n(.*\^.*)$", outcome.stderr, re.MULTILINE).groups()
    assert shown.endswith(line)
    assert caret.index("^") == shown.index("flaot")
    assert "flaot" not in outcome.stdout


def test_misspelt_key_gets_a_suggestion(tester):
    tester.run(cl_file(passing("typo", "local_sise: 1"))).assert_refused("local_size")


def test_place_counts_continued_lines(tester):
    text = cl_file(passing("long", "arg_in: 2 buffer int[3] 1 \\", "  2 \\ # comment", "  three"))
    tester.run(text).assert_refused(f"case.cl:{line_of(text, 'three')}:3:")


@pytest.mark.parametrize("opening, closing", [("/*!", "*/"), ("/*!", ""), ("/*", "*/"),
                                              ("/*", "!*/"), ("/**", "*/")])
def test_header_that_is_unclosed_or_a_plain_comment_is_refused(tester, opening, closing):
    text = f"{opening}\n{header(passing())}{closing}\n{KERNELS}"
    tester.run(text).assert_refused("case.cl:")


def test_second_header_is_refused(tester):
    tester.run(cl_file(passing(), source=cl_file(passing()))).assert_refused("case.cl:")


def test_input_and_output_of_different_sizes_are_refused(tester):
    text = cl_file(passing("uneven", "arg_in: 0 buffer int[2] 1 2"))
    tester.run(text).assert_refused("case.cl:", "argument 0")


def test_test_without_a_kernel_name_is_refused(tester):
    text = cl_file(subtest("lost", None, "arg_out: 0 buffer int[1] 1"))
    tester.run(text).assert_refused("case.cl:", "kernel_name")


def test_tests_in_a_file_that_must_not_build_are_refused(tester):
    tester.run(cl_file(passing(), config="expect_build_fail: true")).assert_refused("case.cl:")


def test_malformed_file_fails_even_where_it_would_be_skipped(tester):
    text = cl_file(passing("typo", "colour: red"), config="require_device_extensions: cl_absent")
    tester.run(text).assert_refused("colour")


@pytest.mark.parametrize("content", [
    pytest.param("", id="empty"),
    pytest.param(header(passing()), id="no program"),
    pytest.param("name: early\n[config]\n[program source]\n", id="key before any section"),
    pytest.param("[config]\nname: cut off \\", id="ends in a backslash"),
    pytest.param(random.Random(1).randbytes(4096), id="noise"),
])
def test_bad_program_test_is_refused(tester, content):
    tester.run(content, name="case.program_test").assert_refused("case.program_test")


@pytest.mark.parametrize("key", ["program_source_file", "program_binary_file"])
def test_missing_program_file_is_refused_where_it_is_named(tester, key):
    outcome = tester.run(f"[config]\n{key}: absent.file\n", name="case.program_test")
    outcome.assert_refused("case.program_test:2:", "absent.file")


def test_missing_file_is_refused(tester):
    tester.command("absent.cl").assert_refused("absent.cl")


def test_folder_is_refused(tester):
    (tester.folder / "folder.cl").mkdir()
    tester.command("folder.cl").assert_refused("folder.cl")


def test_unknown_kind_of_file_is_refused(tester):
    tester.run(cl_file(passing()), name="case.txt").assert_refused("case.txt")
