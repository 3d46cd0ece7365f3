"""The shipped tests can fail, cover what Piglit's generated ones do, and are up to date.

Of the built-ins, only a few are run unless SHOAT_WHOLE_SUITE is set.
"""

import os
import re
from pathlib import Path

import pytest

import harness
from harness import faults

TESTS = harness.REPOSITORY / "tests"
GENERATED = next(Path("/usr/lib").glob("*/piglit/generated_tests/cl"), None)
IS_WHOLE = bool(os.environ.get("SHOAT_WHOLE_SUITE"))
SOME_BUILTINS = "^cl@builtin@(maths@half-root|geometric@dot|memory@vload-half)$"

# What these check comes before clEnqueueNDRangeKernel.
REFUSED_EARLY = {("cl@program@execute@launches@errors", "an argument of the wrong size"),
                 ("cl@program@execute@launches@errors", "a function that is not a kernel")}
# These check what is printed, or an error, and no memory.
WITHOUT_OUTPUT = REFUSED_EARLY | {("cl@program@execute@builtins@printf", name) for name in (
    "integers, in the order of the calls", "floats", "vectors",
    "a string and a float without a newline")}


def run_with(suite, rules, *patterns):
    """By file and name, the results of the subtests that ran. None gets a second attempt."""
    flags = ["--overwrite", "--flakes", suite.write("all.txt", "."),
             "--skips", TESTS / "baselines/pocl-3.1-skips.txt"]
    flags += [word for pattern in patterns for word in ("-t", pattern)]
    tests = suite.run(*flags, paths=[TESTS], jobs=2, env=faults(*rules)).expect(0).results.tests
    return {(file, subtest["name"]): subtest for file, test in tests.items()
            for subtest in test.piglit["shoat"]["verdict"]["result"].get("subtests", [])}


def test_every_subtest_that_launches_fails_when_launches_are_dropped(suite):
    results = run_with(suite, ["clEnqueueNDRangeKernel drop"], "^cl@program@execute@",
                       SOME_BUILTINS)
    statuses = {subtest: result["status"] for subtest, result in results.items()}
    assert {subtest for subtest, status in statuses.items() if status == "pass"} == REFUSED_EARLY
    assert set(statuses.values()) <= {"pass", "fail", "skip"}


def complementing(byte):
    return [f"clEnqueueRead{kind} complement={byte}" for kind in ("Buffer", "Image")]


def misses_it(result):
    """The layer also spoils guard areas, so only a mismatch shows that the element was seen."""
    is_overrun = "past the end" in result.get("reason", "")
    return not result.get("mismatches") and (result["status"] == "pass" or is_overrun)


def test_every_execution_test_fails_when_one_element_of_an_output_is_corrupted(suite):
    patterns = ["^cl@(builtin|program@execute)@"] if IS_WHOLE else [SOME_BUILTINS]
    missed, ran, caught = None, set(), set()

    # The layer knows no types. A byte may be padding, lie within a tolerance or be undefined, so
    # those that miss it get another: the top byte of each size, then some further on.
    for byte in 0, 3, 7, 1, 15, 31, 63:
        results = run_with(suite, complementing(byte), *patterns)
        now = {subtest for subtest, result in results.items() if misses_it(result)}
        ran |= {subtest for subtest, result in results.items() if result["status"] != "skip"}
        caught |= {subtest for subtest, result in results.items() if "mismatches" in result}
        missed = (now if missed is None else missed & now) - WITHOUT_OUTPUT
        patterns = [f"^{re.escape(file)}$" for file in {file for file, _ in missed}]
        if not patterns:
            break
    assert missed == set()
    # The rest did not build or crashed, which must not be most.
    assert len(caught) > 0.9 * len(ran)


def subtest_pattern(generated):
    """What our subtest is called, for one of Piglit's generated files."""
    words = generated.name.split(".")[0].split("-")
    if words[0] == "builtin" and words[1].startswith("shuffle"):
        return f"{words[1]} {words[2]}16 {words[3]}16"
    if words[0] == "builtin":
        return f"{words[2]} {words[1]}16( |$)"
    function, scalar, space = words
    if "_half" in function:
        return f"{function}16 ({scalar} )?{space}"
    return f"{function}(16)? {scalar} {space}"


@pytest.mark.skipif(not GENERATED, reason="Piglit is not installed")
def test_the_built_ins_of_piglits_generated_tests_are_covered_in_a_fifth_of_the_bytes(suite):
    results = run_with(suite, ["clBuildProgram error=-11"], "^cl@builtin@")
    names = "\n".join(name for _, name in results)
    files = [path for path in GENERATED.rglob("*") if path.suffix in (".cl", ".program_test")]
    assert len(files) > 400
    assert [path.name for path in files
            if not re.search("^" + subtest_pattern(path), names, re.MULTILINE)] == []

    def size_of(folder):
        return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())

    assert size_of(TESTS / "cl/builtin") < size_of(GENERATED) / 5


@harness.needs("spirv-as")
def test_the_spirv_binary_matches_its_assembly():
    assembly = TESTS / "cl/program/execute/spirv/constants.spvasm"
    assembled = harness.run("spirv-as", "--target-env", "spv1.0", assembly, "-o", "-").stdout
    assert assembled == assembly.with_suffix(".spv").read_bytes()


def test_every_amber_script_fails_when_one_element_of_an_output_is_corrupted(suite):
    """Each EXPECT looks at its own part of a buffer, so this holds of scripts, not of subtests."""
    caught = set()
    # The lowest byte of a double lies within a tolerance.
    for byte in 0, 7:
        results = run_with(suite, complementing(byte), "^amber@")
        caught |= {file for (file, _), result in results.items() if "mismatches" in result}
    ran = {file for (file, _), result in results.items() if result["status"] != "skip"}
    assert len(ran) >= 10 and caught == ran
