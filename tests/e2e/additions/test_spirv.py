"""SPIR-V as assembly and as a module, and specialization constants."""

import pytest

import harness
from additions.support import route_of, takes_spirv
from documents import header, subtest

ASSEMBLY = """\
           OpCapability Addresses
           OpCapability Kernel
           OpMemoryModel Physical64 OpenCL
           OpEntryPoint Kernel %store "store"
           OpDecorate %value SpecId 3 ; a comment
   %void = OpTypeVoid
   %uint = OpTypeInt 32 0
%pointer = OpTypePointer CrossWorkgroup %uint
   %type = OpTypeFunction %void %pointer
  %value = OpSpecConstant %uint 1
  %store = OpFunction %void None %type
    %out = OpFunctionParameter %pointer
  %entry = OpLabel
           OpStore %out %value
           OpReturn
           OpFunctionEnd
"""


@pytest.fixture
def spirv_device():
    if not takes_spirv():
        pytest.skip("the device takes no SPIR-V")


def storing(value, *lines):
    return subtest(f"stores {value}", "store", f"arg_out: 0 buffer uint[1] {value}", *lines)


def run(tester, *subtests, config="", program="[program spirv]\n" + ASSEMBLY):
    return tester.run(header(*subtests, config=config) + program, name="case.program_test",
                      report=True)


def test_file_is_skipped_exactly_where_the_device_takes_no_spirv(tester):
    verdict = run(tester, storing(1)).device_run
    assert (verdict["status"], verdict["reason"]) == (
        ("pass", "") if takes_spirv() else ("skip", "the device takes no SPIR-V"))


@pytest.mark.parametrize("config, statuses", [
    ("", ["pass", "fail"]), ("spec_constant: 3 uint 42", ["fail", "pass"])])
def test_constant_has_its_default_or_the_given_value(tester, spirv_device, config, statuses):
    outcome = run(tester, storing(1), storing(42), config=config)
    assert list(outcome.subtests.values()) == statuses, outcome
    assert route_of(outcome) == "SPIR-V"


@pytest.mark.parametrize("name", [
    "store.spvasm", pytest.param("store.spv", marks=harness.needs("spirv-as"))])
def test_program_comes_from_a_file(tester, spirv_device, name):
    tester.write("store.spvasm", ASSEMBLY.replace("\n", "\r\n"))
    if name.endswith(".spv"):
        harness.run("spirv-as", "--target-env", "spv1.0", "store.spvasm", "-o", name,
                    cwd=tester.folder).check_returncode()
    outcome = run(tester, storing(1), storing(2), config=f"program_spirv_file: {name}", program="")
    assert outcome.subtests == {"stores 1": "pass", "stores 2": "fail"}, outcome


@pytest.mark.parametrize("constant, error", [
    ("4 uint 42", "CL_INVALID_SPEC_ID"), ("3 ulong 42", "CL_INVALID_VALUE")])
def test_constant_that_the_module_lacks_fails_at_its_line(tester, spirv_device, constant, error):
    outcome = run(tester, storing(1), config=f"spec_constant: {constant}")
    assert outcome.result == "fail", outcome
    assert "case.program_test:2:16:" in outcome.stdout and error in outcome.stdout


def test_version_that_a_test_needs_is_held_against_that_of_the_file(tester, spirv_device):
    outcome = run(tester, storing(1, "clc_version_min: 12"))
    assert outcome.subtests == {"stores 1": "pass"}, outcome


def test_names_that_the_module_lacks_are_not_a_pass(tester, spirv_device):
    outcome = run(tester, storing(1, "expect_arg: 0 name absent"),
                  storing(2, "expect_arg: 0 name absent"))
    assert outcome.subtests["stores 1"] in ("skip", "fail"), outcome
    assert outcome.subtests["stores 2"] == "fail", outcome


def test_bad_assembly_is_refused_on_every_device(tester):
    tester.write("bad.spvasm", ASSEMBLY.replace("OpStore", "OpStor"))
    outcome = run(tester, config="program_spirv_file: bad.spvasm\nexpect_build_fail: true",
                  program="")
    outcome.assert_refused("bad.spvasm:14:12:", "OpStor")


def test_assembly_is_not_a_module(tester):
    tester.write("text.spv", ASSEMBLY)
    outcome = run(tester, config="program_spirv_file: text.spv", program="")
    outcome.assert_refused("case.program_test:2:21:", "not a SPIR-V module")
