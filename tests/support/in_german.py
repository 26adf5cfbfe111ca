"""Fixtures to import: Alice plays in German, in the world at the test file's own `path`."""

import pytest

from game.world.loading import load_world


@pytest.fixture(name="world")
def world_at_path(path):
    return load_world(path)


@pytest.fixture(name="table")
def table_in_german(path, table):
    table.alice.sets_discord_to("de")
    return table
