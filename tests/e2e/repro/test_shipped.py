"""The reproducer of a shipped test has the tester's verdict.

By default this takes a seeded sample. SHOAT_REPRO_SHARD=K/N takes the Kth of N shares of all
subtests, so 1/1 takes every one.
"""

import os
import random
import zlib

import pytest

import driver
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


def known_failures():
    """The files and subtests that PoCL 3.1 gets wrong."""
    files = {file.lower().rpartition(".")[0].replace("/", "@"): file for file in files_in("cl")}
    for line in (TESTS / "baselines/pocl-3.1.txt").read_text().splitlines():
        test, _, subtest = line.removesuffix(",Fail").rpartition("@")
        if line.endswith(",Fail") and test in files:
            yield files[test], subtest


def test_verdicts_are_equal_for_real_failures(tmp_path):
    if not driver.device_info(driver.CL_DRIVER_VERSION).startswith("3.1"):
        pytest.skip("these faults are PoCL 3.1's")
    verdicts = []
    for file, listed in random.Random(1).sample(list(known_failures()), 4):
        path = TESTS / file
        (name,) = [name for name in subtests_of(tmp_path, path)
                   if name.lower().replace(",", "-") == listed.lower()]
        verdicts.append(our_verdicts(tmp_path, path, [name])[name])
        assert reproduced_verdict(tmp_path, path, name, verdicts[-1]) == verdicts[-1], (file, name)
    assert "fail" in verdicts
