"""Each type of image, read-write images and constant samplers."""

import pytest

from additions.support import right_and_wrong, run_tests
from documents import subtest, words

FORMAT = "image_channel_order RGBA image_channel_data_type UNSIGNED_INT32"
# PoCL 7.1 cannot build image kernels as OpenCL C 1.2.
CONFIG = "need_image_support: true\nclc_version_min: 30"

# For each type: its sizes, its number of pixels, a kernel's coordinate, and the last pixel.
TYPES = {
    "1d": ("image_width 3", 3, "i", "[2]"),
    "1d_buffer": ("image_width 3", 3, "i", "[2]"),
    "1d_array": ("image_width 3 image_array_size 2", 6, "(int2)(i % 3, i / 3)", "(2, 1)"),
    "2d": ("image_width 3 image_height 2", 6, "(int2)(i % 3, i / 3)", "(2, 1)"),
    "2d_array": ("image_width 3 image_height 2 image_array_size 4", 24,
                 "(int4)(i % 3, i / 3 % 2, i / 6, 0)", "(2, 1, 3)"),
    "3d": ("image_width 3 image_height 2 image_depth 4", 24,
           "(int4)(i % 3, i / 3 % 2, i / 6, 0)", "(2, 1, 3)"),
}

# Adding the index shows a pixel that is in the wrong place in both images.
SOURCE = "#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable\n" + "".join(f"""
kernel void add_{name}(write_only image{name}_t out, read_only image{name}_t in) {{
  int i = get_global_id(0);
  write_imageui(out, {place}, read_imageui(in, {place}) + (uint4)(4 * i));
}}
""" for name, (_, _, place, _) in TYPES.items()) + """
constant sampler_t clamped =
    CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void beyond(global uint4 *out, read_only image2d_t in) {
  *out = read_imageui(in, clamped, (int2)(9, 0));
}

kernel void twice(read_write image2d_t image) {
  int2 at = (int2)(get_global_id(0), 0);
  write_imageui(image, at, 2 * read_imageui(image, at));
}
"""


def image(data, name="2d", sizes="image_width 2 image_height 1"):
    return f"uint4 {data} image_type {name} {sizes} {FORMAT}"


def compare(tester, kernel, lines, right, wrong):
    return right_and_wrong(tester, kernel, lines, right, wrong, config=CONFIG, source=SOURCE)


@pytest.mark.parametrize("name", TYPES)
def test_mismatch_gives_the_coordinates(tester, name):
    sizes, count, _, last = TYPES[name]
    values = [i + i // 4 * 4 for i in range(4 * count)]
    lines = [f"global_size: {count}", f"arg_in: 1 image {image('series 0', name, sizes)}"]
    shown = compare(tester, f"add_{name}", lines,
                    f"arg_out: 0 image {image(words(values), name, sizes)}",
                    f"arg_out: 0 image {image(words(values[:-1] + [0]), name, sizes)}")
    assert f"1 of {count} elements differ" in shown
    assert f"{last}.s3" in shown


def test_constant_sampler_needs_no_argument(tester):
    assert "[0].s0" in compare(tester, "beyond", [f"arg_in: 1 image {image('series 0')}"],
                               "arg_out: 0 buffer uint4[1] 4 5 6 7",
                               "arg_out: 0 buffer uint4[1] 0 1 2 3")


def test_read_write_image_keeps_its_pixels_between_launches(tester):
    launch = ["[launch]", "arg_in: 0 pixels"]
    lines = ["global_size: 2", f"image: pixels {image('series 1')} image_access read_write",
             *launch, "check: pixels series 2 2", *launch]
    shown = compare(tester, "twice", lines, "check: pixels series 4 4", "check: pixels series 2 2")
    assert "image 'pixels'" in shown and "(1, 0).s3" in shown


def test_image_without_data_shows_a_missing_write(tester):
    lines = [f"image: made {image('')}", "arg_in: 0 made", f"arg_in: 1 image {image('series 0')}"]
    assert "never written" in compare(tester, "add_2d", lines, "check: made 0 1 2 3 * * * *",
                                      "check: made 0 1 2 3 * * * 0")


def test_format_that_no_device_has_skips_with_the_reason(tester):
    line = ("arg_in: 1 image uint4 repeat 0 image_type 3d image_width 1 image_height 1 "
            "image_depth 2 image_channel_order sRGBA image_channel_data_type UNSIGNED_INT32")
    test = subtest("odd", "add_3d", line, line.replace("arg_in: 1", "arg_out: 0"))
    outcome = run_tests(tester, test, config=CONFIG, source=SOURCE)
    assert outcome.subtests == {"odd": "skip"}, outcome
    assert "lacks the image format sRGBA UNSIGNED_INT32 for 3d images" in outcome.stdout
