"""The pictures of an image that fails an EXPECT."""

import pytest

SCRIPT = """#!amber
SHADER compute source OPENCL-C
kernel void paint(write_only image2d_t image) {
  int x = get_global_id(0);
  write_imageui(image, (int2)(x, 0), (uint4)(x, 0, 0, 255));
}
END
IMAGE image DATA_TYPE vec4<uint8> DIM_2D WIDTH 3 HEIGHT 1 FILL 9
BUFFER other DATA_TYPE vec4<uint8> DATA 0 0 0 255  7 0 0 255  2 0 0 255 END
PIPELINE compute painting
  ATTACH source ENTRY_POINT paint
  BIND BUFFER image KERNEL ARG_NUMBER 0
END
RUN painting 3 1 1
"""


@pytest.mark.parametrize("form", ["IDX 4 EQ 7", "IDX 1 0 SIZE 1 1 EQ_RGB 7 0 0", "EQ_BUFFER other"])
def test_a_picture_shows_the_whole_image_and_the_wrong_pixel(tester, form):
    outcome = tester.run(f"{SCRIPT}EXPECT image {form}\n", name="case.amber", report=True)
    (subtest,) = outcome.device_run["subtests"]
    picture = subtest["mismatches"][0]["picture"]
    assert picture["wrong"] == "010"
    assert picture["actual"] == "000000ff" "010000ff" "020000ff"
    assert picture["expected"] == "000000ff" "070000ff" "020000ff"
