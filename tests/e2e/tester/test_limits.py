"""Sizes beyond the limits are refused before memory is taken for them; real sizes work."""

import os
import sys

import pytest

from documents import KERNELS, cl_file, header, line_of, subtest
from harness import has_word

GIB = 2**30

# Runs a command and leaves its peak memory, in KiB, in the file "peak".
MEASURED = [sys.executable, "-c", """
import pathlib, resource, subprocess, sys
code = subprocess.call(sys.argv[1:])
pathlib.Path("peak").write_text(str(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss))
sys.exit(code)
"""]


def peak_bytes(tester):
    return int((tester.folder / "peak").read_text()) * 1024


@pytest.mark.parametrize("argument", ["huge.cl", "case.program_test"])
def test_file_beyond_the_limit_is_refused_unread(tester, argument):
    os.truncate(tester.folder / tester.write("huge.cl", ""), GIB + 1)  # sparse
    tester.write("case.program_test", header(config="program_source_file: huge.cl"))
    tester.command(argument, under=MEASURED).assert_refused("huge.cl", "1 GiB")
    assert peak_bytes(tester) < GIB / 4


@pytest.mark.parametrize("argument", [
    f"buffer uchar[{4 * GIB + 1}] repeat 1",
    f"buffer float3[{GIB // 4 + 1}] random",  # only with its fourth lane
    f"buffer long16[{2**57}] repeat 1",  # 2**64 bytes, which wraps to 0
    f"image float4 repeat 1 image_type 2d image_width {2**32} image_height {2**32} "
    "image_channel_order RGBA image_channel_data_type FLOAT",
])
def test_buffer_beyond_the_limit_is_refused_unallocated(tester, argument):
    text = cl_file(subtest("huge", "nothing", f"arg_in: 0 {argument}"))
    outcome = tester.run(text, under=MEASURED)
    outcome.assert_refused(f"case.cl:{line_of(text, argument)}:", "4 GiB")
    assert peak_bytes(tester) < GIB / 4


def test_count_alone_takes_no_memory(tester):
    text = cl_file(subtest("short", "nothing", f"arg_in: 0 buffer uchar[{3 * GIB}] 1 2 3"))
    tester.run(text, under=MEASURED).assert_refused("case.cl:")
    assert peak_bytes(tester) < GIB / 4


def test_count_beyond_64_bits_is_refused(tester):
    text = cl_file(subtest("huge", "nothing", f"arg_in: 0 buffer uchar[{2**64 + 1}] 1"))
    tester.run(text).assert_refused("case.cl:")


def test_ten_million_values_are_all_compared_in_proportionate_memory(tester):
    count = 10_000_000
    values = "7 " * (count - 1) + "8"
    tester.write("kernels.cl", KERNELS)
    text = header(subtest("long", "nothing", f"arg_in: 0 buffer uchar[{count}] repeat 7",
                          f"arg_out: 0 buffer uchar[{count}] {values}"),
                  config="program_source_file: kernels.cl")
    outcome = tester.run(text, name="case.program_test", under=MEASURED)
    assert outcome.subtests == {"long": "fail"}
    assert has_word(outcome.stdout, count - 1)
    assert len(outcome.stdout) < 10_000
    assert peak_bytes(tester) < GIB / 2
