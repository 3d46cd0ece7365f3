"""Devices of each version and kind. The layer aborts at whatever such a device lacks."""

import signal
import sys

import pytest

import driver
import harness
from additions.support import takes_spirv
from api import samples
from api.samples import PLAIN, SPIRV, along
from documents import STORE_KERNEL, cl_file, header, passing, subtest
from harness import faults

CXX = PLAIN._replace(text=cl_file(passing(), config="language: c++", source=STORE_KERNEL))


def pose(words):
    return [f"pose {word}" for word in words.split()]


def requiring(config, source=STORE_KERNEL):
    return PLAIN._replace(text=cl_file(passing(), config=config, source=source))


def with_test(*lines):
    return PLAIN._replace(text=cl_file(passing("good", *lines)))


def assert_skipped(outcome, reason):
    assert outcome.result == "skip" and reason in outcome.stdout, outcome


@pytest.mark.parametrize("device, config, options", [
    ("version=10", "", ""),
    ("version=11", "", "-cl-std=CL1.1"),
    ("version=11 platform=30", "", "-cl-std=CL1.1"),
    ("version=30 platform=11", "", "-cl-std=CL1.1"),
    ("version=12", "", "-cl-std=CL1.2"),
    ("version=20", "require_device_features: pipes", "-cl-std=CL2.0"),
    ("version=21", "", "-cl-std=CL2.0"),
    ("version=22", "clc_version_max: 12", "-cl-std=CL1.2"),
    ("minimal", "", "-cl-std=CL1.2"),
    ("minimal", "clc_version_min: 30", "-cl-std=CL3.0"),
    ("version=31", "clc_version_min: 30", "-cl-std=CL3.0"),
    ("version=31", "clc_version_min: 31", "-cl-std=CL3.1"),
])
def test_language(tester, device, config, options):
    outcome = tester.run(requiring(config).text, env=faults(*pose(device)), report=True)
    assert outcome.result == "pass", outcome
    assert [build["options"] for build in outcome.device_run["builds"]] == [options]


@pytest.mark.parametrize("device, sample", [
    ("version=11", samples.NO_SUCH_KERNEL),
    ("version=11", along("binary")),
    ("version=11", along("host-ptr")),
    ("version=11 platform=30", samples.IMAGES),
    ("version=12", samples.IMAGES),
    ("version=12", samples.SCRIPT),
    ("version=12", samples.DESCRIBED),
    ("version=12", along("link")),
    ("version=22", SPIRV),
], ids=lambda value: getattr(value, "name", value))
def test_passes(tester, device, sample):
    if sample is SPIRV and not takes_spirv():
        pytest.skip("the device takes no SPIR-V")
    outcome = sample.run(tester, *pose(device))
    assert outcome.result == "pass", outcome


TAKES_SPIRV = "clGetDeviceInfo text=SPIR-V_1.0 query=0x105B"
HAS_32_BITS = "clGetDeviceInfo number=32 query=0x100D"


@pytest.mark.parametrize("rules, sample, reason", [
    (pose("version=10"), with_test("global_offset: 1"), "needs OpenCL 1.1"),
    (pose("version=10"), along("host-ptr"), "needs OpenCL 1.1"),
    (pose("version=11"), samples.DESCRIBED, "-cl-kernel-arg-info needs OpenCL 1.2"),
    (pose("version=11"), samples.SCRIPT, "needs OpenCL C 1.2"),
    (pose("version=11 platform=30"), along("link"), "no linker"),
    (pose("version=12"), requiring("build_options: -cl-std=CL2.0"), "not offer -cl-std=CL2.0"),
    (pose("version=12"), requiring("build_options: -cl-uniform-work-group-size"), "OpenCL 2.0"),
    (pose("version=12"), requiring("require_device_features: pipes"), "lacks __opencl_c_pipes"),
    ([*pose("version=12"), "clGetDeviceInfo without=cl_ext_cxx_for_opencl"], CXX, "OpenCL 2.0"),
    (pose("version=20"), SPIRV, "takes no SPIR-V"),
    (pose("version=20 minimal"), requiring("require_device_features: subgroups"), "subgroups"),
    ([*pose("version=21"), TAKES_SPIRV], SPIRV, "constants need OpenCL 2.2"),
    (pose("version=22"), requiring("clc_version_min: 30"), "needs OpenCL C 3.0"),
    (pose("version=30"), requiring("clc_version_min: 31"), "needs OpenCL C 3.1"),
    (pose("version=31"), requiring("clc_version_min: 20"), "needs OpenCL C 2.0"),
    (pose("minimal"), samples.IMAGES, "no image support"),
    (pose("minimal"), with_test("arg_in: 2 sampler normalized_coords 0 addressing_mode NONE "
                                "filter_mode NEAREST"), "no image support"),
    (pose("minimal"), requiring("build_options: -cl-fp32-correctly-rounded-divide-sqrt"), "offer"),
    (pose("minimal"), CXX, "takes neither SPIR-V nor SPIR"),
    (pose("no-compiler"), PLAIN, "no compiler"),
    (pose("no-compiler"), samples.REFUSED, "no compiler"),
    (pose("no-compiler minimal"), CXX, "cannot compile C++"),
    ([*pose("no-compiler"), TAKES_SPIRV], SPIRV, "takes no SPIR-V"),
    ([HAS_32_BITS, TAKES_SPIRV], SPIRV, "has 64-bit addresses"),
    ([HAS_32_BITS], with_test("global_offset: 4294967295"), "the device's 32 bits"),
    (["clGetDeviceInfo number=0 query=0x1026"], PLAIN, "little-endian"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_is_skipped(tester, rules, sample, reason):
    assert_skipped(sample.run(tester, *rules), reason)


def test_a_device_with_no_compiler_runs_a_binary(tester):
    tester.write("tests.program_test", header(passing()))
    outcome = tester.run(driver.program_binary(STORE_KERNEL), "-config", "tests.program_test",
                         name="case.bin", env=faults("pose no-compiler"))
    assert outcome.subtests == {"good": "pass"}, outcome


def test_a_doubtful_argument_costs_no_build_that_opencl_1_1_lacks(tester):
    text = cl_file(subtest("mixed up", "store", "arg_in: 0 char 5", "arg_in: 1 int 5"),
                   source=STORE_KERNEL)
    outcome = tester.run(text, env=faults("pose version=11"))
    assert outcome.subtests == {"mixed up": "fail"} and "clSetKernelArg" in outcome.stdout, outcome


@pytest.mark.parametrize("device, statement, message", [
    ("version=11", "cl.clRetainDevice(it.device)", "an entry point needs version 12"),
    ("version=22", "driver.device_info(0x1066)", "clGetDeviceInfo 4198 needs version 30"),
    ("no-compiler", "driver.program_binary('')", "a feature that the device lacks"),
])
def test_the_pose_is_strict(device, statement, message):
    script = f"import driver; it = driver._driver(); cl = it.cl; {statement}"
    process = harness.run(sys.executable, "-c", script, cwd=harness.REPOSITORY / "tests" / "e2e",
                          env=faults(*pose(device)))
    assert process.returncode == -signal.SIGABRT and message in process.stderr.decode()
