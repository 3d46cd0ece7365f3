"""The digest, and the history that it tells."""

import pytest

from summary.measured import file_result, measured, write_run
from summary.sites import HOSTILE, sections_of, without_code, write_nights


def digest_of(suite, files, **options):
    runs = write_nights(suite.folder, "d", files, **options)
    return suite.shoat("summary", "markdown", *runs).expect(0).stdout


def test_each_result_is_in_its_own_list(suite):
    digest = digest_of(suite, {"broke": "ppf", "new": "--c", "open": "pff", "known": "FFF",
                               "mended": "pfp", "gone": "pp-", "flaky": "p~p", "fine": "ppp"})
    assert digest.startswith("## 1 regression, 1 lost coverage, 1 new problem in `n3` against `n2`")
    assert "- This run: `n3` at `r3`: 3 pass, 3 fail, 1 crash\n" in digest
    assert sections_of(digest) == {
        "Regressions": "- `broke` › `case 0`: pass → fail, `why`\n"
                       "  - First bad: `n3` at `r3`. Last good: `n2` at `r2`",
        "New problems": "- `new` › `case 0`: notrun → crash, `why`\n"
                        "  - Bad since it first ran, in `n3` at `r3`",
        "Still not as expected": "- `open` › `case 0`: fail, `why`\n"
                                 "  - First bad: `n2` at `r2`. Last good: `n1` at `r1`",
        "Fixes": "- `mended` › `case 0`: fail → pass",
        "Lost coverage": "- `gone` › `case 0`: pass → notrun",
        "Flaky tests": "- `flaky`: in 1 of 3 runs, but not in this one"}


@pytest.mark.parametrize("nights, words", [
    ("fff", "Bad since the oldest run, `n1` at `r1`"),
    ("ps~-ff", "First bad: `n5` at `r5`. Last good: `n1` at `r1`"),
    ("~ff", "Only flaky until `n2` at `r2`"),
    ("FFcc", "Worse since `n3` at `r3`, after `n2` at `r2`")])
def test_since_when(suite, nights, words):
    digest = digest_of(suite, {"a": nights, "other": "p" * len(nights)})
    assert words in sections_of(digest)["Still not as expected"]


def test_one_cause_is_one_item(suite):
    digest = digest_of(suite, {name: "pf" for name in "abcdef"}, subtests=300)
    assert "### Regressions (1800)" in digest and len(digest.splitlines()) < 12
    assert "`a` › `case 0` and 1799 more" in digest
    assert "Also in `b`, `c`, `d` and 2 more tests" in digest


def test_a_list_is_capped(suite):
    digest = digest_of(suite, {f"t{n:02}": "p" * n + "f" * (13 - n) for n in range(12)})
    items = [line for line in sections_of(digest)["Still not as expected"].splitlines()
             if line.startswith("-")]
    assert len(items) == 9 and items[-1] == "- and 4 more"


def test_drifting_accuracy(suite):
    runs = [write_run(suite.folder, name, {"t": file_result([
        measured("sin", "float4", error), measured("cos", "float", 1)])})
        for name, error in [("old", 1.25), ("new", 3.5)]]
    assert sections_of(suite.shoat("summary", "markdown", *runs).expect(0).stdout) == {
        "Drifting accuracy": "- `sin` on `float4`: 1.25 → 3.5 ULP since `old`, with a limit of 4"}


@pytest.mark.parametrize("text", [HOSTILE.removesuffix("\udcff"), "`@all`", "@all\\", "@all" * 99])
def test_users_text_stays_text(suite, text):
    digest = digest_of(suite, {text: "~pf"}, revision=text, device={"name": text})
    assert digest.count("@all") >= 7 and "\x1b" not in digest
    assert not set(without_code(digest)) & set("@<[|`*\\")
    assert max(map(len, digest.splitlines())) < 500
