import os

import pytest

import harness


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """The build, installed and then moved."""
    folder = tmp_path_factory.mktemp("installed")
    process = harness.run("cmake", "--install", harness.BUILD_DIR, "--prefix", folder / "first")
    assert process.returncode == 0, process.stderr.decode()
    return (folder / "first").rename(folder / "my préfix")


@pytest.fixture(scope="session")
def on_path(prefix):
    return {"PATH": f"{prefix}/bin:{os.environ['PATH']}"}
