"""Makes up the nights of a driver, publishes them, and reads the site back."""

import re
from xml.etree import ElementTree

from summary.measured import write_run
from summary.reports import data_in

HOSTILE = "</script><img src=x onerror=alert(1)> [a](http://b) @all | `` ` **c**\n# d\x1b\udcff"
STATUSES = {"p": "pass", "f": "fail", "c": "crash", "s": "skip", "~": "pass"}


def write_nights(folder, driver, files, subtests=1, revision="r{}", **info):
    """A file has a letter for each night: a status, `~` for a flake, or `-` where it is absent.

    A capital is a status that the baseline expects.
    """
    def result(letter):
        outcome = {"status": STATUSES[letter.lower()], "reason": "" if letter in "p~" else "why"}
        return {**outcome, "subtests": [{"name": f"case {number}", "ran": True, **outcome}
                                        for number in range(subtests)]}

    paths = []
    for night, letters in enumerate(zip(*files.values(), strict=True), 1):
        tonight = {name: letter for name, letter in zip(files, letters) if letter != "-"}
        paths.append(f"{driver}/" + write_run(
            folder / driver, f"n{night}", {name: result(one) for name, one in tonight.items()},
            flakes=[name for name, one in tonight.items() if one == "~"],
            expected=[name for name, one in tonight.items() if one.isupper()],
            revision=revision.format(night), **info))
    return paths


def sections_of(digest):
    """The text under each heading of a list, by its title without the count."""
    return dict(re.findall(r"(?ms)^### ([^\n]*) \(\d+\)\n\n(.*?)\n*(?=^#|\Z)", digest))


def without_code(markdown):
    """What a renderer reads as Markdown."""
    blocks = re.sub(r"(?ms)^(`{3,})\n.*?^\1`*$", "", markdown)
    return re.sub(r"(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)", "", blocks)


class Site:
    def __init__(self, suite, code, *arguments, night="tonight", **drivers):
        words = [word for name, runs in drivers.items() for word in ("--driver", name, *runs)]
        ended = suite.shoat("publish", "site", "--night", night, *words, *arguments).expect(code)
        self.folder = suite.folder / "site"
        self.index = self.folder / "index.html"
        *self.lines, last = ended.stdout.splitlines()
        assert last == f"Site: {self.index}"
        self.digest = (self.folder / "digest.md").read_text()
        self.sections = sections_of(self.digest)
        self.suites = {one.get("name"): one
                       for one in ElementTree.parse(self.folder / "junit.xml").getroot()}

    def page(self, driver):
        return self.folder / "drivers" / f"{driver}.html"

    def data(self, driver=None):
        return data_in(self.page(driver) if driver else self.index)

    def red_cases(self, driver):
        return {case.get("classname"): verdict.get("message") for case in self.suites[driver]
                for verdict in case if verdict.tag in ("failure", "error")}
