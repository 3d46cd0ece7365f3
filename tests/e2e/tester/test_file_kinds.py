""".cl, .program_test and .bin files, and -config."""

import pytest

import driver
from documents import BROKEN_KERNEL, KERNELS, STORE_KERNEL, cl_file, failing, header, passing
from harness import faults

HEADER = header(passing(), failing())
VERDICTS = {"good": "pass", "bad": "fail"}


@pytest.fixture
def binary():
    return driver.program_binary(STORE_KERNEL)


@pytest.mark.parametrize("source, result", [(KERNELS, "pass"), (BROKEN_KERNEL, "fail")],
                         ids=["builds", "does not build"])
@pytest.mark.parametrize("name, start", [
    ("bare.cl", ""),
    ("header.cl", "/*!\n[config]\nname: build only\n!*/\n"),
    ("section.program_test", "[config]\n[program source]\n"),
], ids=["no header", "header", "section"])
def test_file_without_tests_is_a_build_test(tester, name, start, source, result):
    outcome = tester.run(start + source, name=name)
    assert (outcome.result, outcome.subtests) == (result, {})


def test_header_may_follow_the_code(tester):
    assert tester.run(f"{KERNELS}/*!\n{HEADER}!*/").subtests == VERDICTS


def test_driver_gets_the_whole_file(tester):
    outcome = tester.run(cl_file(passing("IN_THE_HEADER")),
                         env=faults("clEnqueueNDRangeKernel drop source=IN_THE_HEADER"))
    assert outcome.subtests == {"IN_THE_HEADER": "fail"}


def test_source_section_is_not_read_as_header(tester):
    source = KERNELS.replace("out[0] = value", "out[0] = \\\nVALUE")
    text = f"{HEADER}\n[program source]\n#define VALUE value\n{source}"
    assert tester.run(text, name="case.program_test").subtests == VERDICTS


def test_source_file_is_relative_to_the_test(tester):
    tester.write("suite/code/kernels.cl", KERNELS)
    tester.write("code/kernels.cl", BROKEN_KERNEL)
    text = header(passing(), failing(), config="program_source_file: code/kernels.cl")
    assert tester.run(text, name="suite/case.program_test").subtests == VERDICTS


def test_binary_file_is_relative_to_the_test(tester, binary):
    tester.write("suite/kernels.bin", binary)
    text = header(passing(), failing(), config="program_binary_file: kernels.bin")
    assert tester.run(text, name="suite/case.program_test").subtests == VERDICTS


def test_binary_section(tester, binary):
    content = f"{HEADER}\n[program binary]\n".encode() + binary
    assert tester.run(content, name="case.program_test").subtests == VERDICTS


def test_config_gives_the_header_of_a_source(tester):
    config = tester.write("header.program_test", HEADER)
    assert tester.run(KERNELS, "-config", config).subtests == VERDICTS


def test_config_replaces_the_header_of_a_source(tester):
    config = tester.write("header.program_test", HEADER)
    assert tester.run(cl_file(passing("own")), "-config", config).subtests == VERDICTS


def test_config_gives_the_header_of_a_binary(tester, binary):
    config = tester.write("header.program_test", HEADER)
    assert tester.run(binary, "-config", config, name="case.bin").subtests == VERDICTS


def test_binary_alone_is_a_build_test(tester, binary):
    outcome = tester.run(binary, name="case.bin")
    assert (outcome.result, outcome.subtests) == ("pass", {})


def test_binary_that_the_driver_rejects_fails(tester):
    outcome = tester.run(b"these bytes are no program", name="case.bin")
    assert outcome.result == "fail"
    assert "CL_INVALID_BINARY" in outcome.stdout


def test_missing_config_is_refused(tester):
    tester.run(KERNELS, "-config", "absent.program_test").assert_refused("absent.program_test")


def test_error_in_a_config_names_that_file(tester):
    config = tester.write("header.program_test", "[config]\ncolour: red\n")
    tester.run(KERNELS, "-config", config).assert_refused("header.program_test:2:")


def test_two_programs_are_refused(tester):
    tester.write("kernels.cl", KERNELS)
    text = f"[config]\nprogram_source_file: kernels.cl\n[program source]\n{KERNELS}"
    tester.run(text, name="case.program_test").assert_refused("case.program_test:")
