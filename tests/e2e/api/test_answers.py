"""A query's answer that breaks the specification is named, and is never a pass or a skip."""

import pytest

from api.samples import PLAIN
from harness import faults

DEVICE = "clGetDeviceInfo"


@pytest.mark.parametrize("rule, message", [
    (f"{DEVICE} size=4 query=0x101F", "(CL_DEVICE_GLOBAL_MEM_SIZE) gave 4 bytes"),
    (f"{DEVICE} size=8 query=0x100D", "(CL_DEVICE_ADDRESS_BITS) failed with CL_INVALID_VALUE"),
    (f"{DEVICE} size=0 query=0x1016", "(CL_DEVICE_IMAGE_SUPPORT) gave 0 bytes"),
    (f"{DEVICE} size=12 query=0x1005", "gave 12 bytes, where OpenCL asks for a multiple of 8"),
    (f"{DEVICE} size=0 query=0x1005", "(CL_DEVICE_MAX_WORK_ITEM_SIZES) gave []"),
    (f"{DEVICE} number=0 query=0x1004", "(CL_DEVICE_MAX_WORK_GROUP_SIZE) gave 0"),
    (f"{DEVICE} number=0 query=0x1010", "(CL_DEVICE_MAX_MEM_ALLOC_SIZE) gave 0"),
    (f"{DEVICE} error=0 query=0x1030 nth=2", "(CL_DEVICE_EXTENSIONS) reported success, but"),
    (f'{DEVICE} "text=OpenCL three 3.1" query=0x102F', "gave 'OpenCL three 3.1'"),
    (f"{DEVICE} text= query=0x103D", "asks for 'OpenCL C X.Y'"),
    ("clGetPlatformInfo size=0 query=0x901", "(CL_PLATFORM_VERSION) gave ''"),
    ("clGetProgramBuildInfo size=0 query=0x1181", "(CL_PROGRAM_BUILD_STATUS) gave 0 bytes"),
    ("clGetEventInfo size=0", "(CL_EVENT_COMMAND_EXECUTION_STATUS) gave 0 bytes"),
    ("clGetPlatformIDs error=-1001", "no OpenCL driver was found"),
    ("clGetDeviceIDs error=-1", "a cache folder"),
    ("clGetDeviceIDs error=0 nth=2", "clGetDeviceIDs reported success, but returned null"),
])
def test_is_refused(tester, rule, message):
    outcome = PLAIN.run(tester, rule)
    assert outcome.result == "fail" and message in outcome.stdout + outcome.stderr, outcome


@pytest.mark.parametrize("size, name", [(0, ""), (3, "abc"), (100, "abcdef")])
def test_a_text_ends_at_its_size_or_its_first_nul(tester, size, name):
    env = faults(f"{DEVICE} text=abcdef query=0x102B", f"{DEVICE} size={size} query=0x102B")
    assert tester.run(PLAIN.text, env=env, report=True).device_run["device"]["name"] == name


def test_the_drivers_own_version_is_not_taken_for_that_of_the_language(tester):
    env = faults(f'{DEVICE} "text=OpenCL C 1.1beta 3.0" query=0x103D')
    (build,) = tester.run(PLAIN.text, env=env, report=True).device_run["builds"]
    assert build["options"] == "-cl-std=CL1.1"


def test_an_argument_is_checked_however_long_the_name_of_its_type(tester):
    text = PLAIN.text.replace("arg_out: 0 buffer int[1] 7", "arg_in: 0 long 7").replace(
        "[config]", "[config]\nbuild_options: -cl-kernel-arg-info")
    outcome = tester.run(text, env=faults(f"clGetKernelArgInfo text={'n' * 300}* query=0x1198",
                                          "clSetKernelArg abort"))
    assert "takes a buffer or NULL" in outcome.stdout, outcome
