"""A copy of the file alone, taken in the middle of a save, has only some of that save's pages."""

import pytest

from bot.errors import BadSetup
from bot.store.database import Store
from tests.support.databases import sql


async def test_a_copy_with_a_row_but_not_its_index_is_refused_untouched(tmp_path):
    store = Store(path := tmp_path / "grue.db")
    await store.open()
    await store.close()
    ((size,),) = sql(path, "PRAGMA page_size")
    ((page,),) = sql(path, "SELECT rootpage FROM sqlite_schema WHERE name = 'notes'")
    before = path.read_bytes()
    sql(path, "INSERT INTO notes VALUES (1, 2, 'green', 'green', 0, 3, 0, 'Mind the goose.', 4)")
    path.write_bytes(torn := path.read_bytes()[: page * size] + before[page * size :])
    try:
        with pytest.raises(BadSetup, match="is damaged"):
            await store.open()
    finally:
        await store.close()
    assert path.read_bytes() == torn
