"""All the nights that are kept."""

import fcntl
import itertools
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import process
from .errors import Refusal
from .files import draft_of
from .night import RECORD, Night


class History:
    def __init__(self, root: Path) -> None:
        self.folder = root / "nights"
        self.durations = root / ".durations"
        self.folder.mkdir(exist_ok=True)
        nights = (Night.read(record.parent) for record in self.folder.glob(f"*/{RECORD}"))
        self.nights = sorted(filter(None, nights), key=lambda night: (night.number, night.start))

    def unfinished(self) -> Night | None:
        return self.nights[-1] if self.nights and not self.nights[-1].finished else None

    def is_free(self, name: str) -> bool:
        folder = self.folder / name
        # A start that was cut short leaves at most the draft of its record.
        return not os.path.lexists(folder) or (
            folder.is_dir() and set(folder.iterdir()) <= {draft_of(folder / RECORD)})

    def begin(self, name: str | None) -> Night:
        if name and not self.is_free(name):
            raise Refusal(f"{self.folder / name} already exists; choose another --night")
        today = time.strftime("%Y-%m-%d")
        names = itertools.chain([name or today], (f"{today}.{n}" for n in itertools.count(2)))
        night = Night(self.folder / next(filter(self.is_free, names)),
                      number=self.nights[-1].number + 1 if self.nights else 1,
                      start=time.time(), token=secrets.token_hex(4))
        night.folder.mkdir(exist_ok=True)
        night.save()
        self.nights.append(night)
        return night

    def runs_of(self, driver: str) -> list[Path]:
        """The complete ones, oldest first."""
        return [night.folder / driver for night in self.nights if night.has_run_of(driver)]

    def prune(self, keep_seconds: float, drivers: list[str]) -> None:
        """Each driver keeps its last two runs, however old: one is compared with the other."""
        needed = {run.parent for driver in drivers for run in self.runs_of(driver)[-2:]}
        for night in self.nights[:-1]:
            is_old = night.start < self.nights[-1].start - keep_seconds
            if is_old and night.folder not in needed and not night.folder.is_symlink():
                self.delete(night)

    def delete(self, night: Night) -> None:
        self.nights.remove(night)
        try:
            night.delete()
        except OSError as error:
            # Or one old folder would keep every later night from being published.
            process.complain(f"warning: cannot prune {night.name}: {error}")


@contextmanager
def opened(root: Path) -> Iterator[History]:
    """The lock is the kernel's, so it ends with the process however that ends."""
    root.mkdir(parents=True, exist_ok=True)
    with (root / ".lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Refusal(f"another shoat-nightly is using {root}") from None
        yield History(root)
