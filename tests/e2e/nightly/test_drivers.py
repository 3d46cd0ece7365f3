"""How each driver is built, run and judged, and how the night tells of it."""

import os
import shutil
from pathlib import Path

import pytest

import harness
from nightly.farm import UNBUILDABLE, junit_problems
from run.probes import NO_DRIVER, is_alive
from summary.reports import data_in

CACHES = "XDG_CACHE_HOME", "POCL_CACHE_DIR", "MESA_SHADER_CACHE_DIR", "CUDA_CACHE_PATH"


def test_broken_drivers_are_reported_and_the_others_still_run(farm):
    farm.configure({
        "unbuilt": {"build": "echo 'x.c:1: <oops>' >&2; exit 3"},
        "unstarted": {"build": ["./no-such-program"]},
        "slow": {"build": "sleep 300 & echo $! > compiler; wait", "build_timeout": 0.5},
        "unnamed": {"revision": "echo no repository >&2; false"},
        "absent": {"env": NO_DRIVER},
        "other-device": {"device": "no such device"},
        "good": {}})
    farm.night("--night=n").expect(2)
    assert farm.results("n", "good").statuses == {"a": "pass"} and farm.started() == ["a"]
    reasons = dict(part.split("`", 1) for part in farm.digest.split("\n## `")[1:])
    for driver, *words in [("unbuilt", "the build failed with exit code 3", "x.c:1: <oops>"),
                           ("unstarted", "the build could not start", "no-such-program"),
                           ("slow", "the build timed out after 0.5 s"),
                           ("unnamed", "the revision command failed", "no repository"),
                           ("absent", "no OpenCL driver was found"),
                           ("other-device", "no such device")]:
        assert all(word in reasons[driver] for word in ["broken", *words]), reasons[driver]
    problems = junit_problems(farm.site / "junit.xml")
    assert problems.keys() == reasons.keys()
    assert [driver for driver in problems if not problems[driver]] == ["good"]
    assert farm.read("notified") == "broken\n"
    assert "<oops>" in farm.read("history/nights/n/unbuilt/build.log")
    assert not any(map(is_alive, farm.read("compiler").split()))


def test_a_broken_night_stays_in_the_trend(farm):
    for night, driver, code in ("n1", {}, 0), ("n2", UNBUILDABLE, 2), ("n3", {}, 0):
        farm.configure({"d": driver})
        farm.night(f"--night={night}").expect(code)
    (card,) = data_in(farm.site / "index.html")["summary"]["site"]["drivers"]
    assert card["broken_nights"] == [{"name": "n2", "runs_before": 1}] and not card["left_out"]


def test_each_run_has_empty_caches_of_its_own(farm):
    """The script fills them, and fails if one was not empty. Shoat keeps its own folder there."""
    farm.add_scripts(a="\n".join(
        f'test -d "${name}" && test ! -e "${name}/kernel" && touch "${name}/kernel" || exit'
        for name in CACHES))
    farm.configure({"one": {}, "two": {}})
    farm.write("usual/kernel", "")
    for _ in range(2):
        farm.night(env={name: str(farm.folder / "usual") for name in CACHES}).expect(0)
    assert farm.started() == ["a"] * 4
    assert not list(farm.nights.rglob("kernel"))


def test_the_icd_file_is_the_one_that_the_build_leaves(farm):
    farm.write("source/old/driver.icd", "/nonexistent.so\n")
    (farm.folder / "source/current").symlink_to("old")
    farm.configure({"d": {
        "directory": "source", "icd": "source/current/driver.icd",
        "build": "mkdir new && cp /etc/OpenCL/vendors/pocl.icd new/driver.icd && "
                 "ln -sfn new current",
        "revision": ["sh", "-c", 'readlink current; echo more']}})
    farm.night("--night=n", env=NO_DRIVER).expect(0)
    assert "`n` at `new`:" in farm.digest


