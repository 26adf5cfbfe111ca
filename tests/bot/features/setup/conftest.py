import pytest

from tests.support import news
from tests.support.daily import skip_to


@pytest.fixture
async def admin(table):
    """It is noon on a Monday, in UTC."""
    table.configure(pictures=False, round_seconds=0)
    await skip_to(table, 8)
    return news.admin(table)
