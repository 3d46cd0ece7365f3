"""A Slurm cluster of two nodes that belongs to one test, and listens on loopback alone."""

import itertools
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

import harness
from run.probes import is_alive

NODES = "n1", "n2"
# Slurm binds to every address or to that of the host's name, so the daemons get another name.
NSS_WRAPPER = next(Path("/usr/lib").glob("*/libnss_wrapper.so"), None)
PROGRAMS = {name: shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
            for name in ("munged", "slurmctld", "slurmd", "sbatch")}
needs_slurm = pytest.mark.skipif(
    not (NSS_WRAPPER and all(PROGRAMS.values())),
    reason="Slurm is not installed; `scripts/install-packages slurm` installs it")

CONFIG = """\
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort={ports[0]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket={root}/munge.socket
SlurmUser={user}
SlurmdUser={user}
StateSaveLocation={root}/state
SlurmctldPidFile={root}/slurmctld.pid
SlurmdPidFile={root}/%n.pid
SlurmdSpoolDir={root}/%n
SlurmdParameters=config_overrides
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerType=sched/backfill
SchedulerParameters=sched_interval=1,batch_sched_delay=0,bf_interval=1
PreemptType=preempt/partition_prio
PreemptMode=REQUEUE
GresTypes=gpu
NodeName=DEFAULT CPUs=2 Gres=gpu:fake:1
NodeName=n1 NodeHostname=localhost NodeAddr=127.0.0.1 Port={ports[1]}
NodeName=n2 NodeHostname=localhost NodeAddr=127.0.0.1 Port={ports[2]}
PartitionName=main Nodes=ALL Default=YES PriorityTier=1
PartitionName=gpu Nodes=ALL PriorityTier=1 MaxTime=60
PartitionName=urgent Nodes=ALL PriorityTier=2
"""


def processes_with(*settings):
    """The ids of the processes that were started with all these NAME=VALUE."""
    wanted = set(map(os.fsencode, settings))
    found = []
    for path in Path("/proc").glob("[0-9]*/environ"):
        with suppress(OSError):
            if wanted <= set(path.read_bytes().split(b"\0")):
                found.append(int(path.parent.name))
    return found


def kill_all(*settings):
    """All are stopped first, so that none sees another die."""
    while pids := list(filter(is_alive, processes_with(*settings))):
        for how, pid in itertools.product((signal.SIGSTOP, signal.SIGKILL), pids):
            with suppress(ProcessLookupError):
                os.kill(pid, how)


def listening_on(port):
    """The addresses, as the kernel's table has them."""
    tables = [path.read_text() for path in Path("/proc/net").glob("tcp*")]
    rows = [line.split() for table in tables for line in table.splitlines()[1:]]
    return [row[1].partition(":")[0] for row in rows
            if row[1].endswith(f":{port:04X}") and row[3] == "0A"]


class Cluster(ExitStack):
    def start(self):
        # Not pytest's folder, whose path may be too long for a socket.
        self.root = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="slurm-")))
        self.env = {"SLURM_CONF": str(self.root / "slurm.conf"), "TMPDIR": str(self.root)}
        # Every daemon, job and client of this cluster has this variable, and nothing else does.
        self.mark = f"SLURM_CONF={self.env['SLURM_CONF']}"
        self.callback(kill_all, self.mark)
        ports = [self.reserve_port() for _ in range(1 + len(NODES))]
        self.write_files(ports)
        self.launch("munged", "--foreground", "--force", *[
            f"--{kind}={self.root}/munge.{kind}"
            for kind in ("socket", "key-file", "pid-file", "seed-file")])
        self.wait_until((self.root / "munge.socket").exists)
        self.launch("slurmctld", "-D")
        self.wait_until(lambda: listening_on(ports[0]))
        self.slurmd = {node: self.launch("slurmd", "-D", "-N", node, name=node) for node in NODES}
        self.wait_until(lambda: all(map(listening_on, ports)))
        assert [listening_on(port) for port in ports] == [["0100007F"]] * len(ports)
        self.wait_until(lambda: self.command("sinfo", "-h", "-o%t") == "idle\n")
        return self

    def reserve_port(self):
        """Bound but not listening, it is given to nobody else, and Slurm can still take it."""
        holder = self.enter_context(socket.socket())
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        return holder.getsockname()[1]

    def write_files(self, ports):
        user = pwd.getpwuid(os.getuid()).pw_name
        (self.root / "slurm.conf").write_text(CONFIG.format(root=self.root, ports=ports, user=user))
        (self.root / "gres.conf").write_text("Name=gpu Type=fake File=/dev/null\n")
        (self.root / "hosts").write_text("127.0.0.1 localhost\n")
        (self.root / "munge.key-file").touch(mode=0o600)
        (self.root / "munge.key-file").write_bytes(os.urandom(128))
        for folder in "state", *NODES:
            (self.root / folder).mkdir()

    def launch(self, program, *arguments, name=""):
        env = {**self.env, "PATH": os.environ["PATH"], "DAEMON": name,
               "LD_PRELOAD": str(NSS_WRAPPER), "NSS_WRAPPER_HOSTNAME": "localhost",
               "NSS_WRAPPER_HOSTS": str(self.root / "hosts")}
        with (self.root / "daemons.log").open("ab") as log:
            daemon = subprocess.Popen([PROGRAMS[program], *arguments], env=env, cwd=self.root,
                                      stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        self.callback(daemon.wait)
        self.callback(daemon.kill)
        return daemon

    def wait_until(self, condition):
        try:
            harness.wait_until(condition)
        except AssertionError:
            pytest.fail((self.root / "daemons.log").read_text())

    def command(self, *words):
        process = harness.run(*words, env=self.env, cwd=self.root)
        assert process.returncode == 0, process.stderr
        return process.stdout.decode()

    def queue(self, fields="%K"):
        """A line for each task that has not ended."""
        return sorted(self.command("squeue", "-h", "--array", f"--format={fields}").splitlines())

    def submissions(self):
        """The index of each task that was ever submitted."""
        return sorted(self.command("squeue", "-h", "--array", "--states=all", "-o%K").split())

    def kill_task(self, index):
        """Only the job that has this index now, and not the one that takes its place."""
        kill_all(self.mark, f"SLURM_JOB_ID={self.field_of(index, '%A')}")

    def field_of(self, index, field):
        return dict(line.split("|") for line in self.queue(f"%K|{field}"))[str(index)]

    def node_of(self, index):
        return self.field_of(index, "%N")

    def lose_node_of(self, index, *, with_task):
        """Says at once what the controller would find out after SlurmdTimeout."""
        node = self.node_of(index)
        self.slurmd[node].kill()
        if with_task:
            # First slurmstepd, which would report the end of its task.
            kill_all(self.mark, f"DAEMON={node}")
            kill_all(self.mark, f"SLURMD_NODENAME={node}")
        self.command("scontrol", "update", f"NodeName={node}", "State=DOWN", "Reason=dead")
