"""Reads the --help of every command and subcommand."""

import functools
import re

import harness

COMMANDS = ["cl-program-tester", "shoat", "shoat-nightly"]


@functools.cache
def help_of(command):
    program, *words = command.split()
    process = harness.run(harness.BUILD_DIR / "bin" / program, *words, "--help")
    assert (process.returncode, process.stderr) == (0, b"")
    return process.stdout.decode()


def section(command, heading):
    return help_of(command).partition(f"\n{heading}:\n")[2].partition("\n\n")[0]


def subcommands_of(command):
    return re.findall(r"(?m)^  (\S+)", section(command, "Subcommands"))


def options_of(command):
    return re.findall(r"(?m)^  (?:-\w, )?(-[\w-]+)", help_of(command))


def examples_of(command):
    return [line.removeprefix("  $ ") for line in section(command, "Examples").splitlines()]


def with_subcommands(commands=COMMANDS):
    for command in commands:
        yield command
        yield from with_subcommands([f"{command} {name}" for name in subcommands_of(command)])
