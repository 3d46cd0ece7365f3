"""Presses Tab in an interactive bash."""

import os
import pty
import select
import subprocess

import pytest

import harness
from install.helps import options_of, subcommands_of

# Ctrl-T prints the line so far, and clears it.
STARTUP = r"""
source "$COMPLETION"
bind -x '"\C-t": printf "<<%s>>\n" "$READLINE_LINE"; READLINE_LINE='
echo '<<ready>>'
"""
INSERT_ALL = "\x1b*"


class Shell:
    def __init__(self, terminal):
        self.terminal = terminal
        assert self.answer() == "ready"

    def answer(self):
        seen = b""
        while b">>" not in seen:
            assert select.select([self.terminal], [], [], harness.HANG_SECONDS)[0], seen
            seen += os.read(self.terminal, 4096)
        return seen.decode().partition("<<")[2].partition(">>")[0]

    def line_after(self, keys):
        os.write(self.terminal, f"{keys}\x14".encode())
        return self.answer()

    def choices(self, line):
        words = self.line_after(line + INSERT_ALL).removeprefix(line.rpartition(" ")[0])
        return sorted(words.split())


@pytest.fixture(scope="module")
def shell(tmp_path_factory, prefix, on_path):
    home = harness.Workspace(tmp_path_factory.mktemp("home"))
    for name in "my tests/it's.cl", "known fails.txt", "known runs/results.json", "inputrc":
        home.write(name, "")
    env = {**on_path, "HOME": home.folder, "TERM": "dumb", "INPUTRC": "inputrc",
           "COMPLETION": prefix / "share/bash-completion/completions/shoat-nightly"}
    ours, theirs = pty.openpty()
    with subprocess.Popen(["bash", "--rcfile", home.write(".rc", STARTUP), "-i"], cwd=home.folder,
                          env=env, stdin=theirs, stdout=theirs, stderr=theirs,
                          start_new_session=True) as process:
        os.close(theirs)
        try:
            yield Shell(ours)
        finally:
            process.kill()
            os.close(ours)


@pytest.mark.parametrize("typed, added", [
    ("shoat summ", "ary "),
    ("shoat summary ju", "nit "),
    ("shoat summary console --lo", "st-coverage "),
    ("shoat run --name check --dry", "-run "),
    ("shoat run --vary no-opt,bi", "nary "),
    ("shoat run --vary=ho", "st-ptr "),
    ("cl-program-tester --variation sp", "irv "),
    ("cl-program-tester --variation a", ""),
    ("cl-program-tester -pl", "atform "),
    ("shoat-nightly --pu", "blish "),
    ("shoat run my", r"\ tests/"),
    ("shoat run --isolate my", r"\ tests/"),
    (r"shoat check my\ tests/i", r"t\'s.cl "),
    ('cl-program-tester "my tests/i', "t's.cl\" "),
    ("shoat-nightly in", "putrc "),
    ("shoat run -o kn", r"own\ runs/"),
    ("shoat run --output=kn", r"own\ runs/"),
    (r"shoat run --baseline known\ f", "ails.txt "),
    ("shoat run --jobs kn", ""),
    ("shoat kn", ""),
])
def test_tab(shell, typed, added):
    assert shell.line_after(typed + "\t") == typed + added


@pytest.mark.parametrize("command", ["shoat", "shoat summary"])
def test_all_subcommands_are_offered(shell, command):
    assert shell.choices(command + " ") == sorted(subcommands_of(command))


@pytest.mark.parametrize("command", ["shoat run", "cl-program-tester", "shoat-nightly"])
def test_all_options_are_offered(shell, command):
    assert shell.choices(command + " -") == sorted(options_of(command))


def test_both_commands_offer_the_same_paths(shell):
    paths = shell.choices("cl-program-tester --vary ")
    assert {"all", "no-opt", "host-ptr"} < set(paths)
    assert shell.choices("shoat run --vary ") == paths
