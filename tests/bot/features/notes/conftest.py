import pytest

from tests.support.worlds import fair


@pytest.fixture
def world():
    return fair()
