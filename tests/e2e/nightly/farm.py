"""Writes a config for `shoat-nightly`, runs it, and reads what it leaves."""

import json
import os
import subprocess
from xml.etree import ElementTree

import harness
from documents import STORE_KERNEL
from run.probes import result, write_profile
from suite import Results, Started, Suite

# A driver that is reported as broken at once, for the tests that need a night but no results.
UNBUILDABLE = {"build": "exit 3"}
# A script that goes on when the test writes the file `go`.
HELD = "until test -e go; do sleep 0.05; done"


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml(key)} = {toml(item)}" for key, item in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False)


class Farm(Suite):
    """A folder with tests/, nightly.toml and history/."""

    def __init__(self, folder):
        super().__init__(folder)
        self.env = {}
        self.suites = "tests"
        self.nights = folder / "history/nights"
        self.site = folder / "history/site"

    def add(self, name, *subtests):
        # Each night compiles anew, and one kernel is quicker than all.
        return super().add(name, *subtests, source=STORE_KERNEL)

    def add_scripts(self, **scripts):
        """Tests that compile nothing: each runs in this folder, and passes if its script does."""
        self.suites = write_profile(self, root=".", scripts={
            name: f"echo {name} >> started\n({script}\n) || exit\n{result('pass')}"
            for name, script in scripts.items()})

    def started(self):
        """The name of a script for each time that it began."""
        return sorted(self.read("started").split())

    def configure(self, drivers, **top):
        """Without tests so far, there is one that passes."""
        if not (self.folder / "tests").exists():
            self.add_scripts(a="true")
        values = {"suites": self.suites, "history": {"path": "history"}, "run": {"jobs": 1},
                  "notify": 'cat > "digest-$SHOAT_NIGHT"; echo "$SHOAT_STATUS" >> notified',
                  "drivers": drivers, **top}
        self.write("nightly.toml",
                   "".join(f"{key} = {toml(value)}\n" for key, value in values.items()))

    def start_night(self, *arguments, env=None, under=(), **options):
        """From another folder and without a terminal, as cron does."""
        process = subprocess.Popen(
            [*under, harness.NIGHTLY, *arguments, self.folder / "nightly.toml"],
            env={**os.environ, **self.env, **(env or {})}, start_new_session=True,
            **{"cwd": "/", "stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE,
               "stderr": subprocess.PIPE, **options})
        self.processes.append(process)
        return Started(process, None)

    def night(self, *arguments, **options):
        return self.start_night(*arguments, **options).wait()

    def read(self, name):
        path = self.folder / name
        return path.read_text() if path.exists() else ""

    def night_names(self):
        return sorted(os.listdir(self.nights))

    def results(self, night, driver):
        return Results(self.nights / night / driver)

    def record(self, night):
        return json.loads((self.nights / night / ".night.json").read_bytes())

    def edit_record(self, night, **members):
        (self.nights / night / ".night.json").write_text(json.dumps(self.record(night) | members))

    def make_older(self, night, days):
        self.edit_record(night, start=self.record(night)["start"] - days * 86_400)

    def snapshot(self):
        return {path: path.read_bytes() for path in self.nights.rglob("*") if path.is_file()}

    @property
    def digest(self):
        return (self.site / "digest.md").read_text()


def junit_problems(path):
    """By suite, the cases that have a failure or an error."""
    return {suite.get("name"): [case.get("classname") for case in suite.iter("testcase")
                                if case.findall("failure") + case.findall("error")]
            for suite in ElementTree.parse(path).iter("testsuite")}
