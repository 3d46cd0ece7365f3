"""Gives every test the same clean environment and ways to run the tester and shoat."""

import os
import resource

import pytest

pytest.register_assert_rewrite("harness", "suite", "tester.comparisons", "additions.support",
                               "reference.claims", "record.support")

import harness  # noqa: E402  (its assertions must be registered first)
from suite import Suite  # noqa: E402

CLEARED_PREFIXES = ("PIGLIT_", "POCL_", "SHOAT_FAULTS", "OPENCL_LAYERS", "NO_COLOR")


def pytest_sessionstart():
    # The loader ignores a layer that it cannot find, so no fault would fire.
    for path in harness.TESTER, harness.SHOAT, harness.FAULT_LAYER:
        if not path.exists():
            raise pytest.UsageError(f"{path} is missing: build it, or set SHOAT_BUILD_DIR")


@pytest.fixture(scope="session", autouse=True)
def environment(tmp_path_factory):
    session_folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        session_folder = session_folder.parent  # so that the workers share one cache
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # some tests crash on purpose
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(CLEARED_PREFIXES)]:
            patch.delenv(name)
        patch.setenv("OCL_ICD_VENDORS", os.environ.get("OCL_ICD_VENDORS", "pocl.icd"))
        patch.setenv("POCL_CACHE_DIR", str(session_folder / "pocl-cache"))
        patch.setenv("XDG_CACHE_HOME", str(session_folder / "cache"))
        yield


@pytest.fixture
def tester(tmp_path):
    return harness.ProgramTester(tmp_path)


@pytest.fixture
def suite(tmp_path):
    with Suite(tmp_path) as made:
        yield made
