"""What is kept, what is pruned, and what users may do to it."""

import gzip
import shutil
from pathlib import Path

import pytest

from nightly.farm import UNBUILDABLE

STORED = Path(__file__).with_name("stored")
PRUNED = {"path": "history", "keep_days": 30}


def play(farm, **ages):
    """Each night is made as many days old as its keyword says."""
    farm.configure({"d": {"build": "true"}})
    for night, days in ages.items():
        farm.night(f"--night={night}").expect(0)
        farm.make_older(night, days)


def files_in(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def test_a_night_is_named_by_its_date_and_never_replaced(farm):
    play(farm, mine=0)
    farm.night().expect(0)
    farm.night().expect(0)
    first, second, _ = farm.night_names()
    assert second == f"{first}.2" or second[:10] != first  # It may be midnight.
    before = farm.snapshot()
    farm.night("--night=mine").assert_refused("mine already exists")
    farm.night("--night=../up").assert_refused("a night's name is")
    assert farm.snapshot() == before
    assert files_in(farm.nights / "mine") == [
        ".night.json", "d/build.log", "d/failures.csv", "d/results.json", "d/run.log"]


def test_pruning_deletes_only_what_old_nights_made(farm):
    play(farm, plain=50, annotated=40, linked=35, young=29, younger=28)
    farm.write("history/nights/annotated/d/notes.txt", "mine")
    farm.write("history/nights/foreign/d/results.json", "mine")
    shutil.copytree(farm.nights / "plain", farm.nights / "copy")
    (farm.nights / "linked/d").rename(farm.folder / "archive")
    (farm.nights / "linked/d").symlink_to(farm.folder / "archive")
    whole = files_in(farm.nights / "young")

    farm.configure({"d": {}}, history=PRUNED)
    farm.night("--night=tonight").expect(0)
    assert not (farm.nights / "plain").exists()
    assert files_in(farm.nights / "annotated") == ["d/notes.txt"]
    assert files_in(farm.nights / "foreign") == ["d/results.json"]
    assert files_in(farm.nights / "copy") == files_in(farm.nights / "young") == whole
    assert len(files_in(farm.folder / "archive")) == 4


def test_pruning_spares_the_last_two_runs_of_a_broken_driver(farm):
    play(farm, n1=90, n2=80, n3=70)
    farm.configure({"d": UNBUILDABLE}, history=PRUNED)
    farm.night("--night=n4").expect(2)
    assert farm.night_names() == ["n2", "n3", "n4"]


def test_a_night_that_cannot_be_pruned_does_not_stop_tonight(farm):
    play(farm, n1=90, n2=0)
    (farm.nights / "n1/d/journal.jsonl").mkdir()
    farm.configure({"d": {}}, history=PRUNED)
    assert "cannot prune n1" in farm.night("--night=n3").expect(0).stderr
    assert "`n3` against `n2`" in farm.digest


def test_results_may_be_compressed_or_deleted(farm):
    play(farm, packed=2, gone=1)
    plain = farm.nights / "packed/d/results.json"
    plain.with_suffix(".json.gz").write_bytes(gzip.compress(plain.read_bytes()))
    plain.unlink()
    shutil.rmtree(farm.nights / "gone/d")
    farm.night("--publish").expect(2)
    assert "it has no results" in farm.digest
    farm.night("--night=tonight").expect(0)
    assert "`tonight` against `packed`" in farm.digest


@pytest.mark.parametrize("members, message", [
    ({"shoat_night_format_version": 2}, "newer version"),
    ({"drivers": {"../../..": {}}}, "is damaged"), ({"number": None}, "is damaged")])
def test_a_record_that_is_not_understood_is_refused(farm, members, message):
    shutil.copytree(STORED, farm.nights)
    farm.edit_record("2027-01-04", **members)
    farm.configure({"pocl": {}}, history=PRUNED)
    before = farm.snapshot()
    farm.night().assert_refused("2027-01-04/.night.json", message)
    assert farm.snapshot() == before


def test_format_version_1_opens(farm):
    """The stored night stands for those that users keep. Never write it again."""
    shutil.copytree(STORED, farm.nights)
    farm.configure({"pocl": {}, "unbuilt": {}})
    farm.night("--publish").expect(2)
    assert "`2027-01-04` at `abc123`: 1 pass, 1 fail" in farm.digest
    assert "the build failed with exit code 3" in farm.digest.partition("`unbuilt`")[2]

    farm.add_passing("right", "wrong")
    farm.configure({"pocl": {}}, suites="tests")
    farm.night("--night=later").expect(0)
    assert "`wrong` › `good`: fail → pass" in farm.digest
    assert farm.record("later")["number"] == 2
