"""A night that is stopped is finished by the next start, and only one runs at a time."""

import signal

import pytest

import harness
from nightly.farm import HELD
from run.probes import is_alive

DRIVER = {"build": "echo build >> builds", "revision": "cat revision"}


@pytest.fixture
def held(farm):
    """A night whose first driver is done, and whose second has passed a and waits in b."""
    farm.add_scripts(a="true", b=f'test -z "$SECOND" || {HELD}')
    farm.write("revision", "r1")
    farm.configure({"first": DRIVER, "second": DRIVER | {"env": {"SECOND": "yes"}}})
    # Without remembered times, the tests start in the order of their names.
    return farm.start_night().wait_until(lambda: farm.started() == ["a", "a", "b", "b"])


def stop(farm, night, how):
    ended = night.stop(how)
    harness.wait_until(lambda: not list(farm.nights.rglob(".shoat-lock")))
    farm.write("go", "")
    return ended


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_the_next_start_does_only_what_is_left(farm, held, how):
    ended = stop(farm, held, how)
    if how != signal.SIGKILL:
        ended.assert_refused(f"stopped by {how.name}; run it again")
    assert not farm.read("notified")
    farm.night().expect(0)
    (night,) = farm.night_names()
    assert farm.results(night, "second").statuses == {"a": "pass", "b": "pass"}
    assert farm.started() == ["a", "a", "b", "b", "b"]
    assert farm.read("builds") == "build\n" * 2 and farm.read("notified") == "clean\n"
    assert not (farm.nights / night / ".scratch").exists()


def test_a_run_never_mixes_two_revisions(farm, held):
    stop(farm, held, signal.SIGINT)
    farm.write("revision", "r2")
    farm.night().expect(0)
    assert farm.started() == ["a", "a", "a", "b", "b", "b"]
    assert "at `r1`" in farm.digest.partition("`second`")[0]
    assert "at `r2`" in farm.digest.partition("`second`")[2]


def test_yesterdays_night_is_finished_and_tonights_still_runs(farm, held):
    stop(farm, held, signal.SIGINT)
    (yesterday,) = farm.night_names()
    farm.make_older(yesterday, days=1)
    farm.night().expect(0)
    assert [farm.record(night)["finished"] for night in farm.night_names()] == [True, True]
    assert farm.read("notified") == "clean\n" * 2


def test_a_second_at_once_changes_nothing(farm, held):
    before = farm.night_names(), farm.record(*farm.night_names())
    for arguments in (), ("--night=other",), ("--publish",):
        farm.night(*arguments).assert_refused("another shoat-nightly is using")
    assert (farm.night_names(), farm.record(*farm.night_names())) == before
    assert not farm.site.exists()
    farm.write("go", "")
    held.wait().expect(0)
    assert farm.started() == ["a", "a", "b", "b"]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_build_ends_with_the_night_and_is_done_again(farm, how):
    farm.configure({"d": {"build": "test -e compiler || { sleep 300 & echo $! > compiler; wait; }"
                                   " && echo built > driver"}})
    farm.start_night().wait_until(lambda: farm.read("compiler")).stop(how)
    harness.wait_until(lambda: not is_alive(int(farm.read("compiler"))))
    assert not farm.read("driver")
    farm.night().expect(0)
    assert farm.read("driver") and len(farm.night_names()) == 1
