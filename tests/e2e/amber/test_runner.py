"""Scripts under `shoat run`, `shoat check` and the reports."""

from xml.etree import ElementTree

import pytest

from amber.scripts import RUN, script
from harness import faults

OPTIONS = "DERIVE_PIPELINE q FROM p\nCOMPILE_OPTIONS source\n-pod-ubo\nEND\nEND"


@pytest.fixture
def folder(suite):
    suite.write("tests/good.amber", script(OPTIONS, RUN, "EXPECT b IDX 0 EQ 11 21"))
    suite.write("tests/deep/bad.amber", script(RUN, "EXPECT b IDX 0 EQ 11", "EXPECT b IDX 4 EQ 9"))
    suite.write("tests/glsl.amber", "#!amber\nSHADER compute s GLSL\nEND\n")
    suite.write("tests/broken.amber", "#!amber\nBUFFER b DATA_TYPE int33\n")


def test_a_folder_and_its_reports(suite, folder):
    ended = suite.run().expect(1)
    assert ended.results.verdicts == {
        "good": ("pass", {"b idx 0 eq": "pass"}),
        "deep@bad": ("fail", {"b idx 0 eq": "pass", "b idx 4 eq": "fail"}),
        "glsl": ("skip", {}), "broken": ("fail", {})}
    assert "-pod-ubo" in ended.results["good"].out
    assert "deep@bad@b idx 4 eq,fail" in ended.results.failures.lower()

    for report in "console", "csv":
        assert "b idx 4 eq" in suite.shoat("summary", report, "out").stdout.lower()
    junit = ElementTree.fromstring(suite.shoat("summary", "junit", "out").stdout)
    assert any("b idx 4 eq" in case.get("name").lower() and case.find("failure") is not None
               for case in junit.iter("testcase"))
    suite.shoat("summary", "html", "page", "out").expect(0)
    assert (suite.folder / "page/index.html").exists()


def test_check_needs_no_driver_and_names_the_place(suite, folder):
    ended = suite.shoat("check", "tests", env={"OCL_ICD_VENDORS": "/nonexistent"}).expect(1)
    output = ended.stdout + ended.stderr
    assert "broken.amber:2:20: error: expected a type, found 'int33'" in output
    assert output.count("error:") == 1


def test_after_a_crash_the_next_expect_sees_the_whole_script(suite):
    suite.write("tests/a.amber", script(RUN, "EXPECT b IDX 0 EQ 11", RUN, "EXPECT b IDX 4 EQ 22",
                                        RUN, "EXPECT b IDX 0 EQ 13 23"))
    ended = suite.run(env=faults("clEnqueueReadBuffer segv nth=3")).expect(1)
    assert list(ended.results["a"].subtests.values()) == ["pass", "crash", "pass"]


def test_a_launch_that_hangs_is_not_waited_for_by_each_later_expect(suite):
    suite.write("tests/a.amber", script(RUN, "EXPECT b IDX 0 EQ 11", RUN, "EXPECT b IDX 4 EQ 22",
                                        "EXPECT b IDX 0 EQ 12"))
    suite.write("baseline", "a,Timeout\n")  # so that there is no second attempt
    env = faults("clEnqueueNDRangeKernel log=hangs nth=2", "clEnqueueNDRangeKernel hang nth=2")
    ended = suite.run("--timeout", 4, "--baseline", "baseline", env=env).expect(0)
    assert list(ended.results["a"].subtests.values()) == ["pass", "timeout", "timeout"]
    assert len((suite.folder / "hangs").read_text().splitlines()) == 1


def test_the_fence_timeout_ends_a_hang(tester):
    outcome = tester.run(script("SET ENGINE_DATA fence_timeout_ms 1", RUN), name="case.amber",
                         env=faults("clEnqueueNDRangeKernel hang"))
    assert outcome.result == "fail" and "timed out" in outcome.stdout
