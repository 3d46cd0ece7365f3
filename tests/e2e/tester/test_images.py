"""2D images in every format, and samplers."""

import pytest

import driver
from documents import cl_file, subtest, words
from harness import faults

# Name: OpenCL's number, and the values in a pixel.
ORDERS = {
    "R": (0x10B0, 1), "A": (0x10B1, 1), "RG": (0x10B2, 2), "RA": (0x10B3, 2), "RGB": (0x10B4, 1),
    "RGBA": (0x10B5, 4), "BGRA": (0x10B6, 4), "ARGB": (0x10B7, 4), "INTENSITY": (0x10B8, 1),
    "LUMINANCE": (0x10B9, 1), "Rx": (0x10BA, 1), "RGx": (0x10BB, 2), "RGBx": (0x10BC, 1),
}

# Name: OpenCL's number, and the type of a value.
TYPES = {
    "SNORM_INT8": (0x10D0, "char"), "SNORM_INT16": (0x10D1, "short"),
    "UNORM_INT8": (0x10D2, "uchar"), "UNORM_INT16": (0x10D3, "ushort"),
    "UNORM_SHORT_565": (0x10D4, "ushort"), "UNORM_SHORT_555": (0x10D5, "ushort"),
    "UNORM_INT_101010": (0x10D6, "uint"),
    "SIGNED_INT8": (0x10D7, "char"), "SIGNED_INT16": (0x10D8, "short"),
    "SIGNED_INT32": (0x10D9, "int"), "UNSIGNED_INT8": (0x10DA, "uchar"),
    "UNSIGNED_INT16": (0x10DB, "ushort"), "UNSIGNED_INT32": (0x10DC, "uint"),
    "HALF_FLOAT": (0x10DD, "half"), "FLOAT": (0x10DE, "float"),
}
PACKED = ["UNORM_SHORT_565", "UNORM_SHORT_555", "UNORM_INT_101010"]

SOURCE = """
kernel void describe(global int *out, read_only image2d_t image) {
  out[0] = get_image_channel_order(image);
  out[1] = get_image_channel_data_type(image);
  out[2] = get_image_width(image);
  out[3] = get_image_height(image);
}

kernel void sample(global float4 *out, read_only image2d_t image, sampler_t sampler, float2 at) {
  out[0] = read_imagef(image, sampler, at);
}

kernel void paint(write_only image2d_t image) {
  int x = get_global_id(0), y = get_global_id(1);
  write_imagef(image, (int2)(x, y), (float4)(x, y, 0.5f, 1.0f));
}
"""


def types_of(order):
    """The channel types that OpenCL allows with a channel order."""
    if order in ("RGB", "RGBx"):
        return PACKED
    if order in ("BGRA", "ARGB"):
        return [name for name in TYPES if name.endswith("INT8")]
    plain = [name for name in TYPES if name not in PACKED]
    if order in ("INTENSITY", "LUMINANCE"):
        return [name for name in plain if "SIGNED" not in name]
    return plain


def image(values, width, height, order="RGBA", channel_type="FLOAT"):
    lanes = ORDERS[order][1]
    return (f"image {TYPES[channel_type][1]}{lanes if lanes > 1 else ''} {values} image_type 2d "
            f"image_width {width} image_height {height} image_channel_order {order} "
            f"image_channel_data_type {channel_type}")


def run(tester, *subtests, **options):
    return tester.run(cl_file(*subtests, source=SOURCE), **options)


def round_trip(name, order, channel_type, last_value_error):
    """The kernel reports the image's format, and its pixels are read back."""
    values = list(range(6 * ORDERS[order][1]))
    expected = [*values[:-1], values[-1] + last_value_error]
    return subtest(name, "describe",
                   f"arg_out: 0 buffer int[4] {ORDERS[order][0]} {TYPES[channel_type][0]} 3 2",
                   f"arg_in: 1 {image(words(values), 3, 2, order, channel_type)}",
                   f"arg_out: 1 {image(words(expected), 3, 2, order, channel_type)}")


@pytest.mark.parametrize("order", ORDERS)
def test_format_runs_where_the_device_has_it_and_skips_elsewhere(tester, order):
    subtests, verdicts = [], {}
    for channel_type in types_of(order):
        supported = (ORDERS[order][0], TYPES[channel_type][0]) in driver.image_formats()
        for error, verdict in enumerate(["pass", "fail"]):
            name = f"{channel_type} off by {error}"
            subtests.append(round_trip(name, order, channel_type, error))
            verdicts[name] = verdict if supported else "skip"
    outcome = run(tester, *subtests)
    assert outcome.subtests == verdicts, outcome


