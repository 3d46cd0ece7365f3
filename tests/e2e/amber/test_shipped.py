"""The shipped scripts pass, and each of their expected values counts."""

import re
import shutil

import pytest

from harness import REPOSITORY

SHIPPED = REPOSITORY / "tests/amber"
SCRIPTS = sorted(path.name for path in SHIPPED.glob("*.amber"))
LISTING = re.compile(r"(\s*EXPECT .*? (EQ|NE|LT|LE|GT|GE|EQ_RGBA?)) (.*?)( TOLERANCE .*)?")
OPPOSITES = {"NE": "EQ", "LT": "GE", "LE": "GT", "GT": "LE", "GE": "LT"}


def changed(word, by_much):
    if word == "nan":
        return "0.0"
    if "." in word:
        return repr(float(word) * 1.01 + (64 if by_much else 0.01))
    return str(int(word, 0) ^ (64 if by_much else 1))


def wrong_versions(line):
    """One for each value of an equality, and the opposite of any other comparison."""
    match = LISTING.fullmatch(line)
    if not match:
        return []
    head, relation, values, tail = match.groups("")
    if relation in OPPOSITES:
        return [f"{head.removesuffix(relation)}{OPPOSITES[relation]} {values}"]
    words = values.split()
    return [" ".join([head, *words[:i], changed(word, "TOLERANCE" in line), *words[i + 1:]]) + tail
            for i, word in enumerate(words)]


@pytest.mark.parametrize("name", SCRIPTS)
def test_every_expect_passes_and_fails_with_any_value_changed(tester, name):
    shutil.copytree(SHIPPED / "data", tester.folder / "data")
    lines, expected = [], []
    for line in (SHIPPED / name).read_text().replace("\\\n", " ").splitlines():
        wrong = wrong_versions(line)
        assert wrong or not re.match(r"\s*EXPECT \w+ IDX", line)
        lines += [line, *wrong]
        expected += ["pass"] * line.lstrip().startswith("EXPECT") + ["fail"] * len(wrong)
    outcome = tester.run("\n".join(lines), name=name)
    assert "fail" in expected and list(outcome.subtests.values()) == expected, outcome


@pytest.mark.parametrize("name, buffer", [("comparisons.amber", "expected_same"),
                                          ("comparisons.amber", "expected_close"),
                                          ("images.amber", "shuffled")])
def test_each_value_of_a_reference_buffer_counts(tester, name, buffer):
    text = (SHIPPED / name).read_text()
    head, values = re.search(rf"(?ms)^(\w+ {buffer} [^\n]*? DATA)\s(.*?)END", text).groups()
    (check,) = re.findall(rf"(?m)^EXPECT .* {buffer}\b.*", text)
    words, lines = values.split(), [check]
    for i, word in enumerate(words):
        lines += [head.replace(buffer, f"wrong{i}"), *words[:i], changed(word, True),
                  *words[i + 1:], "END", check.replace(buffer, f"wrong{i}")]
    outcome = tester.run(text.replace(check, "\n".join(lines)), name=name)
    assert [status for subtest, status in outcome.subtests.items() if "wrong" in subtest] == (
        ["fail"] * len(words)), outcome


def test_the_example_of_the_docs_passes(tester):
    example = re.search(r"(?s)```\n(#!amber.*?)```", (REPOSITORY / "docs/amber.md").read_text())[1]
    assert tester.run(example, name="example.amber").subtests == {
        "values IDX 0 EQ": "pass", "values IDX 12 LT": "pass"}
