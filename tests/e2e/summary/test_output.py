"""Users' text stays text, their files stay, and a report that is not written is no success."""

import os
import re

import pytest

from run.probes import result, write_profile
from summary.reports import STORED, Console, JUnit, agreed_counts, csv_rows, page_data
from summary.reports import piglit_test, write_piglit_run

RUN = STORED / "results.json"
AWKWARD = ['a,"b";c', "line\nbreak\r", "<b>&amp;]]></script><!--", "\x1b[2j", "ä€😀", "a\tb"]


@pytest.fixture
def awkward_run(suite):
    return write_piglit_run(suite, "odd", {
        "t": piglit_test("fail", dict.fromkeys(AWKWARD, "fail"), out="".join(AWKWARD))})


def test_names_come_back_from_every_format(suite, awkward_run):
    assert [row["subtest"] for row in csv_rows(suite, awkward_run)] == ["", *AWKWARD]
    assert page_data(suite, awkward_run)["table"]["names"] == ["t", *AWKWARD]
    assert AWKWARD[2] not in (suite.folder / "report/index.html").read_text()
    cases = JUnit(suite, awkward_run).cases
    assert list(cases) == [("t", name.replace("\x1b", "\ufffd")) for name in AWKWARD]
    assert AWKWARD[2] in cases["t", AWKWARD[0]].log


def test_a_name_cannot_steer_the_terminal(suite, awkward_run):
    console = Console(suite, awkward_run)
    assert len(console.lines) == len(AWKWARD)
    assert not re.search("[\x00-\x09\x0b-\x1f]", console.text)


@pytest.mark.parametrize("name, cell", [
    *[(name, "'" + name) for name in ["=1+1", "+1", "-1", "@sum(a1)", " =1", "\t1", '=a("b")']],
    ("\0=1", "\ufffd=1"), ("a=1", "a=1")])
def test_a_spreadsheet_computes_no_name(suite, name, cell):
    run = write_piglit_run(suite, "run", {name: piglit_test("pass", {name: "pass"})})
    row = csv_rows(suite, run)[1]
    assert (row["test"], row["subtest"]) == (cell, cell)


def test_every_byte_that_a_program_prints(suite):
    noise = suite.folder / suite.write(
        "noise", bytes(range(256)) + b"\xef\xbf\xbe\xef\xbf\xbf\xed\xa0\x80\xc0\x80 the end\n")
    profile = write_profile(suite, scripts={"noisy": f"cat '{noise}'\n{result('fail')}"})
    suite.run(paths=[profile]).expect(1)
    (case,) = JUnit(suite, "out").cases.values()
    assert "ABCDEFG" in case.log and "the end" in case.log
    assert agreed_counts(suite, "out") == {"fail": 1}


def test_a_pass_does_not_hide_a_failure_of_the_same_name(suite):
    run = write_piglit_run(suite, "run", {"twin": "fail", "TWIN": "pass"})
    assert Console(suite, run).results == {"twin": "fail", "TWIN (2)": "pass"}


@pytest.mark.parametrize("report", ["console", "junit", "csv"])
def test_a_full_disk_and_a_closed_pipe(suite, report):
    with open("/dev/full", "wb") as full:
        suite.shoat("summary", report, RUN, stdout=full).assert_refused("No space left")
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed:
        assert suite.shoat("summary", report, RUN, stdout=closed).code not in (0, 1)


def test_a_report_replaces_only_an_earlier_report(suite, awkward_run):
    suite.write("report/notes.txt", "mine")
    assert page_data(suite, awkward_run) != page_data(suite, RUN)
    assert sorted(os.listdir(suite.folder / "report")) == ["index.html", "notes.txt"]

    suite.write("site/index.html", "mine")
    suite.write("nested/index.html/notes.txt", "mine")
    for folder, target in ("latest", "../report/index.html"), ("dangling", "nowhere"):
        (suite.folder / folder).mkdir()
        (suite.folder / folder / "index.html").symlink_to(target)
    for folder in "site", "nested", "latest", "dangling", "report/notes.txt":
        suite.shoat("summary", "html", folder, RUN).assert_refused(folder)
    for kept in "site/index.html", "nested/index.html/notes.txt", "report/notes.txt":
        assert (suite.folder / kept).read_text() == "mine"
    assert (suite.folder / "latest/index.html").is_symlink()


def test_a_forgotten_out_dir_does_not_swallow_the_oldest_run(suite):
    old = write_piglit_run(suite, "old", {"a": "pass"})
    new = write_piglit_run(suite, "new", {"a": "fail"})
    suite.shoat("summary", "html", old, new).assert_refused("old", "OUT_DIR")
    assert os.listdir(suite.folder / old) == ["results.json"]
    for runs in [old, "./new/"], ["new/results.json"]:
        ended = suite.shoat("summary", "html", new, *runs).expect(0)
        assert ended.stdout == f"Report: {suite.folder}/new/index.html\n"
