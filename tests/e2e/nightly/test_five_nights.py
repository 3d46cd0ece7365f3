"""A driver that breaks on the third night and is mended on the fifth, beside a flaky test."""

from harness import faults
from nightly.farm import junit_problems
from run.probes import READ, during


def play(farm, number, *, regression=False, flake=False):
    rules = [f"{READ} corrupt {during('victim')}"] * regression
    rules += [f"{READ} corrupt {during('wobbly')} once=flaked-{number}"] * flake
    farm.write("upstream", f"rev{number}\n")
    farm.configure({"pocl": {"build": "cp upstream built", "revision": "cat built",
                             "env": faults(*rules)}})
    return farm.night(f"--night=night{number}")


def section(farm, heading):
    return farm.digest.partition(f"### {heading}")[2].partition("\n#")[0]


def test_five_nights(farm):
    farm.add_passing("steady", "victim", "wobbly")
    onset = "First bad: `night3` at `rev3`. Last good: `night2` at `rev2`"

    play(farm, 1).expect(0)
    assert "wobbly" not in farm.digest

    play(farm, 2, flake=True).expect(0)
    assert "`wobbly`: in 1 of 2 runs" in section(farm, "Flaky tests")
    assert not section(farm, "Regressions")
    assert junit_problems(farm.site / "junit.xml") == {"pocl": []}

    play(farm, 3, regression=True, flake=True).expect(1)
    regressions = section(farm, "Regressions (1)")
    assert "`victim`" in regressions and onset in regressions and "wobbly" not in regressions
    assert junit_problems(farm.site / "junit.xml") == {"pocl": ["pocl.victim"]}

    play(farm, 4, regression=True).expect(1)
    assert onset in section(farm, "Still not as expected (1)")
    assert not section(farm, "Regressions") and not section(farm, "Fixes")

    play(farm, 5).expect(0)
    assert "`victim` › `good`: fail → pass" in section(farm, "Fixes (1)")
    assert "`wobbly`: in 2 of 5 runs" in section(farm, "Flaky tests")
    assert junit_problems(farm.site / "junit.xml") == {"pocl": []}

    assert farm.read("notified").split() == ["clean", "clean", "regressed", "regressed", "clean"]
    assert onset in farm.read("digest-night3") and farm.read("digest-night5") == farm.digest
    assert sorted(page.name for page in farm.site.rglob("*.html")) == ["index.html", "pocl.html"]
    kept = farm.shoat("summary", "console", *sorted(farm.nights.glob("*/pocl"))).expect(0)
    assert "victim/good: pass pass fail fail pass" in kept.stdout
