"""Runs a job's shards as a Slurm job array, and merges them."""

import fcntl
import os
import shlex
import time
from collections import Counter
from pathlib import Path

from . import process
from .config import Slurm
from .errors import Broken
from .files import write_json
from .job import COMPLETE, Job, broken_by

COMMAND_SECONDS = 120
# How long a controller that is restarting may take to answer again.
OUTAGE_SECONDS = 900


def shard_folder(scratch: Path, shard: int | str) -> Path:
    return scratch / f"shard-{shard}"


def state_of(state: str, reason: str = "None") -> str:
    return f"pending ({reason})" if state == "PENDING" and reason != "None" else state.lower()


def run_shard(scratch: Path, shard: int, count: int) -> None:
    """What each task of the array does, on its node."""
    folder = shard_folder(scratch, shard)
    with (folder / "task.lock").open("a") as lock:
        # A node that Slurm has given up may only have lost its slurmd, and still be at work.
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            process.say("Waiting for an earlier task of this shard")
            fcntl.flock(lock, fcntl.LOCK_EX)
        try:
            Job.read(scratch / "job.json").run(folder, f"{shard}/{count}")
        except Broken as reason:
            (folder / "reason").write_text(str(reason))
            raise
        (folder / "done").touch()


class Array:
    """The shards of one driver and night. Slurm knows them by name, so no job id need be kept."""

    def __init__(self, driver: str, token: str, settings: Slurm, scratch: Path) -> None:
        self.driver = driver
        self.name = f"shoat-{driver}-{token}"
        self.settings = settings
        self.scratch = scratch
        self.shards = range(1, settings.shards + 1)
        self.submissions: Counter[int] = Counter()
        self.progress = ""

    def run(self, job: Job, night: str, output: Path) -> None:
        job.save(self.scratch / "job.json")
        self.keep_split()
        try:
            self.wait_for_all()
        finally:
            self.gather_logs(output / "run.log")
        self.merge(night, output)

    def keep_split(self) -> None:
        """Shards that have begun can only be finished as they are, whatever the config says now."""
        path = self.scratch / "shards.json"
        if not path.exists():
            write_json(path, self.settings.shards)
        self.shards = range(1, int(path.read_text()) + 1)

    def wait_for_all(self) -> None:
        pause, last_active = 0.2, time.monotonic()
        while True:
            # In this order, a shard that ends between the two is not taken for lost.
            queued = self.queued()
            left = [k for k in self.shards if not (shard_folder(self.scratch, k) / "done").exists()]
            self.show_progress(left, queued)
            if not left:
                return
            if lost := [shard for shard in left if shard not in queued]:
                self.submit(lost)
            if lost or not all(state.startswith("pending") for state in queued.values()):
                last_active = time.monotonic()
            elif time.monotonic() - last_active > self.settings.queue_timeout:
                raise Broken(f"no shard ran for {self.settings.queue_timeout} s: {self.progress}")
            time.sleep(pause)
            pause = min(pause * 1.1, 20)

    def queued(self) -> dict[int, str]:
        """The state of each shard that Slurm has not yet finished with."""
        deadline = time.monotonic() + OUTAGE_SECONDS
        while True:
            ending = self.ask("squeue", "--noheader", "--array", "--all", "--format=%K %T %r")
            if ending.code == 0:
                lines = [line.split(maxsplit=2) for line in ending.output.splitlines()]
                return {int(index): state_of(*rest) for index, *rest in lines if index.isdigit()}
            if not self.progress or time.monotonic() > deadline:
                raise Broken(f"squeue {ending.how}\n{process.tail(ending.errors)}")
            time.sleep(10)

    def submit(self, shards: list[int]) -> None:
        for shard in shards:
            if self.submissions[shard] > self.settings.retries:
                raise self.given_up(shard)
            if self.submissions[shard] > 0:
                process.say(f"{self.driver}: shard {shard} ended early; resuming it")
            self.submissions[shard] += 1
            shard_folder(self.scratch, shard).mkdir(exist_ok=True)
            (shard_folder(self.scratch, shard) / "reason").unlink(missing_ok=True)
        task = shlex.join([str(process.PROGRAM), str(self.scratch), "--slurm-task"])
        script = f'#!/bin/sh\nexec {task} "$SLURM_ARRAY_TASK_ID" {len(self.shards)}\n'
        log = shard_folder(Path(str(self.scratch).replace("%", "%%")), "%a") / "slurm.log"
        # Slurm would hold a requeued task back for minutes; we submit it again at once.
        ending = process.run(
            ["sbatch", *self.settings.options, f"--job-name={self.name}", "--no-requeue",
             f"--array={','.join(map(str, shards))}", f"--chdir={self.scratch}",
             f"--output={log}", "--open-mode=append", "--export=ALL"],
            feed=script.encode(errors="surrogateescape"), timeout=COMMAND_SECONDS)
        if ending.code != 0:
            raise Broken(f"sbatch {ending.how}\n{process.tail(ending.errors)}")

    def given_up(self, shard: int) -> Broken:
        folder = shard_folder(self.scratch, shard)
        reason = process.tail_of(folder / "reason") or (
            f"Slurm ended it early\n{process.tail_of(folder / 'slurm.log')}")
        return Broken(f"shard {shard}, tried {self.submissions[shard]} times: {reason}")

    def show_progress(self, left: list[int], queued: dict[int, str]) -> None:
        states = Counter(queued[shard] for shard in left if shard in queued)
        done = f"{len(self.shards) - len(left)} of {len(self.shards)} shards done"
        progress = ", ".join([done] + [f"{n} {state}" for state, n in sorted(states.items())])
        if progress != self.progress:
            process.say(f"{self.driver}: {progress}")
        self.progress = progress

    def ask(self, command: str, *options: str) -> process.Ending:
        # A user's own defaults, such as SQUEUE_STATES, would hide our jobs.
        unset = [f"--unset={name}" for name in os.environ if name.startswith(f"{command.upper()}_")]
        return process.run(["env", *unset, command, f"--name={self.name}", f"--user={os.getuid()}",
                            *options], timeout=COMMAND_SECONDS)

    def cancel(self) -> None:
        ending = self.ask("scancel")
        if ending.code != 0 and self.progress:
            process.say(f"{self.driver}: scancel {ending.how}; the jobs are named {self.name}")

    def cancel_and_wait(self) -> None:
        self.cancel()
        while self.queued():
            time.sleep(1)

    def gather_logs(self, log: Path) -> None:
        parts = sorted(self.scratch.glob("shard-*/*.log"))
        log.write_bytes(b"".join(f"==> {part.parent.name}/{part.name}\n".encode()
                                 + part.read_bytes() for part in parts))

    def merge(self, night: str, output: Path) -> None:
        folders = [shard_folder(self.scratch, shard) for shard in self.shards]
        ending = process.run([process.SHOAT, "merge", "--overwrite", f"--name={night}",
                              f"--output={output}", *folders], log=output / "run.log")
        if ending.code not in COMPLETE:
            raise broken_by("shoat merge", ending, output / "run.log")
