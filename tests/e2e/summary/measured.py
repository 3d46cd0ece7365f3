"""Writes runs whose subtests have records of accuracy, with errors that a test chooses."""

import json

BANDS = 48
UNBOUNDED = 1e300
WORST = {"index": 7, "input": "1.5 (0x3fc00000)", "expected": "0.997494986604",
         "expected_hex": "0x3f7f5bd5", "actual": "0.9974951", "actual_hex": "0x3f7f5bd7"}
BUILD_ERROR = "the program did not build"


def accuracy(function, type_, error, limit=4, peak=36, **members):
    """The error is in the band `peak`, by default from 1 to 2, and a quarter of it in the rest."""
    bands = [error if band == peak else min(error, 4) / 4 for band in range(BANDS)]
    return {"argument": "argument 0", "function": function, "type": type_, "operands": type_,
            "unit": "ulp", "limit": limit, "correctly_rounded": False, "inputs": 4096, "wrong": 0,
            "error": error, "worst": WORST, "bands": bands if error else [], **members}


def measured(*arguments, name=None, **members):
    """A subtest with one record, which fails if that has wrong results."""
    record = accuracy(*arguments, **members)
    subtest = {"name": name or f"{record['function']} {record['type']}", "status": "pass",
               "ran": True, "times": {"reference": 0.25}, "accuracy": [record]}
    if not record["wrong"]:
        return subtest
    difference = {**WORST, "ulp": record["error"]}
    return {**subtest, "status": "fail", "reason": "wrong values", "mismatches": [{
        "argument": "argument 0", "type": record["type"], "elements": record["inputs"],
        "differing": record["wrong"], "first": [difference], "worst": difference}]}


def file_result(subtests, **members):
    failed = any(subtest["status"] == "fail" for subtest in subtests)
    return {"status": "fail" if failed else "pass", "subtests": subtests,
            "times": {"reference": 0.25 * len(subtests)}, **members}


def matrix(count, failing):
    """A file with a build for each subtest. Each log is different."""
    builds = [{"options": f"-DN={n}", "built": n not in failing, "log": f"error: in build {n}."}
              for n in range(count)]
    return file_result([
        {"name": f"case {n}", "status": "pass", "ran": True} if build["built"] else
        {"name": f"case {n}", "status": "fail", "ran": True, "reason": BUILD_ERROR,
         "errors": [{"message": BUILD_ERROR}], "output": build["log"]}
        for n, build in enumerate(builds)], builds=builds)


def write_run(folder, name, files, flakes=(), expected=(), **info):
    """`files` has what file_result() returns, by name. A baseline has those in `expected`."""
    def record(test, result):
        surprises = [{"subtest": subtest["name"], "status": subtest["status"]}
                     for subtest in result["subtests"]
                     if subtest["status"] in ("fail", "crash") and test not in expected]
        return {"entry": {"name": test, "directory": "/suite", "file": f"{test}.cl"},
                "verdict": {"result": result}, "attempts": 1, "unexpected": surprises,
                "flake": test in flakes,
                "other_attempts": [{"result": {"status": "crash"}}] * (test in flakes)}

    (folder / name).mkdir(parents=True)
    (folder / name / "results.json").write_text(json.dumps({
        "shoat_format_version": 1,
        "tests": {test: {"shoat": record(test, files[test])} for test in sorted(files)},
        "shoat": {"name": name, "shoat_version": "1", "tester": "cl-program-tester",
                  "device": {"platform": "Made up"}, "test_count": len(files), "finished": True,
                  **info}}))
    return name
