"""The table of errors against limits, and the plot of error against input."""

import pytest

from page.browser import PHONE
from page.nights import MARKUP
from page.test_detail import overflows
from summary.measured import UNBOUNDED, WORST, file_result, matrix, measured, write_run

HOSTILE = f"x&type=1 \"{MARKUP}"
SIN = "#view=accuracy&function=sin&type=float"


def night(later):
    return {"math": file_result([
        measured("sin", "float", 3),
        measured("sin", "float4", 2 if later else 1, peak=37),
        measured("sin", "double", 3.5),
        measured("cos", "float", 4.001 if later else 2, wrong=3 * later),
        measured("exp", "float", 0.5),
        measured("sqrt", "float", 0, limit=0.5, correctly_rounded=True),
        measured("native_tan", "float", UNBOUNDED, limit=None),
        measured(HOSTILE, "half", 0.25 + later, name=MARKUP, operands=MARKUP, argument=MARKUP,
                 worst=dict.fromkeys(WORST.keys() - {"index"}, MARKUP)),
        *([] if later else [measured("log", "float", 1)])])}


@pytest.fixture(scope="module")
def errors(nights):
    """The file that sorts first moves the rows of the other."""
    return nights.report(
        "errors", write_run(nights.folder, "before", night(False)),
        write_run(nights.folder, "after", {"builds": matrix(300, range(100, 200)), **night(True)}))


def cells(page, name):
    return page.script("return [...arguments[0].querySelectorAll('.cell')].map((cell) => "
                       "cell.textContent.replace('\ufe0e', ''))", page.one("#tree .line", name))


def box(page, selector):
    return page.script("return arguments[0].getBoundingClientRect()", page.one(selector))


def test_table_has_the_most_urgent_first(page, errors):
    page.open(errors)
    page.click("#views a", "Accuracy")
    assert page.tree == ["cos float", "sin float", f"{HOSTILE} half", "sin double", "exp float",
                         "sqrt float", "native_tan float", "log float"]
    assert cells(page, "cos") == ["2", "✕4.001"]
    assert cells(page, "sin float") == ["3", "↗3"]
    assert cells(page, "native_tan") == ["∞", "∞"] and cells(page, "log") == ["1", "–"]
    assert page.texts("#tree .limit")[4:7] == ["limit 4 ULP", "limit 0.5 ULP", "no limit"]
    assert page.script("return [...document.querySelectorAll('#line-0 .error-bar')]"
                       ".map((bar) => bar.style.getPropertyValue('--share'))") == ["0.5", "1"]

    page.open(errors, "#view=accuracy&run=1")
    assert page.tree[:2] == ["sin double", "sin float"] and not page.all("#tree .badge")


def test_function_unfolds_into_its_subtests(page, errors):
    page.open(errors, "#view=accuracy")
    page.press("ARROW_DOWN", "ARROW_RIGHT")
    assert page.tree[1:4] == ["sin float", "sin float", "sin float4"]
    assert cells(page, "sin float4") == ["1", "↗2"]
    page.press("ARROW_DOWN", "ARROW_DOWN", "ENTER")
    assert page.state == {"view": "accuracy", "test": "math", "subtest": "sin float4"}


def test_filters_are_kept_in_the_url(page, errors):
    page.open(errors, "#view=accuracy")
    page.press("/", "SIN")
    assert page.tree == ["sin float", "sin double"]
    page.click("[data-standing=drifting]")
    page.reload()
    assert page.tree == ["sin float"] and page.text("#matches") == "1 function"
    page.click("#clear")
    assert len(page.tree) == 8


def test_overview_leads_to_the_drift(page, errors):
    page.open(errors)
    assert page.text("#drift .number") == "2" and page.is_in_view(page.one("#drift h2"))
    page.click("#drift .finding", "sin float4")
    assert page.state == {"view": "accuracy", "function": "sin", "type": "float"}
    drifting, worst = page.texts("#detail .outcome")
    assert "1 → " in drifting and "2 ULP" in drifting and "grown since before" in drifting
    assert worst.startswith("3 ULP")
    assert page.texts(".worst-input td")[:4] == [
        "1.5 (0x3fc00000)", "0.997494986604", "0x3f7f5bd5", "0.9974951 (0x3f7f5bd7)"]
    page.click("#detail .source")
    assert page.text("#detail h2") == "sin float4" == page.text("[aria-selected=true] .label")
    page.back()
    page.press("ESCAPE")
    assert page.state == {"view": "accuracy"}


