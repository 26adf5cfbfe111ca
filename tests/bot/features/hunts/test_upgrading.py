"""Hunts that format 2 wrote: three won, three lost, and one under way against a scarred beast."""

import sqlite3
from contextlib import closing

import pytest

from bot.features.hunts.store import HUNTS
from bot.store.damaged_rows import describe_damage
from bot.store.schema import APPLICATION_ID, read_migrations
from game.hunts.model import Ending
from tests.support import FIXTURES
from tests.support.hunting import DAY, HOUR, fight, hunt_at, saved

WRITTEN = 1_771_416_000
"""A Wednesday, at 21:00 in the server's Tokyo."""
FELLED_BY_KNIGHTS = 1465315334553600000


async def upgrade(table, change=""):
    table.configure(pictures=False)
    await table.wait(WRITTEN - table.now())
    async with table.stopped():
        path = table.settings.database_path
        for file in path.parent.glob(f"{path.name}*"):
            file.unlink()
        path.touch(mode=0o600)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            rows = (FIXTURES / "format-2-hunts.sql").read_text("utf-8")
            connection.executescript(
                f"BEGIN; {''.join(read_migrations()[:2])}; {rows} {change}; COMMIT;"
                f"PRAGMA user_version = 2; PRAGMA application_id = {APPLICATION_ID};"
            )
    return await describe_damage(path, [HUNTS])


@pytest.mark.parametrize("change", ["", "UPDATE hunts SET checksum = NULL"])
async def test_past_hunts_stay_as_they_were_and_one_under_way_keeps_its_damage(
    table, alice, bob, change
):
    assert await upgrade(table, change) is None
    wall = await alice.types("hunt", show="trophies")
    assert "🏆 Mr Pym's red pencil\n🏆 The 8.15's whistle\n🏆 A man's hat, slightly" in wall.text
    await alice.presses(wall, f"grue:hunt-tale:{FELLED_BY_KNIGHTS}")
    assert "Her Grace is beaten" in wall.text
    assert "171 dealt" in wall.text
    assert "Knights came along, and dealt 102" in wall.text
    assert "★" not in wall.text

    hunt = hunt_at(table)
    assert (hunt.damage, hunt.health, hunt.marks) == (53 + 18, (0, 39, 55), (82, 132, 165))
    message = await alice.types("hunt")
    assert "☆☆☆ 11 more damage to drive it off\n71 dealt" in message.text
    his = (await bob.presses(message, f"grue:hunt-sortie:{saved(table)[0]}")).followups[0]
    assert "Turn 2 of 3" in his.text
    await fight(bob, his)
    await table.wait(4 * DAY + 3 * HOUR - 60)
    assert hunt_at(table).ending is None
    await table.wait(120)
    assert hunt_at(table).ending is Ending.DRIVEN_OFF
    assert "gavel ★☆☆" in (await alice.types("hunt", show="trophies")).text
    assert "It leaves" in (await alice.types("hunt")).text
    assert hunt_at(table).size == 3


@pytest.mark.parametrize(
    "damage",
    [
        "state = replace(state, '53', '99')",
        "state = 'moths', checksum = NULL",
        "state = '7', checksum = NULL",
        """state = '{"hunters": ["x", 1], "openings": {"a": "b"}}', checksum = NULL""",
    ],
)
async def test_a_damaged_hunt_stays_damaged_and_stops_no_upgrade(table, damage):
    found = await upgrade(table, f"UPDATE hunts SET {damage} WHERE ending IS NULL")
    assert "has 1 damaged row" in found