def test_skip_names_the_format(tester):
    outcome = run(tester, round_trip("packed", "RGB", "UNORM_SHORT_565", 0), report=True)
    (entry,) = outcome.device_run["subtests"]
    assert "RGB" in entry["reason"] and "UNORM_SHORT_565" in entry["reason"]
    assert outcome.result == "skip" and entry["reason"] in outcome.stdout


def painting(name, expected, size="2 2"):
    return subtest(name, "paint", "dimensions: 2", f"global_size: {size}", f"arg_out: 0 {expected}")


PAINTED = image("0 0 .5 1  1 0 .5 1  0 1 .5 1  1 1 .5 1", 2, 2)


def test_written_image_is_compared(tester):
    near = image("repeat 0.5", 2, 2)
    outcome = run(
        tester,
        painting("exact", PAINTED),
        painting("transposed", image("0 0 .5 1  0 1 .5 1  1 0 .5 1  1 1 .5 1", 2, 2)),
        painting("within tolerance", f"{near} tolerance 0.5"),
        painting("beyond tolerance", f"{near} tolerance 0.4"),
        painting("within ulp", image("0 0 0x1.000002p-1 1", 1, 1) + " tolerance 1 ulp", "1 1"),
        painting("bytes", image("128 0 0 255  128 0 255 255", 2, 1, "BGRA", "UNORM_INT8"), "2 1"))
    assert outcome.subtests == {
        "exact": "pass", "transposed": "fail", "within tolerance": "pass",
        "beyond tolerance": "fail", "within ulp": "pass", "bytes": "pass"}


def test_pixel_that_is_never_written_fails(tester):
    outcome = run(tester, painting("one of two", image("0 0 .5 1  0 0 0 0", 2, 1), "1 1"))
    assert outcome.subtests == {"one of two": "fail"}
    assert "never written" in outcome.stdout


@pytest.mark.parametrize("rule", ["clCreateImage error=-5", "clEnqueueReadImage error=-5",
                                  "clEnqueueReadImage corrupt"])
def test_driver_fault_on_an_image_fails(tester, rule):
    assert run(tester, painting("exact", PAINTED), env=faults(rule)).subtests == {"exact": "fail"}


def sampling(name, pixels, sampler, x, expected):
    normalized, addressing, filtering = sampler.split()
    return subtest(name, "sample", f"arg_out: 0 buffer float4[1] {expected}", f"arg_in: 1 {pixels}",
                   f"arg_in: 2 sampler normalized_coords {normalized} "
                   f"addressing_mode {addressing} filter_mode {filtering}",
                   f"arg_in: 3 float2 {x} 0.5")


def test_samplers(tester):
    ramp = image(words(value for value in (10, 20, 30, 40) for _ in range(4)), 4, 1)
    cases = [
        ("0 NONE NEAREST", 0.75, 10),
        ("1 NONE NEAREST", 0.8, 40),
        ("false none linear", 0.75, 12.5),
        ("true CLAMP_TO_EDGE NEAREST", 1.3, 40),
        ("1 CLAMP NEAREST", 1.3, 0),
        ("1 REPEAT NEAREST", 1.3, 20),
        ("1 MIRRORED_REPEAT NEAREST", 1.3, 30),
    ]
    outcome = run(tester, *(sampling(sampler, ramp, sampler, x, f"repeat {expected}")
                            for sampler, x, expected in cases))
    assert outcome.subtests == {sampler: "pass" for sampler, *_ in cases}, outcome


def test_pixels_may_be_repeated_or_random(tester):
    def second_pixel(name, values, expected):
        return sampling(name, image(values, 2, 1, "RGBA", "UNORM_INT8"), "0 NONE NEAREST", 1.5,
                        expected)

    outcome = run(tester, second_pixel("repeat", "repeat 255 0 0", "0 0 1 0"),
                  second_pixel("random is in range", "random", "repeat 0.5 tolerance 0.5"),
                  second_pixel("random is not zeros", "random", "repeat 0"))
    assert outcome.subtests == {
        "repeat": "pass", "random is in range": "pass", "random is not zeros": "fail"}
