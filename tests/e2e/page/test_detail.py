"""A test's detail, text that looks like markup, and other screens."""

import pytest

import harness
from documents import line_of
from page.browser import LAPTOP, PHONE
from page.nights import FILES, HOSTILE_FILE, MARKUP

VIEWS = ["Overview", "Tests", "Causes", "Plots"]


def test_mismatch_is_explained(page, report):
    page.open(report)
    page.click(".finding", "store")
    assert "1 of 1 element" in page.text(".outcome .reason")
    _, line, expected, actual = page.texts(".mismatch td")[:4]
    assert (expected.split()[0], actual.split()[0]) == ("7", "71")
    assert int(line) == line_of(FILES["math/store"], "int[1] 7")
    assert page.text(".listing mark") == "arg_out: 0 buffer int[1] 7\n"
    page.click(".parent")
    assert page.texts(".subtests .what") == ["wrong", "right"]


def test_copied_command_runs_the_subtest(page, report):
    page.open(report)
    page.click(".finding", "store")
    page.click(".command button")
    page.wait_for(lambda: page.text(".command button") == "Copied")
    page.press("/")
    page.one("#search").send_keys(page.keys.CONTROL, "v")
    outcome = harness.run("sh", "-c", page.one("#search").get_property("value"))
    assert list(harness.Outcome(outcome).subtests) == ["wrong"]


def test_failed_image_has_three_pictures(page, report):
    page.open(report)
    page.click(".finding", "paint")
    expected, actual, difference = page.script(
        "return [...document.querySelectorAll('canvas')]"
        ".map((canvas) => [...canvas.getContext('2d').getImageData(0, 0, 2, 2).data])")
    assert expected == [0, 0, 0, 255, 255, 0, 0, 255, 0, 255, 0, 255, 255, 255, 0, 255]
    assert actual == [64] + expected[1:]
    assert difference == [255] * 4 + [0, 0, 0, 255] * 3


def test_flake_shows_its_other_attempt(page, report):
    page.open(report)
    page.click("#flake .finding")
    assert "SIGABRT" in page.text(".outcome") and page.all(".attempt")


def test_detail_says_what_the_baseline_expects(page, nights, report):
    (nights.folder / "baseline.txt").write_text("text@log,Fail\nmath@slow@good,Fail\n")
    nights.shoat("run", "suite", "-t", "log|slow", "--baseline", "baseline.txt", "-o", "listed")
    listed = nights.report("baseline", "listed")
    page.open(listed)
    page.click("#unexpected .finding", "slow")
    assert "The baseline expects" in page.text(".outcome")
    page.click("#problems .finding", "log")
    assert "This is as expected" in page.text(".outcome")
    page.open(report, "#test=text@log&subtest=good")
    assert "fail" in page.text(".outcome") and "expect" not in page.text(".outcome")


def test_names_and_logs_stay_text(page, report):
    page.open(report)
    assert MARKUP in page.texts(".run")[0]
    for view in VIEWS:
        page.click("#views a", view)
        assert not page.all("img, b")
    page.click("#views a", "Causes")
    page.click(".finding", "text@log")
    assert MARKUP in page.text(".build pre") and page.one(".build pre").is_displayed()
    assert not page.all("img, b")
    page.click(".finding", HOSTILE_FILE)
    page.reload()
    assert page.text("#detail .file") == HOSTILE_FILE
    assert page.text("#detail h2") == f"a@b {MARKUP}"
    assert not page.all("img, b")


def overflows(page, selector):
    return page.script("return arguments[0].scrollWidth > arguments[0].clientWidth",
                       page.one(selector))


def test_phone(page, report):
    page.emulate(PHONE)
    page.open(report)
    assert page.is_in_view(page.one("h1")) and page.is_in_view(page.one("#regression .file"))
    for view in reversed(VIEWS):
        page.click("#views a", view)
        assert not overflows(page, "html") and not overflows(page, "#view"), view
    page.click(".finding", "paint")
    assert page.one("#detail").size["width"] == PHONE[0] and not overflows(page, "#detail")
    page.click("#close")
    assert page.is_in_view(page.one(".finding", "paint"))


@pytest.mark.parametrize("size, state", [(LAPTOP, "&test=long"), (PHONE, "&status=fail,crash")])
def test_four_runs_fit_the_tree(page, nights, size, state):
    page.emulate(size)
    page.open(nights.report("four", *["night-1", "night-2"] * 2), f"#view=tests{state}")
    assert not overflows(page, "#tree")


def luminance(colour):
    linear = [((int(part) / 255 + 0.055) / 1.055) ** 2.4 for part in colour[4:-1].split(",")]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_stands_out_in_both_schemes(page, report, scheme):
    page.emulate(scheme=scheme)
    page.open(report)
    surface, *inks = map(luminance, page.script(
        "return [getComputedStyle(document.querySelector('.card')).backgroundColor,"
        " ...[...document.querySelectorAll('.card span')].map((s) => getComputedStyle(s).color)]"))
    assert (surface < 0.5) == (scheme == "dark")
    # The ratio that WCAG asks of small text.
    assert min((max(ink, surface) + 0.05) / (min(ink, surface) + 0.05) for ink in inks) >= 4.5
