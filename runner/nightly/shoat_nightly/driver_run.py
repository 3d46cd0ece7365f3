"""Takes one driver through one night, from wherever an earlier try stopped."""

import shutil

from . import process
from .config import Config, Driver
from .errors import Broken
from .history import History
from .job import Job
from .night import Night, Progress
from .slurm import Array

REVISION_SECONDS = 120


class DriverRun:
    def __init__(self, config: Config, history: History, night: Night, driver: Driver) -> None:
        self.config = config
        self.history = history
        self.night = night
        self.driver = driver
        self.folder = night.folder / driver.name
        self.scratch = night.scratch / driver.name
        self.progress = night.drivers.setdefault(driver.name, Progress())
        self.array = driver.slurm and Array(driver.name, night.token, driver.slurm, self.scratch)

    def finish(self) -> None:
        if self.progress.complete or self.progress.broken:
            return
        self.night.save()
        self.folder.mkdir(exist_ok=True)
        try:
            self.complete()
        except Broken as reason:
            self.progress.broken = str(reason).strip()
            self.say(f"broken: {self.progress.broken.splitlines()[0]}")
        self.night.save()

    def complete(self) -> None:
        try:
            self.prepare()
            self.run_tests()
        except BaseException:
            # Even before run_tests(), a start that was killed may have left jobs.
            if self.array:
                self.array.cancel()
            raise
        self.progress.complete = True

    def say(self, text: str) -> None:
        process.say(f"{self.driver.name}: {text}")

    def prepare(self) -> None:
        if not self.progress.built:
            self.build()
        revision = self.ask_revision()
        if self.progress.built and revision != self.progress.revision:
            self.say(f"the revision is no longer {self.progress.revision}; starting again")
            self.discard_results()
        self.progress.built, self.progress.revision = True, revision
        self.night.save()

    def build(self) -> None:
        if not self.driver.build:
            return
        log = self.folder / "build.log"
        self.say(f"building; the log is {log}")
        ending = process.run(self.driver.build, log=log, logs_errors=True,
                             directory=self.driver.directory, timeout=self.driver.build_timeout)
        if ending.code != 0:
            raise Broken(f"the build {ending.how}\n{process.tail_of(log)}")

    def ask_revision(self) -> str:
        if not self.driver.revision:
            return ""
        ending = process.run(self.driver.revision, directory=self.driver.directory,
                             environment=self.driver.environment, timeout=REVISION_SECONDS)
        if ending.code != 0:
            raise Broken(f"the revision command {ending.how}\n{process.tail(ending.errors)}")
        lines = ending.output.replace("\0", "").strip().splitlines()
        if not lines:
            raise Broken("the revision command printed nothing")
        return lines[0].strip()[:200]

    def discard_results(self) -> None:
        """No run may mix the verdicts of two builds."""
        if self.array:
            self.array.cancel_and_wait()
        shutil.rmtree(self.scratch, ignore_errors=True)
        self.night.clear_driver(self.driver.name, keep=("build.log",))

    def run_tests(self) -> None:
        revision = self.progress.revision
        labels = [f"--name={self.night.name}"] + ([f"--revision={revision}"] if revision else [])
        job = Job(self.driver.arguments + labels, self.driver.environment,
                  str(self.config.directory), str(self.history.durations / self.driver.name))
        self.say(f"running{revision and ' ' + revision}; the log is {self.folder / 'run.log'}")
        self.scratch.mkdir(parents=True, exist_ok=True)
        if self.array:
            self.array.run(job, self.night.name, self.folder)
        else:
            job.run(self.folder, caches_in=self.scratch)
