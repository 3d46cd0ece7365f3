import os

import pytest

from nightly.cluster import Cluster
from nightly.farm import Farm

SLURM_PREFIXES = "SLURM_", "SBATCH_", "SQUEUE_", "SCANCEL_", "SINFO_", "SCONTROL_"


@pytest.fixture
def farm(tmp_path):
    """Its name means something to a shell and to Slurm."""
    with Farm(tmp_path / "it's 100%j $HOME") as made:
        yield made


@pytest.fixture
def cluster(farm, monkeypatch):
    # Where the tests run on a real cluster, its settings must not lead a client there.
    for name in [name for name in os.environ if name.startswith(SLURM_PREFIXES)]:
        monkeypatch.delenv(name)
    with Cluster() as made:
        farm.env = made.start().env
        yield made
