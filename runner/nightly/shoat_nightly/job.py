"""One `shoat run`, started or resumed: a driver's whole night, or one shard of it."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from . import process
from .errors import Broken
from .files import write_json

# Of shoat: all was as expected, or something was not. Either way the run is complete.
COMPLETE = 0, 1


@dataclass(frozen=True)
class Job:
    arguments: list[str]
    environment: dict[str, str]
    directory: str
    durations: str

    def save(self, path: Path) -> None:
        write_json(path, asdict(self))

    @classmethod
    def read(cls, path: Path) -> "Job":
        return cls(**json.loads(path.read_bytes()))

    def run(self, folder: Path, shard: str = "", caches_in: Path | None = None) -> None:
        """Ends with complete results in `folder`, or raises Broken."""
        folder.mkdir(parents=True, exist_ok=True)
        # Killed, as when memory runs out, shoat goes on and drops a test that does it again.
        for _ in range(3):
            ending = self.attempt(folder, shard, caches_in)
            if ending.code in COMPLETE:
                return
            if ending.code is None or ending.code >= 0:
                break
        raise broken_by("shoat", ending, folder / "run.log")

    def attempt(self, folder: Path, shard: str, caches_in: Path | None) -> process.Ending:
        has_begun = (folder / "journal.jsonl").exists() or (folder / "results.json").exists()
        start = ["run", *self.arguments, "--empty-cache", f"--output={folder}",
                 f"--shard={shard or '1/1'}"]
        words = ["resume", str(folder)] if has_begun else start
        # shoat makes the caches in TMPDIR, and keeps its durations in its own XDG_CACHE_HOME.
        temporary = {"TMPDIR": str(caches_in)} if caches_in else {}
        environment = temporary | self.environment | {"XDG_CACHE_HOME": self.durations}
        return process.run([process.SHOAT, *words], log=folder / "run.log",
                           directory=Path(self.directory), environment=environment)


def broken_by(command: str, ending: process.Ending, log: Path) -> Broken:
    """shoat's own message, such as that there is no device, is the best reason there is."""
    with log.open("a") as file:
        file.write(ending.errors)
    errors = process.tail(ending.errors)
    if ending.code == 2 and errors:
        return Broken(errors.removeprefix("error: "))
    return Broken(f"{command} {ending.how}\n{process.tail_of(log)}")
