"""The reproducer of a shipped test has the tester's verdict.

By default this takes a seeded sample. SHOAT_REPRO_SHARD=K/N takes the Kth of N shares of all
subtests, so 1/1 takes every one.
"""

import os
import random
import zlib

import pytest

from harness import REPOSITORY
from repro.support import our_verdicts, reproduced_verdict, subtests_of

TESTS = REPOSITORY / "tests"
SHARD = os.environ.get("SHOAT_REPRO_SHARD")
SAMPLED_FILES = {"cl/program": 4, "cl/builtin": 2, "amber": 2, "lit": 2}


def files_in(folder):
    return sorted(str(path.relative_to(TESTS)) for path in (TESTS / folder).rglob("*")
                  if path.suffix in {".cl", ".program_test", ".amber"})


def chosen_files():
    for folder, count in SAMPLED_FILES.items():
        files = files_in(folder)
        yield from files if SHARD else random.Random(1).sample(files, count)


def chosen_subtests(file, names):
    if not SHARD:
        return random.Random(file).sample(names, 1)
    number, count = map(int, SHARD.split("/"))
    assert 1 <= number <= count
    return [name for name in names if zlib.crc32(f"{file} {name}".encode()) % count == number - 1]


@pytest.mark.parametrize("file", list(chosen_files()))
def test_verdicts_are_equal(tmp_path, file, record_property):
    path = TESTS / file
    names = chosen_subtests(file, subtests_of(tmp_path, path))
    if not names:
        pytest.skip("this shard has none of its subtests")
    ours = our_verdicts(tmp_path, path, names)
    record_property("verdicts", " ".join(ours.values()))
    assert {name: reproduced_verdict(tmp_path, path, name, ours[name]) for name in names} == ours
