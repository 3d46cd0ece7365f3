"""Records of accuracy, and files of many builds, in what is not the page."""

import json

from summary.measured import WORST, file_result, matrix, measured, write_run
from summary.reports import STORED, JUnit, csv_rows, page_data

MATH = file_result([measured("sin", "float", 1.5), measured("cos", "float", 5.25, wrong=1)])


def test_junit_has_the_input_of_a_wrong_value(suite):
    run = write_run(suite.folder, "run", {"math": MATH})
    log = JUnit(suite, run).cases["math", "cos float"].log
    assert f"5.25 ULP at [7], input {WORST['input']}" in log and log.count(WORST["input"]) == 2
    assert "input" not in JUnit(suite, STORED).cases["values", "wrong"].log


def test_a_subtest_has_the_time_of_its_reference(suite):
    slow = {**measured("tan", "float", 1), "times": {"reference": 2}}
    files = {"math": file_result([slow, *MATH["subtests"]], times={"reference": 2.5})}
    rows = csv_rows(suite, write_run(suite.folder, "run", files))
    assert [float(row["seconds"]) for row in rows if row["subtest"]] == [2, 0.25, 0.25]


def test_merge_keeps_what_was_measured(suite):
    shards = [write_run(suite.folder, name, {name: MATH}, shard={"index": index, "count": 2})
              for index, name in enumerate(["one", "two"], 1)]
    suite.shoat("merge", "-o", "whole", *shards).expect(1)
    tests = json.loads((suite.folder / "whole/results.json").read_text())["tests"]
    given, kept = MATH["subtests"][1], tests["two"]["shoat"]["verdict"]["result"]["subtests"][1]
    (record,) = kept["accuracy"]
    assert {**record, "worst": WORST} == given["accuracy"][0]
    assert WORST.items() <= record["worst"].items()
    assert kept["mismatches"][0]["first"][0]["input"] == WORST["input"]
    assert kept["times"] == given["times"]


def test_a_subtest_is_explained_by_its_own_build(suite):
    run = write_run(suite.folder, "run", {"matrix": matrix(300, range(100, 200))})
    log = JUnit(suite, run).cases["matrix", "case 150"].log
    assert "its build:\n  error: in build 150." in log and log.count("in build") == 1
    console = suite.shoat("merge", "-o", "whole", run).expect(1).stdout
    assert "in build 100." in console and console.count("in build") == 3


def test_page_has_no_data_for_accuracy_that_was_not_measured(suite):
    assert set(page_data(suite, STORED)) == {"summary", "table", "details-0"}
