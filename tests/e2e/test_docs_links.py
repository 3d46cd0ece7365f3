"""What the documentation points to is there."""

import re
from collections import Counter

import pytest

from harness import REPOSITORY

PAGES = sorted([*REPOSITORY.glob("*.md"), *(page for folder in ["docs", "framework", "tests"]
                                            for page in (REPOSITORY / folder).rglob("*.md"))])


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```$", "", page.read_text())


def anchors(page):
    """As GitHub and GitLab make them: a repeated heading gets a number."""
    counts = Counter(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
                     for heading in re.findall(r"(?m)^#+ (.*)", prose(page)))
    return {f"{name}-{n}" if n else name for name, count in counts.items() for n in range(count)}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def broken_links(page):
    links = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    return [link for link in links if ":" not in link and not resolves(page, link)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(REPOSITORY)))
def test_every_relative_link_resolves(page):
    assert broken_links(page) == []


def test_a_broken_link_is_found(tmp_path):
    (tmp_path / "b.md").write_text("# The `--x` flag\n# Twice\n# Twice\n```\n# Comment\n```\n")
    page = tmp_path / "a.md"
    page.write_text("# Own\n[.](#own) [.](b.md#the---x-flag) [.](b.md#twice-1) `[.](code)`\n"
                    "[.](https://example.org) ![.](c.png) [`.`](#twice) [.](b.md#comment)\n")
    assert broken_links(page) == ["c.png", "#twice", "b.md#comment"]


def test_the_architecture_page_names_real_files_and_functions():
    def find(path):
        found = [root / path for root in [REPOSITORY / "framework", REPOSITORY]
                 if (root / path).exists()]
        assert found, path
        return found[0]

    text = prose(REPOSITORY / "docs/architecture.md")
    for path in re.findall(r"`(\w+/[\w/.-]*)`", text):
        find(path)
    for name, path in re.findall(r"`([\w:]+)` in `(\w+/[\w/-]+\.\w+)`", text):
        assert re.search(rf"\b{name}\b", find(path).read_text()), f"{name} in {path}"
