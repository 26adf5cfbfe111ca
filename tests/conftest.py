import functools
import gc
import logging
import os

import pytest
from hypothesis import settings

from bot.store.states import StateTable
from game.language.po_files import read_po_file
from tests.support.cards import nameless_mentions, refusals
from tests.support.channels import watching
from tests.support.commands import run_grue
from tests.support.databases import new_database
from tests.support.table import open_table

pytest_plugins = ["tests.phone.plugin"]

# For the terminal games that tests start, whatever the developer's locale.
os.environ["LANGUAGE"] = "en"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """What has been imported stays, so the collector need not keep looking at it."""
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)


@pytest.fixture(autouse=True, scope="session")
def _catalogues_read_once():
    """Every start of a bot would parse the same files again, and so would every doctor."""
    parsed = functools.cache(lambda path, _content: read_po_file(path))
    with pytest.MonkeyPatch.context() as patch:
        for reader in ("bot.core.command_names", "bot.hosting.languages"):
            patch.setattr(f"{reader}.read_po_file", lambda path: parsed(path, path.read_bytes()))
        yield


class ErrorLog(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)

    def take(self):
        """For a test that expects errors: returns them, and lets the test pass."""
        taken, self.records = self.records, []
        return [self.format(record) for record in taken]


@pytest.fixture(autouse=True)
def error_log():
    """Any ERROR in the log fails the test, since discord.py reports some failures only there."""
    handler = ErrorLog()
    logging.getLogger().addHandler(handler)
    yield handler
    logging.getLogger().removeHandler(handler)
    assert handler.take() == []


@pytest.fixture(autouse=True)
def _sound_cards():
    """Any card that is sent to simcord with one of these faults fails the test."""
    faults = []

    def check(method, path, body, files):
        if isinstance(body, dict):
            payload = body.get("data") or body
            faults.extend([*refusals(payload), *nameless_mentions(payload)])

    with watching(check):
        yield
    assert faults == []


@pytest.fixture(autouse=True)
def _faithful_rows(monkeypatch):
    """Any value that is stored, and would come back different, fails the test."""
    encode, changed = StateTable.encode, []

    def checked(table, value):
        state, checksum = encode(table, value)
        if table.parse(state) != value:
            changed.append(value)
        return state, checksum

    monkeypatch.setattr(StateTable, "encode", checked)
    yield
    assert changed == []


@pytest.fixture
def world():
    """The table's world, if not the yard. Parametrize or override it."""
    return


@pytest.fixture
async def table(tmp_path, world):
    (database := tmp_path / "grue.db").touch(mode=0o600)
    database.write_bytes(new_database())
    async with open_table(tmp_path, world) as table:
        yield table
        assert table.unanswered() == []


@pytest.fixture
def alice(table):
    return table.alice


@pytest.fixture
def bob(table):
    return table.bob


@pytest.fixture
def carol(table):
    return table.carol


@pytest.fixture
def grue(tmp_path):
    return functools.partial(run_grue, tmp_path)
