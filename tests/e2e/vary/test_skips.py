"""A path that means nothing for a test, or that is closed, is a skip with the reason."""

import pytest

import driver
from additions.support import takes_spirv
from amber import scripts
from documents import BROKEN_KERNEL, STORE_KERNEL, cl_file, header, passing, subtest
from harness import faults
from vary.paths import LIT_TEST, require_path

GOOD = cl_file(passing(), source=STORE_KERNEL)
REFUSED = cl_file(config="expect_build_fail: true", source=BROKEN_KERNEL)
LINKED = (header(passing(), config="link_sources: more")
          + f"[program source]\n{STORE_KERNEL}[file more]\nint more(void) {{ return 1; }}\n")


def reason_to_skip(tester, content, variation, *flags, **options):
    outcome = tester.run(content, "--variation", variation, *flags, report=True, **options)
    assert outcome.result == "skip" and set(outcome.subtests.values()) == {"skip"}, outcome
    assert outcome.device_run["reason"] in outcome.stdout
    return outcome.device_run["reason"]


@pytest.mark.parametrize("variation, content, reason", [
    ("no-opt", cl_file(passing(), config="build_options: -cl-opt-disable"), "already not opt"),
    ("binary", REFUSED, "must not build leaves no binary"),
    ("spirv", REFUSED, "would test clang"),
    ("link", LINKED, "already compiled and linked"),
    ("spirv", LINKED, "separate compilation"),
    ("host-ptr", cl_file(), "no buffer"),
    ("spirv", cl_file(passing(), config="build_options: -o x"), "not a standard option"),
    ("spirv", cl_file(passing(), source=BROKEN_KERNEL), "clang-15 failed: use of undeclared"),
    ("spirv", cl_file(subtest("asks", "store", "expect_arg: 1 type int")), "source's types"),
], ids=lambda value: "" if "\n" in value else value)
def test_source(tester, variation, content, reason):
    require_path(variation)
    name = "case.program_test" if content is LINKED else "case.cl"
    assert reason in reason_to_skip(tester, content, variation, name=name)


@pytest.mark.parametrize("variation, reason", [
    ("no-opt", "already compiled"), ("binary", "already a binary"), ("link", "no source"),
    ("spirv", "no source")])
def test_binary(tester, variation, reason):
    binary = driver.program_binary(STORE_KERNEL)
    assert reason in reason_to_skip(tester, binary, variation, name="case.bin")


@pytest.mark.parametrize("variation", ["no-opt", "link"])
def test_a_build_that_must_fail_is_still_tried_where_the_driver_compiles(tester, variation):
    assert tester.run(REFUSED, "--variation", variation).result == "pass"
    builds = REFUSED.replace(BROKEN_KERNEL, STORE_KERNEL)
    assert tester.run(builds, "--variation", variation).result == "fail"


def test_device_without_spirv(tester):
    if takes_spirv():
        pytest.skip("the device takes SPIR-V")
    assert reason_to_skip(tester, GOOD, "spirv") == "the device takes no SPIR-V"


@pytest.mark.parametrize("variable", ["SHOAT_CLANG", "SHOAT_LLVM_SPIRV"])
@pytest.mark.parametrize("tool, reason", [
    ("no-such-tool", "no-such-tool is not installed"), ("false", "false failed")])
def test_tool_that_is_missing_or_fails(tester, spirv, variable, tool, reason):
    assert reason_to_skip(tester, GOOD, "spirv", env={variable: tool}) == reason


def test_only_the_test_without_a_buffer_is_skipped(tester):
    source = STORE_KERNEL + "kernel void idle() {}"
    text = cl_file(passing(), subtest("bare", "idle"), source=source)
    outcome = tester.run(text, "--variation", "host-ptr")
    assert list(outcome.subtests.values()) == ["pass", "skip"], outcome
    assert "bare [host-ptr] ... skip: the test has no buffer" in outcome.stdout


def test_script_whose_bindings_cannot_be_found(tester):
    outcome = scripts.run(tester, scripts.RUN, "EXPECT b IDX 0 EQ 11", "EXPECT b IDX 4 EQ 21",
                          flags=["--variation", "link"],
                          env=faults("clGetKernelArgInfo error=-19", "clBuildProgram error=-11"))
    assert scripts.statuses(outcome) == ["skip", "skip"], outcome
    assert "neither describes the kernel nor builds its source" in outcome.stdout


def test_run_lines(tester):
    outcome = tester.run(LIT_TEST, "--run-lines", "--variation", "no-opt")
    assert "RUN lines [no-opt] ... skip: RUN lines do not use the driver" in outcome.stdout
