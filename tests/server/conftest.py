import pytest

from ..display.conftest import browser  # noqa: F401
from .running import serving


@pytest.fixture(scope="package")
def api(starter, tmp_path_factory):
    """For the tests that store nothing."""
    with serving(starter, tmp_path_factory.mktemp("api")) as client:
        yield client
