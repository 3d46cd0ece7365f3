"""Stops `shoat` at a chosen change to its results folder, whatever the load, and kills it."""

import fcntl
import os
import signal
import time
from contextlib import suppress
from pathlib import Path

import harness
from run.probes import is_alive

ANY_CHANGE = fcntl.DN_CREATE | fcntl.DN_MODIFY | fcntl.DN_RENAME | fcntl.DN_DELETE


def living():
    """The parent and the session of each process."""
    found = {}
    for name in filter(str.isdigit, os.listdir("/proc")):
        with suppress(FileNotFoundError, ProcessLookupError):
            fields = Path(f"/proc/{name}/stat").read_bytes().rpartition(b")")[2].split()
            if fields[0] != b"Z":
                found[int(name)] = int(fields[1]), int(fields[3])
    return found


def kill_all(pids):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)


class Victim:
    """A `shoat` command that goes on only when it is told to."""

    def __init__(self, suite, *arguments, env):
        paused = ("sh", "-c", 'kill -STOP $$; exec "$@"', "sh")
        self.started = suite.start(*arguments, env=env, under=paused)
        self.pid = self.started.process.pid
        self.is_stopped = self.wait()

    def wait(self):
        flags = os.WSTOPPED | os.WEXITED | os.WNOWAIT
        return os.waitid(os.P_PID, self.pid, flags).si_code == os.CLD_STOPPED

    def step(self):
        """Has the kernel stop it as it next changes the folder."""
        folder = os.open(self.started.output, os.O_RDONLY)
        fcntl.fcntl(folder, fcntl.F_SETOWN, self.pid)
        fcntl.fcntl(folder, fcntl.F_SETSIG, signal.SIGSTOP)
        fcntl.fcntl(folder, fcntl.F_NOTIFY, ANY_CHANGE)
        os.kill(self.pid, signal.SIGCONT)
        self.is_stopped = self.wait()
        os.close(folder)

    def run_for(self, seconds):
        os.kill(self.pid, signal.SIGCONT)
        time.sleep(seconds)

    def family(self):
        """Its guardian has another session, and what a dead worker left has another parent."""
        return [pid for pid, ties in living().items() if self.pid in ties and pid != self.pid]

    def kill_alone(self):
        family = self.family()
        os.kill(self.pid, signal.SIGKILL)
        harness.wait_until(lambda: not any(map(is_alive, family)) and not self.family())
        return self.started.wait()

    def kill_with_family(self, head_start):
        """As a job scheduler does: one by one, until none is left."""
        kill_all(self.family())
        if head_start:
            self.run_for(head_start)
        os.kill(self.pid, signal.SIGKILL)
        while family := self.family():
            kill_all(family)
        return self.started.wait()