def test_each_driver_has_its_own_device_and_options(farm):
    farm.add_scripts(a="true", b="true")
    farm.configure({name: {"icd": "pocl.icd", "env": harness.TWO_DEVICES, "device": name, **more}
                    for name, more in [("basic", {}), ("pthread", {"run": {"timeout": 9}})]},
                   run={"timeout": 77, "jobs": 3, "isolate": True, "include": "b"})
    farm.night("--night=n").expect(0)
    for name, timeout in ("basic", 77), ("pthread", 9):
        results = farm.results("n", name)
        assert results.device["name"].startswith(name) and results.statuses == {"b": "pass"}
        options = results.piglit["shoat"]["options"]
        assert (options["timeout"], options["jobs"], options["isolate"]) == (timeout, 3, True)


def test_a_driver_is_compared_with_its_baseline_skips_and_flakes(farm):
    farm.add_scripts(known="false", skipped="false", wobbly="false", good="true")
    files = {"baseline": farm.write("fails.txt", "known,Fail\n"),
             "skips": farm.write("skips.txt", "skipped\n"),
             "flakes": farm.write("flakes.txt", "wobbly\n")}
    farm.configure({"all": files} | {
        f"no-{key}": {other: files[other] for other in files if other != key} for key in files})
    farm.night().expect(1)
    assert junit_problems(farm.site / "junit.xml") == {
        "all": [], "no-baseline": ["no-baseline.known"], "no-skips": ["no-skips.skipped"],
        "no-flakes": ["no-flakes.wobbly"]}


def test_a_driver_is_compared_with_its_last_complete_run(farm):
    """The baseline is made to expect the failure, so only that comparison can find it."""
    farm.add_scripts(a="test ! -e fails.txt")
    for night, driver, code in ("good", {}, 0), ("unbuilt", UNBUILDABLE, 2):
        farm.configure({"d": driver})
        farm.night(f"--night={night}").expect(code)
    farm.configure({"d": {"baseline": farm.write("fails.txt", "a,Fail\n")}})
    farm.night("--night=bad").expect(1)
    assert "1 regression in `bad` against `good`" in farm.digest


def test_notify_is_told_the_night_and_its_failure_is_not_hidden(farm):
    farm.configure({"d": {}}, history={"path": "history", "site": "www"},
                   notify='echo "$SHOAT_NIGHT $SHOAT_SITE" > told; echo no mail >&2; exit 9')
    farm.night("--night=n").assert_refused("notify command failed with exit code 9", "no mail")
    assert farm.read("told") == f"n {farm.folder}/www\n"
    assert "clean" in farm.read("www/digest.md")


def test_a_site_that_cannot_be_written_is_notified_and_can_be_published_later(farm):
    farm.configure({"d": {}})
    farm.write("history/site", "a file")
    farm.night("--night=n").assert_refused("shoat publish failed")
    assert farm.read("notified") == "broken\n" and "site" in farm.read("digest-n")
    farm.site.unlink()
    farm.night("--publish").expect(0)
    assert "clean" in farm.digest and farm.started() == ["a"]


def test_a_closed_pipe_does_not_change_the_exit_code(farm):
    farm.configure({"d": {}})
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        farm.night(stdout=pipe, env={"PYTHONUNBUFFERED": ""}).expect(0)


@pytest.mark.skipif(not Path("/usr/share/i18n/locales").exists() or not shutil.which("localedef"),
                    reason="locales is not installed")
def test_a_log_may_hold_anything_in_any_locale(farm):
    farm.configure({"d": {"build": r"printf '\342\200\230x\342\200\231 \377 \0'; false"}})
    made = harness.run("localedef", "-i", "POSIX", "-f", "ISO-8859-1", farm.folder / "latin")
    assert (farm.folder / "latin/LC_CTYPE").exists(), made
    assert not farm.night(env={"LOCPATH": str(farm.folder), "LC_ALL": "latin"}).expect(2).stderr
    assert "‘x’ \N{REPLACEMENT CHARACTER}" in farm.digest
