"""shoat publish."""

import pytest

from documents import passing
from harness import faults
from summary.measured import file_result, measured, write_run
from summary.sites import HOSTILE, Site, without_code, write_nights


def test_five_nights_of_a_real_driver(suite):
    suite.add_passing("breaks", "flaky", "fine")
    runs, sites = [], []
    for night, code in enumerate([0, 0, 1, 1, 0], 1):
        rules = ["clEnqueueReadBuffer corrupt source=<breaks>"] * (night in (3, 4))
        rules += [f"clBuildProgram abort source=<flaky> once={suite.folder}/{night}"] * (night == 2)
        runs.append(f"runs/{night}")
        suite.run("--name", f"n{night}", "--revision", f"r{night}", output=runs[-1],
                  env=faults(*rules)).expect(code)
        sites.append(Site(suite, code, night=f"n{night}", pocl=runs))

    assert [list(site.sections) for site in sites] == [
        [], ["Flaky tests"], ["Regressions", "Flaky tests"],
        ["Still not as expected", "Flaky tests"], ["Fixes", "Flaky tests"]]
    for site, title in (sites[2], "Regressions"), (sites[3], "Still not as expected"):
        assert "`breaks`" in site.sections[title]
        assert list(site.red_cases("pocl")) == ["pocl.breaks"]
        assert "First bad: `n3` at `r3`. Last good: `n2` at `r2`" in site.sections[title]
    assert sites[2].lines == ["pocl: regressed: 1 regression in n3 against n2"]
    assert sites[4].digest.startswith("# Shoat night `n5`: 1 driver clean\n")
    assert "`flaky`: in 1 of 5 runs" in sites[4].digest and sites[4].red_cases("pocl") == {}

    # A run without a column is only skimmed, which must find the same in it.
    whole = sites[4].data("pocl")["summary"]["timeline"]
    longer = Site(suite, 0, pocl=runs + runs[-1:] * 14)
    assert longer.data("pocl")["summary"]["timeline"][:5] == whole
    assert "`flaky`: in 1 of 19 runs" in longer.digest


@pytest.mark.parametrize("nights, message", [
    ("pp", None), ("FF", None), ("p~", None), ("fp", None), ("ff", "fail"), ("f", "fail"),
    ("F~F", None), ("p~f", "regression"), ("pF", "regression"), ("sF", "new problem"),
    ("ps", "lost coverage"), ("p-", "lost coverage")])
def test_junit_is_red_when_the_exit_code_is(suite, nights, message):
    runs = write_nights(suite.folder, "d", {"a": nights, "b": "p" * len(nights)})
    red = Site(suite, 1 if message else 0, d=runs).red_cases("d")
    assert list(red) == ["d.a"] * bool(message) and all(m.startswith(message) for m in red.values())


def test_a_pass_against_the_baseline_is_explained(suite):
    suite.add("a", passing())
    suite.run("--baseline", suite.write("fails.txt", "a,Fail\n")).expect(1)
    site = Site(suite, 1, d=["out"])
    assert site.sections == {"No problem, but the baseline expects otherwise": "- `a`: pass"}


def test_a_broken_driver_leaves_the_others(suite):
    good, bad = (write_nights(suite.folder, name, {"a": nights})
                 for name, nights in [("good", "pp"), ("bad", "pf")])
    site = Site(suite, 2, "--broken", f"old=it = failed\nlog ```\n{HOSTILE}", "--broken", "new=",
                good=good, old=bad, bad=bad, new=[], none=[])
    assert site.lines == [
        "good: clean: No regressions in n2 against n1", "old: broken: it = failed",
        "bad: regressed: 1 regression in n2 against n1", "new: broken: no reason was given",
        "none: broken: it has no run"]
    assert site.digest.startswith("# Shoat night `tonight`: 3 drivers broken, 1 regressed, 1 clean")
    assert "@all" in site.digest and not set(without_code(site.digest)) & set("@<[|`*")
    assert site.red_cases("old") == {"old.shoat": "it = failed"}
    assert [site.suites["old"].get(name) for name in ("tests", "errors")] == ["1", "1"]
    assert "<img src=x" in "".join(site.suites["old"].itertext())
    assert [run["name"] for run in site.data()["summary"]["runs"]] == ["good", "bad"]


