"""What can be read is read whole, and all else is refused by name."""

import bz2
import gzip
import json
import lzma

import pytest

from summary.reports import STORED, Console, JUnit, agreed_counts, page_data, piglit_document

OURS = (STORED / "results.json").read_bytes()
JOURNAL = (STORED / "journal.jsonl").read_bytes()
PIGLITS = piglit_document("theirs", {"a": "pass", "b": "fail"})
PACKERS = {"": bytes, ".bz2": bz2.compress, ".gz": gzip.compress, ".xz": lzma.compress}


def assert_refused(suite, content, *words, name="given.json"):
    ended = suite.shoat("summary", "console", suite.write(name, content))
    ended.assert_refused(name, *words)
    assert ended.stdout == ""


@pytest.mark.parametrize("stored", ["results.json", "journal.jsonl"])
def test_format_version_1_opens_whole(suite, stored):
    """The stored files stand for those that users keep. Never write them again."""
    run = STORED / stored
    assert Console(suite, run).results == {
        "broken/one": "fail", "crash/before": "pass", "crash/victim": "crash",
        "exit": "crash", "exit/good": "pass", "flaky/good": "pass", "image/painted": "fail",
        "known/bad": "fail", "values/right": "pass", "values/wrong": "fail", "values/huge": "skip",
        **({"waiting/good": "pass"} if stored == "results.json" else
           {"waiting": "incomplete", "waiting/good": "notrun"})}
    assert agreed_counts(suite, run)["fail"] == 4

    cases = JUnit(suite, run).cases
    assert "undeclared" in cases["broken", "one"].log
    assert "SIGABRT during launch" in cases["crash", "victim"].message
    assert "flake: fail" in cases["flaky", "good"].log
    assert cases["known", "bad"].message.startswith("expected fail")
    assert "8 (0x00000008)" in cases["values", "wrong"].log

    page = page_data(suite, run)
    (described,) = page["summary"]["runs"]
    assert described["platform"] == "Portable Computing Language"
    assert described["finished"] == (stored == "results.json")
    assert [mismatch["picture"]["wrong"] for details in page["details-0"].values()
            for mismatch in details.get("mismatches", []) if "picture" in mismatch] == ["01"]


@pytest.mark.parametrize("suffix", PACKERS)
@pytest.mark.parametrize("content", [OURS, PIGLITS], ids=["ours", "piglits"])
def test_compressed_files_and_their_folders(suite, content, suffix):
    plain = Console(suite, suite.write("plain.json", content)).text
    packed = suite.write(f"run/results.json{suffix}", PACKERS[suffix](content))
    assert Console(suite, packed).text == Console(suite, "run").text == plain


@pytest.mark.parametrize("content", [OURS, PIGLITS], ids=["ours", "piglits"])
def test_files_that_an_editor_has_saved(suite, content):
    plain = Console(suite, suite.write("plain.json", content)).text
    for saved in [b"\xef\xbb\xbf" + content, content.replace(b"\n", b"\r\n"),
                  json.dumps(json.loads(content), indent="\t", sort_keys=True)]:
        assert Console(suite, suite.write("saved.json", saved)).text == plain


@pytest.mark.parametrize("suffix", PACKERS)
def test_a_truncated_file(suite, suffix):
    whole = PACKERS[suffix](OURS.rstrip())
    for size in [*range(0, len(whole), len(whole) // 20), len(whole) - 1]:
        assert_refused(suite, whole[:size], name=f"cut.json{suffix}")


def test_a_truncated_journal_is_refused_or_unfinished(suite):
    tests_end = JOURNAL.index(b'{"session"')
    for size in 0, 10, tests_end - 1:
        assert_refused(suite, JOURNAL[:size], "cut short", name="cut.jsonl")
    for size in range(tests_end, len(JOURNAL), len(JOURNAL) // 10):
        assert Console(suite, suite.write("cut.jsonl", JOURNAL[:size])).verdict.endswith(
            "not finished")


@pytest.mark.parametrize("content", [
    b"{}", b"[]", b"null", b"a,Fail\n", b"\xff\x00" * 9, b'{"tests": {}}', b"[" * 5000,
    b'{"results_version": 10}', b'{"results_version": 10, "tests": []}',
    b'{"results_version": 10, "tests": {"a": {}}}', b'{"results_version": 10, "tests": {"a": 1}}',
    b'{"shoat_format_version": 1, "tests": {}}', PIGLITS.replace(b'"fail"', b'"odd"'),
    PIGLITS + PIGLITS], ids=lambda content: repr(content[:45]))
def test_a_foreign_file(suite, content):
    assert_refused(suite, content)
    assert_refused(suite, content + b"\n", name="given.jsonl")


def test_a_damaged_result_in_a_journal(suite):
    assert_refused(suite, JOURNAL.replace(b'"crash"', b'"odd"'), "odd", name="given.jsonl")


@pytest.mark.parametrize("name, content", [
    ("ours.json", OURS.replace(b'"shoat_format_version":1', b'"shoat_format_version":77')),
    ("no-tests.json", b'{"runs": [], "shoat_format_version": 77}'),
    ("list.json", b'{"tests": [1], "shoat_format_version": 77}'),
    ("words.json", b'{"tests": {"a": "pass"}, "shoat_format_version": 77}'),
    ("theirs.json", PIGLITS.replace(b'"results_version": 10', b'"results_version": 77')),
    ("ours.jsonl", JOURNAL.replace(b'"format_version":1', b'"format_version":77')),
], ids=lambda value: value if isinstance(value, str) else "")
def test_a_newer_format_whatever_its_layout(suite, name, content):
    assert_refused(suite, content, "version", "is 77", name=name)


def test_a_path_without_results(suite):
    good = suite.write("good.json", PIGLITS)
    suite.write("notes/readme.txt", "")
    suite.write("stopped/metadata.json", "{}")
    for path, hint in ("absent", "No such"), ("notes", "no results"), ("stopped", "aggregate"):
        suite.shoat("summary", "html", "report", good, path).assert_refused(path, hint)
    assert not (suite.folder / "report").exists()
