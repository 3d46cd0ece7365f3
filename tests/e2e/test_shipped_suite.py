"""The shipped tests can fail, and their generated module is up to date."""

import harness
from harness import faults

SHIPPED = harness.REPOSITORY / "tests/cl"

# What these check comes before clEnqueueNDRangeKernel.
REFUSED_EARLY = {("program@execute@launches@errors", "an argument of the wrong size"),
                 ("program@execute@launches@errors", "a function that is not a kernel")}


def test_every_subtest_that_launches_fails_when_launches_are_dropped(suite):
    ended = suite.run(paths=[SHIPPED], jobs=2, env=faults("clEnqueueNDRangeKernel drop"))
    statuses = {(file, name): status for file, test in ended.expect(1).results.tests.items()
                for name, status in test.subtests.items() if file.startswith("program@execute@")}
    assert {subtest for subtest, status in statuses.items() if status == "pass"} == REFUSED_EARLY
    assert set(statuses.values()) <= {"pass", "fail", "skip"}


@harness.needs("spirv-as")
def test_the_spirv_binary_matches_its_assembly():
    assembly = SHIPPED / "program/execute/spirv/constants.spvasm"
    assembled = harness.run("spirv-as", "--target-env", "spv1.0", assembly, "-o", "-").stdout
    assert assembled == assembly.with_suffix(".spv").read_bytes()
