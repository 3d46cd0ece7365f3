"""The keys of [config] that decide whether a file runs, and how it is built."""

import pytest

from documents import STORE_KERNEL, cl_file, failing, passing, subtest
from harness import faults


@pytest.mark.parametrize("config", [
    "name: Any text, with: punctuation",
    "clc_version_min: 12",
    "platform_regex: Computing",
    "platform_regex: ^(Other|Portable) [[:alpha:]]{9}",
    "device_regex: .*thread.*",
    "require_platform_extensions: cl_khr_icd",
    "require_device_extensions: cl_khr_fp64  cl_khr_byte_addressable_store",
    "require_device_features: images int64",
    "need_image_support: true",
])
def test_met_requirement_runs(tester, config):
    assert tester.run(cl_file(passing(), config=config)).subtests == {"good": "pass"}


@pytest.mark.parametrize("config, reason", [
    ("clc_version_min: 20", "2.0"),  # the device has 3.0, which does not stand in for it
    ("platform_regex: ^Computing", "^Computing"),
    ("device_regex: Abacus", "Abacus"),
    ("require_platform_extensions: cl_khr_icd cl_absent", "cl_absent"),
    ("require_platform_extensions: cl_khr_fp64", "cl_khr_fp64"),
    ("require_device_extensions: cl_khr_fp64 cl_absent", "cl_absent"),
    ("require_device_extensions: cl_khr_byte", "cl_khr_byte"),
    ("require_device_extensions: khr_fp64", "khr_fp64"),
    ("require_device_features: images pipes", "pipes"),
])
def test_unmet_requirement_skips_unbuilt_and_says_why(tester, config, reason):
    outcome = tester.run(cl_file(failing(), config=config), report=True,
                         env=faults("clBuildProgram abort"))
    assert (outcome.result, outcome.subtests) == ("skip", {})
    assert reason in outcome.stdout
    assert reason in outcome.device_run["reason"]


@pytest.mark.parametrize("config, flags, env, standard", [
    ("", [], {}, ["-cl-std=CL1.2"]),
    ("clc_version_max: 30", [], {}, ["-cl-std=CL1.2"]),
    ("clc_version_max: 11", [], {}, ["-cl-std=CL1.1"]),
    ("clc_version_max: 10", [], {}, []),
    ("clc_version_min: 30", [], {}, ["-cl-std=CL3.0"]),
    ("build_options: -cl-std=CL1.1", [], {}, ["-cl-std=CL1.1"]),
    ("", ["-version", "1.1"], {}, ["-cl-std=CL1.1"]),
    ("", ["-version", "3.0"], {}, ["-cl-std=CL1.2"]),
    ("", [], {"PIGLIT_CL_VERSION": "1.1"}, ["-cl-std=CL1.1"]),
    ("", ["-version", "1.2"], {"PIGLIT_CL_VERSION": "1.1"}, ["-cl-std=CL1.2"]),
])
def test_language_version_is_the_lowest_that_is_asked_for(tester, config, flags, env, standard):
    outcome = tester.run(cl_file(config=config, source=STORE_KERNEL), *flags, env=env, report=True)
    (build,) = outcome.device_run["builds"]
    assert outcome.result == "pass"
    assert [word for word in build["options"].split() if word.startswith("-cl-std")] == standard


@pytest.mark.parametrize("minimum, flag", [(12, "1.1"), (30, "1.2")])
def test_version_flag_below_the_minimum_skips(tester, minimum, flag):
    text = cl_file(passing(), config=f"clc_version_min: {minimum}")
    assert tester.run(text, "-version", flag).result == "skip"


def test_compiler_gets_the_options_and_includes_from_the_working_directory(tester):
    tester.write("headers/value.h", "#define INCLUDED 5\n")
    tester.write("suite/headers/value.h", "#define INCLUDED -1\n")
    source = """#include "value.h"
        kernel void macros(global int *out) {
          out[0] = DEFINED; out[1] = INCLUDED; out[2] = __OPENCL_C_VERSION__;
        }"""
    text = cl_file(subtest("macros", "macros", "arg_out: 0 buffer int[3] 4 5 110"), source=source,
                   config="build_options: -D DEFINED=4 -I headers\nclc_version_max: 11")
    assert tester.run(text, name="suite/case.cl").subtests == {"macros": "pass"}
