"""Has shoat judge a night and write its site, and passes the digest on."""

from collections.abc import Iterator
from enum import IntEnum

from . import process
from .config import Config
from .history import History
from .night import Night, Progress

NOTIFY_SECONDS = 600


class Status(IntEnum):
    """The exit codes, of `shoat publish` too."""

    CLEAN = 0
    REGRESSED = 1
    BROKEN = 2


def nights_of(driver: str, history: History) -> Iterator[str]:
    """As the words of --driver. If tonight is broken, --broken says so."""
    for night in history.nights:
        if night.has_run_of(driver):
            yield str(night.folder / driver)
        elif night is not history.nights[-1] and night.drivers.get(driver, Progress()).broken:
            yield f"broken={night.name}"


def publish(config: Config, history: History, night: Night) -> tuple[Status, str]:
    """`night` is the last. Returns its status and its digest."""
    words = ["publish", str(config.site), f"--night={night.name}"]
    for driver in config.drivers:
        words += ["--driver", driver.name, *nights_of(driver.name, history)]
        if not night.has_run_of(driver.name):
            reason = night.drivers.get(driver.name, Progress()).broken or "it has no results"
            words.append(f"--broken={driver.name}={reason}")
    ending = process.run([process.SHOAT, *words])
    process.say(ending.output.rstrip())
    # shoat reports a broken driver in the site, and only its own failure as an error.
    if ending.code in tuple(Status) and not ending.errors:
        return Status(ending.code or 0), (config.site / "digest.md").read_text(encoding="utf-8")
    failure = f"shoat publish {ending.how}\n\n{process.tail(ending.errors)}\n"
    process.complain(f"error: {failure}")
    return Status.BROKEN, f"# {night.name}: broken\n\n{failure}"


def notify(config: Config, night: Night, status: Status, digest: str) -> Status:
    """A night of which nobody hears is broken."""
    if not config.notify:
        return status
    ending = process.run(
        config.notify, directory=config.directory, timeout=NOTIFY_SECONDS, feed=digest.encode(),
        environment={"SHOAT_NIGHT": night.name, "SHOAT_STATUS": status.name.lower(),
                     "SHOAT_SITE": str(config.site)})
    if ending.output:
        process.say(ending.output.rstrip())
    if ending.code == 0:
        return status
    process.complain(f"error: the notify command {ending.how}\n{process.tail(ending.errors)}")
    return Status.BROKEN
