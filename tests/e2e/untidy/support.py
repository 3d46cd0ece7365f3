"""Namespaces in which a test, run by any user, has disks and processes of its own."""

import shutil
import subprocess
from pathlib import Path

import pytest

import harness

AS_OWN_ROOT = ("unshare", "--map-root-user", "--mount")
CONTAINER = (*AS_OWN_ROOT, "--pid", "--kill-child", "--mount-proc")
# Root too is then bound by the modes of its files.
WITHOUT_PRIVILEGES = ("unshare", "--user")

needs_namespaces = pytest.mark.skipif(
    not shutil.which("unshare") or harness.run(*CONTAINER, "true").returncode != 0,
    reason="this user cannot make namespaces")


class Disk:
    """A megabyte at `folder`, for commands that run `under` it. The test sees it at `path`."""

    def __init__(self, folder):
        folder.mkdir()
        self.folder = folder
        script = 'mount -t tmpfs -o size=1m none "$0" && echo mounted && read -r _'
        self.holder = subprocess.Popen([*AS_OWN_ROOT, "sh", "-c", script, folder],
                                       stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.holder.stdout.readline() == b"mounted\n"
        self.path = Path(f"/proc/{self.holder.pid}/root{folder}")
        self.under = ("nsenter", f"--target={self.holder.pid}", "--user", "--mount",
                      "--preserve-credentials", f"--wdns={folder.parent}")

    def close(self):
        self.holder.communicate()

    def fill(self, room=0):
        with open(self.path / "filler", "wb", buffering=0) as filler:
            filler.truncate(filler.write(bytes(2 << 20)) - room)

    def make_room(self):
        (self.path / "filler").unlink()

    def protect(self):
        assert harness.run(*self.under, "mount", "-o", "remount,bind,ro",
                           self.folder).returncode == 0

    def contents(self):
        return {str(path.relative_to(self.path)): path.read_bytes()
                for path in self.path.rglob("*") if path.is_file() and path.name != "filler"}
