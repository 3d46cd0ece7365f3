"""The pages of shoat publish, and the history in any report."""

import pytest

from page.browser import PHONE
from summary.measured import file_result, measured, write_run
from summary.sites import HOSTILE, Site, write_nights

MARKUP = HOSTILE.partition("\n")[0]


@pytest.fixture
def site(suite):
    old = write_nights(suite.folder, "old", {
        "open": "ppp" + "f" * 17, "fresh": "p~" + "p" * 17 + "c", "flaky": "~" * 4 + "p" * 16,
        "known": "F" * 20})
    good = write_nights(suite.folder, "good", {"open": "pp", "fresh": "pp"})
    return Site(suite, 2, "--broken", "down=the build failed\nfirst line\nlast line",
                good=good, old=["missing", *old], down=good)


def of(driver, selector):
    return f"[data-driver={driver}] {selector}"


def test_each_driver_has_a_card(page, site):
    page.open(site.index)
    assert page.text(".verdict h1") == "Night tonight: 1 driver broken, 1 regressed, 1 clean"
    assert page.texts(".state .words") == ["clean", "regressed", "broken"]
    assert page.text(of("old", ".revision")) == "r20"
    assert page.texts(of("old", ".badge .words")) == [
        "1 regression", "2 unexpected", "1 run left out"]
    assert [len(page.all(of("old", f".trend .{tone}"))) for tone in ("good", "bad")] == [3, 17]
    assert page.text(of("down", ".log")) == "first line\nlast line"
    assert not page.all(of("down", ".counts"))


def test_broken_nights_have_their_places_in_the_trend(page, suite):
    first, second = write_nights(suite.folder, "d", {"a": "pf"})
    site = Site(suite, 2, "--broken", "d=no device",
                d=["missing", "broken=b0", first, "broken=b1", "broken=b2", second])
    for path in site.index, site.page("d"):
        page.open(path)
        assert page.texts(".trend .fatal title") == [
            f"{night} · broken" for night in ("b0", "b1", "b2", "tonight")]
        assert [night.get_attribute("class") for night in page.all(".trend g")] == [
            "fatal", "good", "fatal", "fatal", "bad", "fatal"]
        assert page.texts(".trend figcaption span")[0] == "1 of 6 nights as expected, 4 broken"


def test_links_lead_to_a_driver_and_back(page, site):
    page.open(site.index)
    page.click(of("old", ".badge"), "regression")
    assert page.text("#way-back strong") == "old" and page.tree == ["fresh", "case 0"]
    assert len(page.all(".heading .cell")) == 14
    page.click("#way-back a")
    assert len(page.all(".driver")) == 3


def test_drivers_are_side_by_side(page, site):
    page.open(site.index, "#view=tests&test=fresh&subtest=case+0")
    assert page.texts(".heading .cell") == ["good", "old"]
    assert page.text(".outcome .transition .words") == "crash" and not page.all(".before")
    assert "regression" not in "".join(page.texts("#tree, #detail"))
    page.click("#detail a", "Its history on old")
    assert page.texts(".streak-facts dd") == ["n20 r20", "n19 r19", "in 1 of 20 runs (5%)"]

    page.open(site.index, "#view=causes")
    assert page.texts(".card > h2") == ["No problems in good", "3 problems in old, from 1 cause"]


def test_accuracy_is_side_by_side(page, suite):
    runs = {name: [write_run(suite.folder, name, {"t": file_result([measured("sin", "float", e)])})]
            for name, e in [("a", 1), ("b", 3)]}
    page.open(Site(suite, 0, **runs).index, "#view=accuracy&run=2")
    assert page.texts("#tree .error") == ["1", "3"] and not page.all("#tree .wary")


def test_history_is_of_all_nights(page, site):
    page.open(site.page("old"))
    assert page.texts("#regression .streak > span") == [
        "first bad n20 r20", "last good n19 r19", "flaky in 1 of 20 runs"]
    assert "first bad n4 r4" in page.one("#unexpected .finding", "open").text
    assert "flaky in 4 of 20 runs" in page.one("#flaky-before .finding", "flaky").text
    assert "missing" in page.text("#left-out code")
    page.click("#views a", "Causes")
    assert "bad since the oldest run, n1 r1" in page.one(".finding", "known").text
    page.click("#views a", "Plots")
    columns = "figure:first-child svg > a"
    assert (len(page.all(columns)), len(page.all(f"{columns}[href]"))) == (20, 14)

    page.open(site.page("old"), "#run=13")
    assert page.all(".finding") and not page.all(".streak")


def test_a_plain_report_has_history_too(page, suite):
    runs = write_nights(suite.folder, "d", {"a": "pffcc"})
    suite.shoat("summary", "html", "report", *runs).expect(0)
    page.open(suite.folder / "report/index.html")
    assert page.texts("#problems .streak > span") == [
        "first bad n2 r2", "last good n1 r1", "worse since n4 r4, after n3 r3"]
    assert not page.all("#way-back a")


def test_a_broken_driver_is_never_shown_as_good(page, site, suite):
    page.open(site.page("down"))
    assert page.text(".verdict.fatal h1") == "down is broken in tonight: the build failed"
    assert page.texts(".run-name") == ["n2", "n1"]

    site = Site(suite, 2, "--broken", "new=no device", new=[])
    for path in site.index, site.page("new"):
        page.open(path, "#view=tests")
        page.press("/")
        assert page.texts("#views a") == ["Overview"] and "no device" in page.text("#view")


def test_hostile_text_stays_text_and_fits_a_phone(page, suite):
    runs = write_nights(suite.folder, "a", {"t": "pf"}, revision=MARKUP + "x" * 300)
    site = Site(suite, 2, "--broken", f"b={HOSTILE}\n{'y' * 300}", night=MARKUP, a=runs, b=runs)
    page.emulate(PHONE)
    for path in site.index, site.page("a"), site.page("b"):
        page.open(path)
        assert not page.all("img") and MARKUP in page.texts(".revision")[0]
        assert page.script("return [...document.querySelectorAll('body, #view, .card')]"
                           ".every((node) => node.scrollWidth <= node.clientWidth)")
    assert page.text(".verdict h1") == f"b is broken in {MARKUP}: {MARKUP}"
