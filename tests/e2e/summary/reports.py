"""Reads the summaries back, and writes results as Piglit does."""

import base64
import collections
import csv
import gzip
import io
import json
import re
from pathlib import Path
from xml.etree import ElementTree

STORED = Path(__file__).with_name("stored")

STATUSES = ["pass", "skip", "notrun", "warn", "dmesg-warn", "fail", "dmesg-fail", "timeout",
            "crash", "incomplete"]
CHANGES = {"regressions": "regression", "lost coverage": "lost coverage",
           "new problems": "new problem", "fixes": "fix"}

Case = collections.namedtuple("Case", "verdict message log seconds")


def piglit_test(status, subtests=None, **members):
    return {"__type__": "TestResult", "result": status, "command": "some-test --auto",
            "subtests": {"__type__": "Subtests", **(subtests or {})}, "out": "", "err": "",
            "returncode": 0, "time": {"__type__": "TimeAttribute", "start": 1, "end": 3}, **members}


def piglit_document(name, tests):
    """Each test is a status, or what piglit_test() returns."""
    return json.dumps({
        "__type__": "TestrunResult", "results_version": 10, "name": name, "options": {},
        "info": {"system": {}}, "time_elapsed": {"__type__": "TimeAttribute", "start": 1, "end": 9},
        "tests": {key: piglit_test(test) if isinstance(test, str) else test
                  for key, test in tests.items()}}, indent=4).encode()


def write_piglit_run(suite, name, tests):
    suite.write(f"{name}/results.json", piglit_document(name, tests))
    return name


def counts_in(text):
    """The table that ends a console summary, Piglit's or ours: a number for each run."""
    rows = re.findall(r"(?m)^ *([a-z -]+): +([\d ]+)$", text.rpartition("summary:\n")[2])
    return {label: [int(cell) for cell in cells.split()] for label, cells in rows}


class Console:
    def __init__(self, suite, *arguments):
        self.text = suite.shoat("summary", "console", *arguments).expect(0).stdout
        self.counts = counts_in(self.text)
        self.verdict = self.text.splitlines()[-1]
        self.lines = re.split(r"(?m)^(?:flakes|summary):$", self.text)[0].splitlines()
        self.results = dict(line.partition("  # ")[0].rsplit(": ", 1) for line in self.lines)

    def of_run(self, labels, run=-1):
        return {label: self.counts[label][run] for label in labels if self.counts[label][run]}


class JUnit:
    """The suite of the last run."""

    def __init__(self, suite, *runs):
        text = suite.shoat("summary", "junit", *runs).expect(0).stdout
        self.suites = ElementTree.fromstring(text.encode())
        last = self.suites[-1]
        self.cases = {}
        for case in last.iter("testcase"):
            verdict = next((child for child in case if child.tag != "system-out"), None)
            self.cases[case.get("classname"), case.get("name")] = Case(
                "passed" if verdict is None else verdict.tag,
                "" if verdict is None else verdict.get("message"),
                "".join(case.itertext()), float(case.get("time")))
        self.verdicts = {key: case.verdict for key, case in self.cases.items()}
        self.is_red = bool({"failure", "error"} & set(self.verdicts.values()))

        found = collections.Counter(self.verdicts.values())
        assert [int(last.get(name)) for name in ("tests", "failures", "errors", "skipped")] == [
            len(self.cases), found["failure"], found["error"], found["skipped"]]


def csv_rows(suite, *runs):
    text = suite.shoat("summary", "csv", *runs).expect(0).stdout
    text.encode()  # Raises unless it was UTF-8.
    return list(csv.DictReader(io.StringIO(text, newline=""), strict=True))


def data_in(path):
    """The JSON in an HTML report, by the id of its element."""
    page = path.read_text()
    return {name: json.loads(gzip.decompress(base64.b64decode(packed))) for name, packed in
            re.findall(r'<script type="application/gzip" id="([\w-]+)">([^<]*)<', page)}


def page_data(suite, *runs):
    suite.shoat("summary", "html", "report", *runs).expect(0)
    return data_in(suite.folder / "report/index.html")


def agreed_counts(suite, *runs):
    """The last run's statuses and changes that are not 0, which all formats must count alike."""
    console = Console(suite, *runs)
    statuses = console.of_run(STATUSES)
    changes = {CHANGES[label]: count
               for label, count in console.of_run(CHANGES if len(runs) > 1 else []).items()}

    page = page_data(suite, *runs)["summary"]
    last = page["runs"][-1]
    assert (page["verdict"]["text"], last["counts"]) == (console.verdict, statuses)
    assert {name: n for name, n in last["changes"].items() if name in CHANGES.values()} == changes

    rows = [row for row in csv_rows(suite, *runs) if row["run"] == last["name"]]
    assert collections.Counter(row["status"] for row in rows if row["counted"]) == statuses
    assert collections.Counter(
        row["change"] for row in rows if row["change"] in CHANGES.values()) == changes
    return {**statuses, **changes}
