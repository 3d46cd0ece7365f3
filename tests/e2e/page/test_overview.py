"""The first screen, the causes and the plots."""

import os
import re

import pytest

from documents import cl_file, failing, passing
from harness import faults
from page.browser import PHONE

RUSTICL = {"OCL_ICD_VENDORS": "rusticl.icd", "RUSTICL_ENABLE": "llvmpipe", "LP_CL": "1"}


def test_first_screen_says_what_broke(page, report):
    page.open(report)
    verdict = page.text(".verdict.bad h1")
    assert "regressions" in verdict and "night-2" in verdict and verdict in page.driver.title
    assert page.texts(".run-name") == ["night-2", "night-1"]
    assert "driver 2.0" in page.texts(".run")[0] and "driver 2.0" not in page.texts(".run")[1]
    assert sorted(page.texts("#regression .file")) == ["first", "paint", "second", "store", "third"]
    for card, file in ("lost-coverage", "removed"), ("flake", "flaky"), ("fix", "mended"):
        assert page.texts(f"#{card} .file") == [file]
        assert page.is_in_view(page.one(f"#{card} .file"))
    assert page.is_in_view(page.one("#regression .cause-text", "SIGSEGV"))


def test_run_against_itself_is_good(page, nights):
    page.open(nights.report("same", "night-1", "night-1"))
    assert page.all(".verdict.good")
    assert page.text("#regression .number") == "0"
    assert "mended" in page.texts("#problems .file")


def test_single_run_shows_its_problems(page, nights):
    page.open(nights.report("single", "night-2"))
    assert not page.all("#regression, #fix, select")
    assert "paint" in page.texts("#problems .file")
    page.click("#views a", "Plots")
    assert "no earlier run" in page.text("#grown")


def test_every_count_leads_to_as_many_matches(page, report):
    page.open(report)
    links = page.script(
        "return [...document.querySelectorAll('.counts a, #regression > h2 a, a.times')]"
        ".map((link) => [link.href, link.textContent])")
    assert len(links) > 6
    for url, text in links:
        page.driver.get(url)
        page.settle()
        assert page.text("#matches").split()[0] == re.search(r"\d+", text)[0], url


def test_flakes_of_both_runs_are_counted_as_listed(page, nights):
    (nights.folder / "flakes.txt").write_text("mended\n")
    nights.shoat("run", "suite", "-t", "mended|flaky", "--flakes", "flakes.txt", "-o", "unlucky",
                 env=faults("clEnqueueReadBuffer corrupt source=MENDED"))
    page.open(nights.report("flakes", "unlucky", "night-2"))
    assert page.texts("#flake .file") == ["flaky", "mended"]
    assert page.text("#flake .number") == "2"
    page.click("#views a", "Tests")
    assert page.text("[data-change=flake] .aside") == "2"
    assert "2 flakes" in page.one(".line.group", "math").get_property("textContent")


def test_new_failing_subtest_is_named_as_the_cause(page, nights, tmp_path):
    for name, subtests in ("before", [passing()]), ("after", [passing(), failing()]):
        (tmp_path / "grown.cl").write_text(cl_file(*subtests))
        nights.shoat("run", tmp_path / "grown.cl", "-o", tmp_path / name)
    page.open(nights.report("grown", tmp_path / "before", tmp_path / "after"))
    assert page.text("#regression .cause-text") == "a subtest has a new problem"
    assert page.text("#new-problem .subtest") == "bad"


def test_earlier_run_is_not_shown_under_the_verdict(page, report):
    page.open(report)
    page.click("option", "night-1")
    assert page.text("h1") == "An earlier run: night-1"
    assert "mended" in page.texts("#problems .file")


def test_closed_detail_stays_closed_on_the_way_to_the_newest_run(page, report):
    page.open(report, "#run=1&test=long")
    page.click("#close")
    page.click(".verdict a")
    assert page.state == {}


def test_failures_of_one_bug_read_as_one(page, report):
    page.open(report)
    page.click("#views a", "Causes")
    assert "SIGSEGV" in page.texts(".cause-text")[0]
    assert page.texts(".cause:first-of-type .file") == ["first", "second", "third"]
    page.click("a.times")
    assert {"first", "second", "third"} <= set(page.tree) and "paint" not in page.tree
    page.click(".chip", "Cause:")
    assert "cause" not in page.state


def test_plots(page, report):
    page.open(report, "#view=plots")
    assert "slow" in page.texts("#slowest .file") and "slow" in page.texts("#grown .file")
    assert "removed" not in page.texts("#slowest .file, #grown .file")
    fills = page.script(
        "return [...document.querySelectorAll('.figures figure:first-child .legend rect')]"
        ".map((rect) => rect.getAttribute('fill').slice(4, -1))"
        ".map((id) => document.querySelector(`${id} path`).getAttribute('d'))")
    assert len(fills) == len(set(fills)) >= 3  # a pattern for each status
    page.click(".figures figure:last-child a:last-of-type rect")
    assert "paint" in page.tree and "mended" not in page.tree


def test_thirty_runs(page, nights):
    page.emulate(PHONE)
    page.open(nights.report("month", *["night-1", "night-2"] * 15))
    assert page.text("#runs summary") == "28 other runs"
    page.click("#views a", "Tests")
    assert len(page.all(".heading .cell")) == 30
    assert page.is_in_view(page.one(".heading .cell:last-child"))
    assert page.is_in_view(page.one("#tree .label"))


def test_two_drivers(page, nights):
    if os.environ["OCL_ICD_VENDORS"] == "rusticl.icd":
        pytest.skip("Rusticl is the first driver already")
    if b"llvmpipe" not in nights.shoat("devices", env=RUSTICL).stdout:
        pytest.skip("Rusticl is not installed")
    nights.run("rusticl", RUSTICL)
    page.open(nights.report("drivers", "night-1", "rusticl"))
    newer, older = page.texts(".device")
    assert "llvmpipe" in newer and "llvmpipe" not in older
    page.click("#fix .finding", "mended")
    assert "rusticl" in page.text(".command pre")
    page.click(".history a", "night-1")
    assert "rusticl" not in page.text(".command pre") and page.all(".mismatch")


def test_report_without_its_data_says_so(page, report, tmp_path):
    damaged = tmp_path / "index.html"
    damaged.write_text(re.sub(r'(id="table">\s*)[^<]{40}', r"\1", report.read_text()))
    page.load(damaged.as_uri())
    page.wait_for(lambda: page.all("[role=alert]"))
    assert "cannot be shown" in page.text("[role=alert]")
