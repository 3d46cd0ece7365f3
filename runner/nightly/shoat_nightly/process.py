"""Runs the programs that a night needs, so that none outlives it."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from types import FrameType
from typing import IO

from .errors import Interrupted

PROGRAM = Path(sys.argv[0]).resolve()
SHOAT = PROGRAM.with_name("shoat")
STOP_SIGNALS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP


@dataclass(frozen=True)
class Ending:
    code: int | None  # Negative for a signal; None if it timed out or could not start.
    how: str  # To follow "the build": "failed with exit code 2".
    output: str = ""
    errors: str = ""


def say(text: str, descriptor: int = 1) -> None:
    # A closed pipe or terminal must not cost the night. Python would try its buffer again at
    # exit, and then change the exit code.
    with suppress(OSError):
        os.write(descriptor, os.fsencode(f"{text}\n"))


def complain(text: str) -> None:
    say(f"shoat-nightly: {text.rstrip()}", descriptor=2)


def stop_on_signals() -> None:
    def stop(number: int, _frame: FrameType | None) -> None:
        # A second one must not cut short the cancelling of jobs.
        for each in STOP_SIGNALS:
            signal.signal(each, lambda _number, _frame: None)
        raise Interrupted(signal.Signals(number).name)

    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)


def run(words: Sequence[str | Path], *, log: Path | None = None, directory: Path | None = None,
        environment: Mapping[str, str] = {}, timeout: float | None = None,
        feed: bytes = b"", logs_errors: bool = False) -> Ending:
    """Standard output is added to `log`, or else returned. So are errors, if `logs_errors`."""
    # Files, since a daemon that a build leaves behind would keep a pipe open.
    with guard() as enlist, TemporaryFile() as source, TemporaryFile() as errors, \
            log.open("ab") if log else TemporaryFile() as output:
        source.write(feed)
        source.seek(0)
        try:
            child = subprocess.Popen(
                words, cwd=directory, env=os.environ | dict(environment), stdin=source,
                stdout=output, stderr=output if logs_errors else errors, start_new_session=True,
                preexec_fn=enlist)
        except OSError as error:
            return Ending(None, f"could not start: {error}")
        code = wait(child, timeout)
        return Ending(code, describe(code, timeout), "" if log else text_of(output),
                      text_of(errors))


@contextmanager
def guard() -> Iterator[Callable[[], object]]:
    """Yields what a child calls, to have its group ended if we are killed before it is done."""
    script = 'read -r group && ! read -r all_is_well && kill -TERM "-$group"'
    with subprocess.Popen(["/bin/sh", "-c", script], stdin=subprocess.PIPE,
                          stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                          start_new_session=True) as shell:
        assert shell.stdin
        pipe = shell.stdin.fileno()
        try:
            yield lambda: os.write(pipe, b"%d\n" % os.getpid())
        finally:
            shell.communicate(b"\n\n")


def wait(child: "subprocess.Popen[bytes]", timeout: float | None) -> int | None:
    try:
        return child.wait(timeout)
    except subprocess.TimeoutExpired:
        return None
    finally:
        if child.returncode is None:
            end_group(child)


def end_group(child: "subprocess.Popen[bytes]") -> None:
    with suppress(ProcessLookupError):
        os.killpg(child.pid, signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            child.wait(10)
        os.killpg(child.pid, signal.SIGKILL)
    child.wait()


def describe(code: int | None, timeout: float | None) -> str:
    if code is None:
        return f"timed out after {timeout:g} s"
    return f"was killed by signal {-code}" if code < 0 else f"failed with exit code {code}"


def text_of(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read().decode(errors="replace")


def tail(text: str) -> str:
    """As much of the end of a log as fits a message and an argument."""
    return "\n".join(text[-4000:].replace("\0", "").strip().splitlines()[-20:])


def tail_of(log: Path) -> str:
    if not log.exists():
        return ""
    with log.open("rb") as file:
        file.seek(max(0, log.stat().st_size - 16_384))
        return tail(file.read().decode(errors="replace"))
