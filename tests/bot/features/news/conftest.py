import pytest

from tests.support import news


@pytest.fixture
def table(table):
    """Pictures are drawn, and fights played round by round, only where a test asks."""
    table.configure(pictures=False, round_seconds=0)
    return table


@pytest.fixture
def admin(table):
    return news.admin(table)
