import pytest

from vary.paths import VARIATIONS, require_path


@pytest.fixture(params=VARIATIONS)
def variation(request):
    require_path(request.param)
    return request.param


@pytest.fixture
def spirv():
    require_path("spirv")