def test_history_reaches_past_the_columns(suite):
    runs = write_nights(suite.folder, "d", {"a": "ppp" + "f" * 27, "b": "~" * 3 + "p" * 27,
                                            "long gone": "p" + "-" * 29})
    site = Site(suite, 1, d=runs)
    assert "First bad: `n4` at `r4`. Last good: `n3` at `r3`" in site.digest
    assert "`b`: in 3 of 30 runs" in site.digest
    data = site.data("d")
    assert [len(data["summary"][name]) for name in ("runs", "timeline")] == [14, 30]
    assert "long gone" not in data["table"]["names"]


def test_no_driver_is_a_change_of_another(suite):
    runs = {name: [write_run(suite.folder, name, {"t": file_result(
        [measured("sin", "float", error), measured("cos", "float", 1, wrong=wrong)])})]
        for name, error, wrong in [("a", 1, 0), ("b", 3, 1)]}
    data = Site(suite, 1, **runs).data()
    assert [set(column["change"]) for column in data["table"]["columns"]] == [{"0"}, {"0"}]
    assert [one["outputs"][0]["standings"] for one in data["accuracy"]["functions"]] == ["11", "13"]


DAMAGE = {"cut short": lambda text: text[:len(text) // 2],
          "newer": lambda text: text.replace('_version": 1', '_version": 99'),
          "unknown status": lambda text: text.replace('"pass"', '"great"'),
          "unfinished": lambda text: text.replace('"finished": true', '"finished": false'),
          "nothing ran": lambda text: text.replace('"pass"', '"skip"')}


@pytest.mark.parametrize("damage", DAMAGE)
def test_unusable_runs(suite, damage):
    runs = write_nights(suite.folder, "d", {"a": "p" * 19 + "f"})
    for index in 1, 18:
        path = suite.folder / runs[index] / "results.json"
        path.write_text(DAMAGE[damage](path.read_text()))
    (suite.folder / "loop").mkdir()
    (suite.folder / "loop/results.json").symlink_to("results.json")
    site = Site(suite, 1, d=["missing", "loop", *runs])
    assert site.lines == ["d: regressed: 1 regression in n20 against n18"]
    left_out = site.data("d")["summary"]["site"]["driver"]["left_out"]
    assert [run["path"] for run in left_out] == ["d/n19", "d/n2", "loop", "missing"]
    assert site.sections["Runs left out"].count("\n") == 3

    site = Site(suite, 2, d=runs[2:19])
    assert site.lines[0].startswith("d: broken: tonight's run") and site.sections == {}


@pytest.mark.parametrize("name", ["index.html", "junit.xml", "digest.md", "drivers/d.html"])
def test_only_its_own_files_are_replaced(suite, name):
    runs = write_nights(suite.folder, "d", {"a": "p"})
    theirs = suite.folder / suite.write(f"site/{name}", "theirs")
    suite.shoat("publish", "site", "--night", "n", "--driver", "d", *runs).assert_refused(name)
    assert [path for path in (suite.folder / "site").rglob("*") if path.is_file()] == [theirs]

    theirs = theirs.rename(theirs.with_name("other.html"))
    Site(suite, 0, d=runs, night="`")
    assert "`second`" in Site(suite, 0, d=runs, night="second").digest
    assert theirs.read_text() == "theirs"
    assert sum(path.is_file() for path in (suite.folder / "site").rglob("*")) == 5


def test_the_page_of_a_removed_driver_goes_but_a_copy_stays(suite):
    runs = write_nights(suite.folder, "d", {"a": "p"})
    site = Site(suite, 0, **{"kept.1": runs, "gone": runs})
    site.page("copy").write_bytes(site.page("gone").read_bytes())
    Site(suite, 0, **{"kept.1": runs})
    assert set(site.page("gone").parent.iterdir()) == {site.page("kept.1"), site.page("copy")}


@pytest.mark.parametrize("words, message", [
    (["--driver", "../up"], "name of a driver"), (["--driver", ".hidden"], "name of a driver"),
    (["--driver", "a\n"], "name of a driver"), (["--driver", ""], "driver"),
    (["--driver", "a", "--driver", "a"], "twice"), ([], "--driver"),
    (["--driver", "a", "--broken", "b=why"], "'b'"),
    (["--driver", "a", "--broken", "a"], "DRIVER=REASON")])
def test_bad_usage(suite, words, message):
    suite.shoat("publish", "site", "--night", "n", *words).assert_refused(message)
    assert not (suite.folder / "site").exists()
