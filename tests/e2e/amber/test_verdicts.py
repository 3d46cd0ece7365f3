"""What passes, fails and is skipped."""

import pytest

from amber.scripts import HEAD, RUN, pipeline, run, script, statuses
from documents import line_of
from harness import faults

GLSL = "SHADER compute other GLSL\nvoid main() {}\nEND"
LOOP = ["REPEAT 4", RUN, "EXPECT b IDX 0 LT 13", "EXPECT b IDX 4 GT 20", "EXPECT b IDX 4 NE 24",
        "END"]


def test_a_failure_points_at_its_line_and_later_expects_go_on(tester):
    lines = [RUN, "EXPECT b IDX 0 EQ 11 22", RUN, "EXPECT b IDX 0 EQ 12 22"]
    outcome = run(tester, *lines)
    assert outcome.subtests == {"b IDX 0 EQ": "fail", "b IDX 0 EQ (2)": "pass"}
    assert f"case.amber:{line_of(script(*lines), '11 22')}:1: error: buffer 'b'" in outcome.stdout


def test_a_chosen_subtest_sees_every_command_before_it(tester):
    outcome = run(tester, *LOOP, RUN, "EXPECT b IDX 0 EQ 15", flags=["--subtest", "EQ"])
    assert outcome.subtests == {"b IDX 0 EQ": "pass"}


def test_the_expects_of_a_loop_share_one_run_of_it(tester):
    outcome = run(tester, *LOOP, "EXPECT b IDX 0 EQ 14",
                  env=faults("clEnqueueNDRangeKernel log=launches"))
    assert statuses(outcome) == ["fail", "pass", "fail", "pass"]
    reasons = [subtest["reason"] for subtest in outcome.device_run["subtests"]]
    assert "in repeat 3" in reasons[0] and "in repeat 4" in reasons[2]
    assert len((tester.folder / "launches").read_text().splitlines()) == 4


def test_a_launch_that_fails_fails_every_expect_after_it(tester):
    outcome = run(tester, RUN, "EXPECT b IDX 0 GT 0", RUN, "EXPECT b IDX 0 GT 0", RUN,
                  env=faults("clEnqueueNDRangeKernel error=-5 nth=2"))
    assert statuses(outcome) == ["pass", "fail", "fail"]


def test_a_write_past_the_end_fails_without_any_expect(tester):
    outcome = run(tester, "RUN p 3 1 1")
    assert outcome.subtests == {"runs to the end": "fail"} and "past the end" in outcome.stdout


def test_one_bad_read_fails_eq_buffer(tester):
    outcome = run(tester, "BUFFER c DATA_TYPE int32 DATA 10 20 END", "EXPECT b EQ_BUFFER c",
                  env=faults("clEnqueueReadBuffer corrupt nth=1"))
    assert statuses(outcome) == ["fail"]


def test_comparisons_at_their_edges(tester):
    cases = {
        "f IDX 0 EQ nan": "pass", "f IDX 0 NE nan": "fail", "f IDX 0 LE 1.0": "fail",
        "f IDX 0 GE 1.0": "fail", "f IDX 4 GT nan": "fail", "f IDX 4 EQ 1.0000001": "fail",
        "f IDX 0 TOLERANCE 1.0e30 EQ 0.0": "fail", "f IDX 4 TOLERANCE 0.5 EQ 1.5": "pass",
        "f IDX 4 TOLERANCE 0.49 EQ 1.5": "fail", "f IDX 4 TOLERANCE 50% EQ 2": "pass",
        "f IDX 4 TOLERANCE 50% EQ 0.5": "fail", "f EQ_BUFFER other_nan": "fail",
        "f RMSE_BUFFER near TOLERANCE 1": "pass", "f RMSE_BUFFER near TOLERANCE 0.5": "fail",
        "u IDX 0 GT 1": "pass", "u IDX 0 TOLERANCE 1 EQ 0": "fail", "b IDX 0 NE 9 20": "fail",
        "u IDX 0 TOLERANCE 0,2 EQ -1 7": "pass", "u IDX 0 TOLERANCE 2, 0 EQ -1 7": "fail",
        "px IDX 0 0 SIZE 2 2 EQ_RGB 102 100 98 TOLERANCE 2": "pass",
        "px IDX 0 0 SIZE 2 2 EQ_RGB 103 100 100 TOLERANCE 2": "fail",
        "px IDX 1 1 SIZE 1 1 EQ_RGB 102 100 100 TOLERANCE 0.01": "pass",
        "px IDX 1 0 SIZE 1 2 EQ_RGB 103 100 100 TOLERANCE 0.01": "fail",
    }
    outcome = tester.run("\n".join([
        "#!amber", "BUFFER b DATA_TYPE int32 DATA 10 20 END",
        "BUFFER f DATA_TYPE float DATA nan 1.0 END", "BUFFER near DATA_TYPE float DATA nan 2.0 END",
        "BUFFER other_nan DATA_TYPE float DATA -nan 1.0 END",
        "BUFFER u DATA_TYPE vec2<uint32> DATA -1 5 END",
        "IMAGE px FORMAT B8G8R8A8_UNORM DIM_2D WIDTH 2 HEIGHT 2 FILL 100",
        *[f"EXPECT {case}" for case in cases]]), name="case.amber")
    assert dict(zip(cases, statuses(outcome))) == cases, outcome


