"""The command line, and the order of a night's work."""

import argparse
import pkgutil
import sys
import time
from pathlib import Path
from typing import NoReturn

from . import config as configuration
from . import process, slurm
from .config import NAME, NAME_RULE, Config
from .driver_run import DriverRun
from .errors import Broken, Interrupted, Refusal
from .history import History, opened
from .night import Night
from .publish import Status, notify, publish

# An unfinished night that began longer ago is not tonight, and does not stand in for it.
SAME_NIGHT_SECONDS = 12 * 3600

# Laid out as the other two commands' help, which is also as help2man reads it.
DESCRIPTION = """\
Usage: shoat-nightly [OPTIONS] CONFIG

Build and test OpenCL drivers, and publish what has changed.

Exits with 0 for a clean night, 1 if a driver has regressed, and 2 if a driver
or the night itself is broken. After an interruption, run it again."""

EXAMPLES = """\
Examples:
  $ shoat-nightly --check nightly.toml
  $ shoat-nightly nightly.toml
  $ shoat-nightly --night "build-$CI_PIPELINE_ID" nightly.toml"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(f"{message}; see {self.prog} --help")


def night_name(text: str) -> str:
    if not NAME.fullmatch(text):
        raise argparse.ArgumentTypeError(f"a night's name is {NAME_RULE}")
    return text


def version() -> str:
    """The build puts this file beside the modules."""
    return (pkgutil.get_data(__name__, "version.txt") or b"").decode().strip()


def parse_arguments() -> argparse.Namespace:
    parser = Parser(
        prog="shoat-nightly", usage=argparse.SUPPRESS, description=DESCRIPTION, epilog=EXAMPLES,
        add_help=False, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument_group("Arguments").add_argument(
        "config", metavar="CONFIG", type=Path, help="A TOML file with the suites and the drivers")
    options = parser.add_argument_group("Options")
    options.add_argument("-h", "--help", action="help", help="Show this text")
    options.add_argument("--version", action="version", help="Show the version",
                         version=f"%(prog)s {version()}")
    mode = options.add_mutually_exclusive_group()
    mode.add_argument("--night", metavar="NAME", type=night_name,
                      help="What to call the night (default: the date)")
    mode.add_argument("--check", action="store_true", help="Only look for mistakes in CONFIG")
    mode.add_argument("--publish", action="store_true",
                      help="Only write the site again, for the last night")
    # For the tasks of a job array, which give their folder in place of CONFIG.
    mode.add_argument("--slurm-task", nargs=2, type=int, help=argparse.SUPPRESS)
    return parser.parse_args()


def check_with_shoat(config: Config) -> None:
    for driver in config.drivers:
        # What a build has yet to fetch cannot be read now.
        words = [word for word in driver.arguments if not driver.build
                 or not word.startswith(("--baseline=", "--skips=", "--flakes="))]
        ending = process.run([process.SHOAT, "run", "--dry-run", *words],
                             directory=config.directory)
        if ending.code != 0:
            raise Refusal(f"drivers.{driver.name}: {ending.errors.strip() or ending.how}")
        process.say(f"{driver.name}: {len(ending.output.splitlines())} tests")


def finish_night(config: Config, history: History, night: Night) -> Status:
    for driver in config.drivers:
        DriverRun(config, history, night, driver).finish()
    night.clear_scratch()
    if config.keep_seconds:
        history.prune(config.keep_seconds, [driver.name for driver in config.drivers])
    status = notify(config, night, *publish(config, history, night))
    night.finished = True
    night.save()
    return status


def run_nights(config: Config, history: History, name: str | None) -> Status:
    status = Status.CLEAN
    if night := history.unfinished():
        process.say(f"Finishing {night.name}")
        is_tonight = name == night.name if name else time.time() - night.start < SAME_NIGHT_SECONDS
        status = finish_night(config, history, night)
        if is_tonight:
            return status
    night = history.begin(name)
    process.say(f"Starting {night.name}")
    return max(status, finish_night(config, history, night))


def dispatch(arguments: argparse.Namespace) -> Status:
    if arguments.slurm_task:
        slurm.run_shard(arguments.config, *arguments.slurm_task)
        return Status.CLEAN
    config = configuration.load(arguments.config)
    if arguments.check:
        check_with_shoat(config)
        return Status.CLEAN
    with opened(config.history) as history:
        if not arguments.publish:
            return run_nights(config, history, arguments.night)
        if not history.nights:
            raise Refusal(f"{config.history} has no nights")
        return publish(config, history, history.nights[-1])[0]


def main() -> None:
    arguments = parse_arguments()
    process.stop_on_signals()
    try:
        status = dispatch(arguments)
    except (Refusal, Broken, OSError) as error:
        process.complain(f"error: {error}")
        status = Status.BROKEN
    except Interrupted as signal:
        process.complain(f"stopped by {signal}; run it again to finish")
        status = Status.BROKEN
    except Exception:
        # Python's own exit code would pass for a regression.
        sys.excepthook(*sys.exc_info())
        status = Status.BROKEN
    sys.exit(status)
