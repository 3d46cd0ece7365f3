"""The script steps of the pipelines in examples/ci, and their lint."""

import os
import re
import shutil
from pathlib import Path

import pytest

import harness
from documents import cl_file, failing, passing
from nightly.farm import junit_problems
from nightly.pipelines import EXAMPLES, GitHub, GitLab
from run.probes import NO_DRIVER
from suite import Results

LINTERS = Path(os.environ.get("SHOAT_LINTERS_DIR", harness.REPOSITORY / "build/linters"))
SHARDS_PASS = {f"shard-{index}": 0 for index in (1, 2, 3, 4)}


@pytest.fixture(params=[GitLab, GitHub])
def play(request, suite):
    def play(baseline="c,Fail\nc@bad,Fail\n", shard_env={}):
        for name in "abcde":
            suite.write(f"repository/tests/{name}.cl",
                        cl_file(failing() if name == "c" else passing()))
        suite.write("repository/ci/fails.txt", baseline)
        return request.param(suite.folder, shard_env)
    return play


def assert_reported(pipeline, problems):
    assert Results(pipeline.report / "results").statuses == {
        "a": "pass", "b": "pass", "c": "fail", "d": "pass", "e": "pass"}
    assert junit_problems(pipeline.junit) == {"0123abcd": problems}
    assert (pipeline.report / "report/index.html").exists()


def test_all_as_expected(play):
    pipeline = play()
    assert pipeline.codes == SHARDS_PASS | {"merge": 0}, pipeline.logs
    assert_reported(pipeline, [])


def test_an_unexpected_result_fails_the_merge_which_keeps_its_report(play):
    pipeline = play(baseline="")
    assert pipeline.codes == SHARDS_PASS | {"merge": 1}, pipeline.logs
    assert_reported(pipeline, ["c"])


def test_a_missing_shard_fails_the_merge_and_the_others_are_kept(play):
    pipeline = play(shard_env={"shard-2": NO_DRIVER})
    assert pipeline.codes == SHARDS_PASS | {"shard-2": 1, "merge": 2}, pipeline.logs
    assert re.search("'shards/2' holds no|missing: 2/4", pipeline.logs["merge"]), pipeline.logs
    assert len(list(pipeline.artifacts.rglob("results.json"))) == 3


@pytest.mark.skipif(not (LINTERS / "bin/actionlint").exists(),
                    reason="the linters are not installed; scripts/lint-pipelines installs them")
@pytest.mark.parametrize("file, right, wrong, complaint", [
    (GitLab.FILE, "  parallel: 4", "  parallel: 4\n  parallel: 5", "key-duplicates"),
    (GitLab.FILE, "  when: always\n  script", "  when: allways\n  script", "allways"),
    (GitLab.FILE, '"$SUITE"', "$SUITE", "SC2086"),
    (GitHub.FILE, "needs: shard", "needs: shards", "does not exist in this workflow"),
    (GitHub.FILE, '"$SUITE"', "$SUITE", "SC2086")])
def test_a_broken_pipeline_fails_the_lint(tmp_path, file, right, wrong, complaint):
    folder = shutil.copytree(EXAMPLES, tmp_path / "ci")
    (folder / file).write_text((folder / file).read_text().replace(right, wrong))
    process = harness.run(harness.REPOSITORY / "scripts/lint-pipelines", folder)
    assert process.returncode == 1 and complaint in process.stdout.decode(), process