def test_plot_puts_each_run_against_the_limit(page, errors):
    page.open(errors, "#test=math&subtest=sin+float4")
    assert page.texts(".legend li") == ["after", "before", "limit 4 ULP"]
    assert "2 to 4\nafter: 2\nbefore: 1" in page.texts(".band")
    assert "−4 to −2\nafter: 0.5\nbefore: 0.25" in page.texts(".band")
    floor = box(page, ".area")["bottom"]
    after, before, limit = (floor - box(page, f".error-chart .{line}")["top"]
                            for line in ("series-0", "series-1", "limit-line"))
    assert (after / limit, before / limit) == pytest.approx((0.5, 0.25), abs=0.02)
    band = page.script("return arguments[0].getBoundingClientRect()", page.one(".band", "2 to 4"))
    tops = page.script(
        "const path = document.querySelector('.error-chart .series-0');"
        "const points = Array.from({length: 1000}, (_, i) => path.getPointAtLength("
        "  path.getTotalLength() * i / 1000).matrixTransform(path.getScreenCTM()));"
        "return points.filter(({y}) => y < arguments[0]).map(({x}) => x)", floor - after * 0.9)
    assert (min(tops), max(tops)) == pytest.approx((band["left"], band["right"]), abs=1)
    assert "reference 2.0 s" in page.text("#detail")


def test_plots_without_a_usual_error(page, errors):
    page.open(errors, "#view=accuracy&function=native_tan&type=float")
    assert page.texts(".legend li") == ["after and 1 alike"] and "∞" in page.texts("text.y")
    page.click("#tree .label", "sqrt")
    assert "No finite input has an error" in page.text("#detail")
    page.click("#tree .label", "log")
    assert "not measured in after" in page.text("#detail")
    page.click(".history a", "before")
    assert page.texts(".legend li") == ["before", "limit 4 ULP"]
    page.open(errors, "#view=accuracy&function=sin&type=half")
    assert page.text("#detail h2") == "Not found"


def test_failed_subtest_has_its_inputs_and_its_plot(page, errors):
    page.open(errors, "#test=math&subtest=cos+float")
    assert "Wrong in 3 of 4,096" in page.text(".measured .outcome") and page.all(".error-chart")
    assert dict(zip(page.texts(".mismatch th"), page.texts(".mismatch td")))["Input"] == \
        WORST["input"]


def test_function_names_stay_text(page, errors):
    page.open(errors)
    page.click("#drift .finding", HOSTILE)
    page.reload()
    assert page.text("#detail h2") == f"{HOSTILE} half"
    assert page.texts(".worst-input td")[:3] == [MARKUP] * 3 and not page.all("img")
    page.click("#detail .source")
    assert MARKUP in page.tree and MARKUP in page.text(".measured h3") and not page.all("img")


def test_runs_without_accuracy_have_no_such_view(page, report):
    page.open(report, SIN)
    assert "Accuracy" not in page.texts("#views a") and not page.all("#drift")
    assert page.all("#runs") and page.text("#detail h2") == "Not found"


def test_phone(page, errors):
    page.emulate(PHONE)
    page.open(errors, "#view=accuracy")
    assert not overflows(page, "html") and not overflows(page, "#tree")
    assert page.one("#run-picker select").size["width"] > 70
    page.click("#tree .label", "cos")
    assert page.is_in_view(page.one(".error-chart")) and not overflows(page, "#detail")


def test_of_hundreds_of_builds_a_subtest_shows_its_own(page, errors):
    page.open(errors, "#test=builds&subtest=case+150")
    assert page.texts(".build pre") == ["error: in build 150."]
    assert page.one(".build pre").is_displayed() and not page.all(".last-output")
    page.open(errors, "#test=builds&subtest=case+5")
    assert not page.all(".build")
    page.click(".parent")
    assert page.texts(".build pre") == [f"error: in build {n}." for n in range(100, 104)]
    assert "300 builds, 100 failed" in page.text("#detail")


def report_on(suite, *nights):
    runs = [write_run(suite.folder, f"run-{number}", {"t": file_result(subtests)})
            for number, subtests in enumerate(nights)]
    suite.shoat("summary", "html", "report", *runs).expect(0)
    return suite.folder / "report/index.html"


def test_a_huge_error_leaves_room_for_those_within_the_limit(page, suite):
    page.open(report_on(suite, [measured("sin", "float", 1e43, wrong=1)]), SIN)
    limit = page.script("return document.querySelector('.error-chart .limit-line').getBBox().y")
    assert 60 < limit < 75


def test_the_limit_is_that_of_the_error_shown(page, suite):
    both = [measured("f", "half", 1, limit=16), measured("f", "half2", 1, limit=2)]
    page.open(report_on(suite, both, [measured("sin", "float", 1)]), "#view=accuracy")
    assert page.texts("#tree .limit") == ["limit 4 ULP", "limit 2 ULP"]
