import pytest

import harness
from documents import cl_file, passing
from run.probes import WILD_KERNELS, incrementing, saying, spinning, straying


@pytest.fixture(scope="session", autouse=True)
def compiled_kernels(environment, tmp_path_factory):
    """Fills the driver's cache, so that a short --timeout never meets a slow compiler."""
    tester = harness.ProgramTester(tmp_path_factory.mktemp("warm-up"))
    tame = [saying("say"), straying("stay", far=0), spinning("stop", go=0)]
    for text in cl_file(passing(), incrementing("add")), cl_file(*tame, source=WILD_KERNELS):
        assert tester.run(text).result == "pass"
