"""The memory that sweeps fill and references check."""

import pytest

from documents import cl_file, subtest
from harness import faults
from reference.claims import results_of, rooting

SOURCE = """
kernel void halve(global float3 *out, global const float3 *in) {
  out[get_global_id(0)] = in[get_global_id(0)] * 0.5f;
}

kernel void invert(write_only image2d_t out, read_only image2d_t in) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  write_imageui(out, at, 255 - read_imageui(in, at));
}
"""


def statuses(tester, *subtests, **options):
    outcome = tester.run(cl_file(*subtests, source=SOURCE), report=True, **options)
    return list(outcome.subtests.values()), outcome.device_run["subtests"]


@pytest.mark.parametrize("liberty", ["", "build_options: -cl-unsafe-math-optimizations"])
def test_one_missing_write_fails_even_where_any_value_would_do(tester, liberty):
    # With the option, cbrt has no limit.
    options = {"reference": "cbrt(arg1)" if liberty else "sqrt(arg1)", "sweep": "sweep 1 9"}
    results = results_of(tester, rooting("all", **options),
                         rooting("short", written=4095, **options), config=liberty)
    assert (results["all"]["status"], results["short"]["status"]) == ("pass", "fail")
    (mismatch,) = results["short"]["mismatches"]
    assert (mismatch["differing"], mismatch["never_written"]) == (1, 1)
    assert results["short"]["accuracy"][0]["error"] == 1e300


def test_a_missing_write_does_not_pass_for_a_nan(tester):
    (mismatch,) = results_of(tester, rooting(written=0, sweep="sweep -9 -1"))["root"]["mismatches"]
    assert mismatch["never_written"] == 4096


def test_every_value_of_a_narrow_integer_is_told_from_a_missing_write(tester):
    def copying(name, tolerance):
        return subtest(name, "copy", "arg_in: 1 buffer uchar[] sweep",
                       f"arg_out: 0 buffer uchar[] reference arg1 tolerance {tolerance}")

    assert tester.run(cl_file(copying("exact", 0), copying("any", 255))).result == "pass"
    outcome = tester.run(cl_file(copying("exact", 0)), env=faults("clEnqueueNDRangeKernel drop"))
    assert "4096 of 4096 elements differ, never written" in outcome.stdout


def test_named_buffers_pass_from_launch_to_launch(tester):
    def twice(name, factor):
        return subtest(
            name, "halve", "buffer: x float3[] sweep", "buffer: y float3[]", "buffer: z float3[]",
            "[launch]", "arg_in: 0 y", "arg_in: 1 x", "check: y reference arg1 * 0.5f",
            "[launch]", "arg_in: 0 z", "arg_in: 1 y", f"check: z reference x * 0.5f * {factor}")

    found, results = statuses(tester, twice("right", 0.5), twice("wrong", 0.25))
    assert found == ["pass", "fail"]
    assert [(one["argument"], one["wrong"] > 0) for one in results[1]["accuracy"]] == [
        ("buffer 'y'", False), ("buffer 'z'", True)]


def test_an_input_that_is_overwritten_keeps_its_values_for_the_reference(tester):
    def in_place(name, reference):
        return subtest(name, "increment", "arg_in: 0 buffer int[] sweep -999 999",
                       f"arg_out: 0 buffer int[] reference {reference}")

    outcome = tester.run(cl_file(in_place("right", "arg0 + 1"), in_place("wrong", "arg0")))
    assert outcome.subtests == {"right": "pass", "wrong": "fail"}


def test_images(tester):
    shape = ("image_type 2d image_width 8 image_height 4 image_channel_order RGBA "
             "image_channel_data_type UNSIGNED_INT8")
    test = subtest("invert", "invert", "dimensions: 2", "global_size: 8 4",
                   f"arg_out: 0 image uchar4 reference ~arg1 {shape}",
                   f"arg_in: 1 image uchar4 sweep {shape}")
    found, results = statuses(tester, test, test,
                              env=faults("clEnqueueReadImage complement=41 nth=2"))
    assert found == ["pass", "fail"]
    (wrong,) = results[1]["mismatches"][0]["first"]
    assert (wrong["x"], wrong["y"], wrong["lane"]) == (2, 1, 1)
