import pytest


@pytest.fixture
async def keeper(table, carol):
    await table.restart(keeper_ids=frozenset({carol.id}))
    return carol
