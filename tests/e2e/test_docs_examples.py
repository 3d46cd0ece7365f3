"""Runs each example of the pages that describe the header."""

import re

import pytest

from harness import REPOSITORY

EXTENSIONS = {"c": ".cl", "ini": ".program_test"}
PAGES = [(REPOSITORY / f"docs/{name}.md").read_text() for name in ["format", "matrix", "reference"]]
BLOCKS = [block for page in PAGES
          for block in re.finditer(r"(?ms)^```(\w*) ?(\S*)\n(.*?)^```$", page)]
DATA_FILES = {block[2]: block[3] for block in BLOCKS if block[2]}


def heading_above(block):
    return re.findall(r"(?m)^#+ ([A-Z].*)", block.string[:block.start()])[-1]


EXAMPLES = [pytest.param(block[3], EXTENSIONS[block[1]], id=heading_above(block))
            for block in BLOCKS if block[1] in EXTENSIONS]


def test_every_block_that_has_a_header_is_an_example():
    assert len(EXAMPLES) == sum("[config]" in block[3] for block in BLOCKS) > 0


@pytest.mark.parametrize("text, extension", EXAMPLES)
def test_example(tester, text, extension):
    for name, data in DATA_FILES.items():
        tester.write(name, data)
    outcome = tester.run(text, name="example" + extension, report=True)
    if outcome.device_run["reason"] == "the device takes no SPIR-V":
        pytest.skip(outcome.device_run["reason"])
    assert outcome.result == "pass", outcome
    assert set(outcome.subtests.values()) <= {"pass"}, outcome
