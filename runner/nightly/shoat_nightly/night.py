"""One night's folder, and the record of how far it got."""

import json
import shutil
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from .config import NAME
from .errors import Refusal
from .files import draft_of, write_json

FORMAT_VERSION = 1
RECORD = ".night.json"  # No driver's name starts with a dot.
DRIVER_FILES = ("results.json", "failures.csv", "journal.jsonl", ".shoat-lock", ".shoat-start",
                "build.log", "run.log")


@dataclass
class Progress:
    """Of one driver. It has ended once it is complete or broken."""

    built: bool = False
    revision: str = ""
    complete: bool = False
    broken: str = ""


@dataclass
class Night:
    folder: Path
    number: int  # Its place in the history, whatever its name and the clock say.
    start: float
    token: str  # Tells its Slurm jobs from all others.
    finished: bool = False
    drivers: dict[str, Progress] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def scratch(self) -> Path:
        return self.folder / ".scratch"

    @classmethod
    def read(cls, folder: Path) -> "Night | None":
        """A copy under another name is the user's, and no night."""
        path = folder / RECORD
        try:
            record = json.loads(path.read_bytes())
            if record["shoat_night_format_version"] > FORMAT_VERSION:
                raise Refusal(f"{path} is from a newer version of Shoat")
            if record["name"] != folder.name:
                return None
            drivers = {name: Progress(**fields) for name, fields in record["drivers"].items()}
            if not all(map(NAME.fullmatch, drivers)):
                raise ValueError("it has a name that no driver can have")
            return cls(folder, int(record["number"]), float(record["start"]), record["token"],
                       record["finished"], drivers)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise Refusal(f"{path} is damaged ({error!r}); move that night away") from error

    def save(self) -> None:
        record = asdict(self)
        del record["folder"]
        heading = {"shoat_night_format_version": FORMAT_VERSION, "name": self.name}
        write_json(self.folder / RECORD, heading | record)

    def has_run_of(self, driver: str) -> bool:
        """A user may have deleted its results, or compressed them."""
        return self.drivers.get(driver, Progress()).complete and any(
            (self.folder / driver).glob("results.json*"))

    def clear_scratch(self) -> None:
        shutil.rmtree(self.scratch, ignore_errors=True)

    def clear_driver(self, driver: str, keep: tuple[str, ...] = ()) -> None:
        """Deletes only the files that a night makes, and follows no link."""
        folder = self.folder / driver
        if folder.is_symlink():
            return
        for name in set(DRIVER_FILES) - set(keep):
            (folder / name).unlink(missing_ok=True)

    def delete(self) -> None:
        """A folder that holds anything else stays."""
        drivers = list(self.drivers)
        # Cut short, this must not leave a record of runs that are gone.
        self.drivers = {name: Progress() for name in drivers}
        self.save()
        self.clear_scratch()
        for driver in drivers:
            self.clear_driver(driver)
            with suppress(OSError):
                (self.folder / driver).rmdir()
        draft_of(self.folder / RECORD).unlink(missing_ok=True)
        (self.folder / RECORD).unlink()
        with suppress(OSError):
            self.folder.rmdir()