@pytest.mark.parametrize("binding", [0, 1, 2])
def test_a_binding_may_count_unused_pointers_and_values(tester, binding):
    outcome = run(tester, pipeline("spare", "SET KERNEL ARG_NAME value AS int32 5",
                                   f"BIND BUFFER b AS storage DESCRIPTOR_SET 0 BINDING {binding}"),
                  "EXPECT b IDX 0 EQ 5")
    assert statuses(outcome) == ["pass"], outcome


def test_a_buffer_with_a_shape_can_be_a_pointer(tester):
    outcome = run(tester, "BUFFER c DATA_TYPE int32 WIDTH 2 HEIGHT 2 FILL 1",
                  pipeline("increment", "BIND BUFFER c KERNEL ARG_NUMBER 0"),
                  "EXPECT c IDX 0 EQ 2 1")
    assert statuses(outcome) == ["pass"], outcome


def test_a_pipeline_sees_its_buffer_grow(tester):
    outcome = run(tester, RUN, "BUFFER c DATA_TYPE int32 DATA 1 2 3 END", "COPY c TO b",
                  "RUN p 3 1 1", "EXPECT b IDX 0 EQ 2 3 4")
    assert statuses(outcome) == ["pass"], outcome


def test_a_shader_that_no_pipeline_attaches_may_be_in_any_language(tester):
    assert statuses(run(tester, GLSL, RUN, "EXPECT b IDX 0 EQ 11")) == ["pass"]


@pytest.mark.parametrize("text, words", [
    (pipeline("pairs SPECIALIZE 0 AS uint32 4"), "the kernel requires 2 x 1 x 1"),
    (pipeline("increment", "BIND BUFFER b KERNEL ARG_NAME date"), "did you mean 'data'?"),
    (pipeline("increment", "BIND BUFFER b DESCRIPTOR_SET 0 BINDING 1"), "there is no binding 1"),
    (pipeline("add", "BIND BUFFER b KERNEL ARG_NAME data"), "argument 1 is not set"),
    (pipeline("increment", "SET KERNEL ARG_NUMBER 0 AS int64 1"), "takes a buffer"),
    (pipeline("missing"), "no kernel 'missing'"),
])
def test_a_pipeline_that_does_not_fit_its_kernel_fails(tester, text, words):
    outcome = run(tester, text)
    assert outcome.result == "fail" and words in outcome.stdout + outcome.stderr, outcome


@pytest.mark.parametrize("lines, words", [
    ([GLSL, "PIPELINE compute q", "ATTACH other", "END"], "another shader language, GLSL"),
    (["PIPELINE graphics q", "END"], "a graphics pipeline"),
    (["DEVICE_EXTENSION cl_nobody_has_this"], "cl_nobody_has_this"),
    ([pipeline("increment", "BIND BUFFER b DESCRIPTOR_SET 0 BINDING 0 DESCRIPTOR_OFFSET 4")],
     "binds from offset 4"),
])
def test_a_skip_says_why(tester, lines, words):
    outcome = run(tester, *lines, "EXPECT b IDX 0 EQ 0")
    assert outcome.result == "skip" and words in outcome.device_run["reason"], outcome


def test_a_build_log_has_the_lines_of_the_script(tester):
    text = HEAD.replace("other[0] +", "undeclared +")
    outcome = tester.run(text, name="case.amber")
    assert outcome.result == "fail"
    assert f"case.amber:{line_of(text, 'undeclared')}:" in outcome.stdout, outcome
