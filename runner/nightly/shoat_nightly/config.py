"""The TOML file, as plain data. docs/nightly.md is the reference."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from .errors import Refusal
from .table import Table

# Such a name is safe as a folder, in a URL and as an argument.
NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.+-]{0,63}")
NAME_RULE = "up to 64 letters, digits and _ . + -, starting with a letter or a digit"
DAY_SECONDS = 86_400
PLACES = ("local", "slurm")
VARIATIONS = ("no-opt", "binary", "link", "spirv", "host-ptr", "all")

# By key, the options that it stands for.
Options = dict[str, list[str]]


@dataclass(frozen=True)
class Slurm:
    shards: int
    retries: int
    queue_timeout: int
    options: list[str]  # For sbatch.


@dataclass(frozen=True)
class Driver:
    name: str
    environment: dict[str, str]
    directory: Path
    build: list[str]
    build_timeout: float
    revision: list[str]
    arguments: list[str]  # For shoat run.
    slurm: Slurm | None


@dataclass(frozen=True)
class Config:
    directory: Path
    history: Path
    site: Path
    keep_seconds: float | None
    notify: list[str]
    drivers: list[Driver]


def load(file: Path) -> Config:
    try:
        values = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError as error:
        raise Refusal(f"{file}: this is not UTF-8: {error}") from error
    except tomllib.TOMLDecodeError as error:
        raise Refusal(f"{file}: {error}") from error
    top = Table(values, file).allow("suites", "notify", "history", "run", "slurm", "drivers")
    history = top.table("history").allow("path", "site", "keep_days")
    history_path = history.resolve(history.word("path"))
    keep_days = history.amount("keep_days", 100_000)
    return Config(directory=top.resolve("."),
                  history=history_path,
                  site=history.resolve(history.word("site", str(history_path / "site"))),
                  keep_seconds=keep_days and keep_days * DAY_SECONDS,
                  notify=top.command("notify"),
                  drivers=read_drivers(top))


def read_drivers(top: Table) -> list[Driver]:
    drivers = top.table("drivers")
    if not drivers.values:
        top.refuse("drivers", "expected at least one table such as [drivers.pocl]")
    suites = [str(path) for path in top.existing_paths("suites")]
    if not suites:
        top.refuse_value("suites", "the paths of tests")
    for name in drivers.values:
        if not NAME.fullmatch(name):
            drivers.refuse(name, f"a driver's name is {NAME_RULE}")
    return [read_driver(name, drivers.table(name), top, suites) for name in drivers.values]


def read_driver(name: str, driver: Table, top: Table, suites: list[str]) -> Driver:
    driver.allow("icd", "env", "platform", "device", "directory", "build", "build_timeout",
                 "revision", "baseline", "skips", "flakes", "run", "slurm")
    # What a driver sets for itself comes second, and wins.
    runs = [top.table("run"), driver.table("run")]
    options = merged([run_options(run) for run in runs])
    where = runs[1].choice("where", PLACES, runs[0].choice("where", PLACES, "local"))
    slurm = read_slurm([top.table("slurm"), driver.table("slurm")])
    options += [f"--{key}={driver.word(key)}" for key in ("platform", "device")
                if key in driver.values]
    for key in "baseline", "skips", "flakes":
        options += [f"--{key}={path}" for path in expectation_files(driver, key)]
    return Driver(name=name,
                  environment=environment_of(driver),
                  directory=driver.resolve(driver.word("directory", ".")),
                  build=driver.command("build"),
                  build_timeout=driver.amount("build_timeout", DAY_SECONDS) or 4 * 3600,
                  revision=driver.command("revision"),
                  arguments=suites + options,
                  slurm=slurm if where == "slurm" else None)


def merged(layers: list[Options]) -> list[str]:
    by_key = {key: words for layer in layers for key, words in layer.items()}
    return [word for words in by_key.values() for word in words]


def only_given(table: Table, options: Options) -> Options:
    return {key: words for key, words in options.items() if key in table.values}


def run_options(run: Table) -> Options:
    run.allow("where", "jobs", "timeout", "include", "exclude", "sweep_scale", "isolate", "vary")
    return only_given(run, {
        "jobs": [f"--jobs={run.count('jobs', 1, 1024)}"],
        "timeout": [f"--timeout={run.amount('timeout', DAY_SECONDS)}"],
        "sweep_scale": [f"--sweep-scale={run.amount('sweep_scale', 4096)}"],
        "isolate": ["--isolate"] if run.flag("isolate") else [],
        "vary": vary_option(run),
        "include": [f"--include-tests={pattern}" for pattern in run.words("include")],
        "exclude": [f"--exclude-tests={pattern}" for pattern in run.words("exclude")],
    })


def vary_option(run: Table) -> list[str]:
    names = [name.strip() for word in run.words("vary") for name in word.split(",")]
    if not set(names) <= set(VARIATIONS):
        run.refuse_value("vary", f"some of {', '.join(VARIATIONS)}")
    return [f"--vary={','.join(names)}"] if names else []


def sbatch_options(slurm: Table) -> Options:
    slurm.allow("shards", "retries", "queue_timeout", "partition", "gpus", "cpus", "time_limit",
                "options")
    if not re.fullmatch(r"(\d+-)?\d+(:\d+){0,2}", slurm.text("time_limit", "1")):
        slurm.refuse_value("time_limit", 'a time as Slurm writes it, such as "1:30:00"')
    gpus = slurm.values.get("gpus", 0)
    if not isinstance(gpus, str | int) or not re.fullmatch(r"([\w.-]+:)?\d+", str(gpus)):
        slurm.refuse_value("gpus", 'a number, or a type and a number such as "h100:1"')
    return only_given(slurm, {
        "partition": [f"--partition={slurm.word('partition', '')}"],
        "gpus": [f"--gres=gpu:{gpus}"] if gpus else [],
        "cpus": [f"--cpus-per-task={slurm.count('cpus', 1, 1024)}"],
        "time_limit": [f"--time={slurm.text('time_limit', '')}"],
        "options": slurm.words("options"),
    })


def read_slurm(tables: list[Table]) -> Slurm:
    def last_count(key: str, least: int, most: int, default: int) -> int:
        counts = [default] + [table.count(key, least, most) for table in tables]
        return [count for count in counts if count is not None][-1]

    return Slurm(options=merged([sbatch_options(table) for table in tables]),
                 shards=last_count("shards", 1, 1000, 1),
                 retries=last_count("retries", 0, 1000, 3),
                 queue_timeout=last_count("queue_timeout", 1, 30 * DAY_SECONDS, 8 * 3600))


def expectation_files(driver: Table, key: str) -> list[Path]:
    # A build may be what fetches them, with the driver's sources.
    return driver.paths(key) if "build" in driver.values else driver.existing_paths(key)


def environment_of(driver: Table) -> dict[str, str]:
    variables = driver.table("env")
    for name in variables.values:
        if not re.fullmatch(r"[^=\0]+", name):
            variables.refuse(name, "this cannot be the name of a variable")
    environment = {name: variables.text(name) for name in variables.values}
    if "icd" not in driver.values:
        return environment
    if "OCL_ICD_VENDORS" in environment:
        driver.refuse("icd", "env.OCL_ICD_VENDORS already chooses the driver")
    icd = driver.word("icd")
    # The loader looks for a bare name among the installed drivers.
    is_path = "/" in icd or driver.resolve(icd).exists()
    return environment | {"OCL_ICD_VENDORS": str(driver.resolve(icd)) if is_path else icd}
