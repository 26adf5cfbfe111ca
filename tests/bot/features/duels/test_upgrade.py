"""Duels that were open in an earlier release carry on."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.store.schema import APPLICATION_ID, read_migrations
from tests.support import FIXTURES
from tests.support.duelling import DAY, HOUR, play_out, stages

WRITTEN_AFTER = 9 * HOUR + 6
OPEN = ["picking"] * 4 + ["challenged"]


def remove_database(path):
    for file in path.parent.glob(f"{path.name}*"):
        file.unlink()


async def upgrade(table, down_for=60, damage=""):
    """Returns the duels' ids."""
    path = table.settings.database_path
    async with table.stopped():
        await table.wait(WRITTEN_AFTER + down_for)
        remove_database(path)
        with closing(sqlite3.connect(path)) as old:
            rows = (FIXTURES / "open-duels-2.sql").read_text("utf-8")
            marks = f"PRAGMA user_version = 2; PRAGMA application_id = {APPLICATION_ID};"
            old.executescript("\n".join([*read_migrations()[:2], rows, damage, marks]))
    return [duel_id for (duel_id,) in table.query("SELECT id FROM duels ORDER BY id")]


async def old_message(player, control):
    """Stands in for the one that the duel had, with a press of one of its buttons."""
    message = await player.types("joust")
    await player.taps(message, "Withdraw")
    await player.presses(message, f"grue:{control}")
    return message


@pytest.mark.parametrize(("down_for", "given_back"), [(20 * 60, 0), (3 * DAY, 3 * DAY)])
async def test_a_slow_duel_keeps_its_time_and_a_live_one_gets_a_day(table, down_for, given_back):
    await upgrade(table, down_for)
    await table.wait(22 * HOUR - down_for + given_back - 30)
    assert stages(table) == OPEN
    await table.wait(60)
    assert stages(table) == ["fought", *OPEN[1:]]
    await table.wait(2 * HOUR)
    assert stages(table) == ["fought", "void", "fought", "picking", "challenged"]


async def test_only_picks_that_have_had_no_ping_get_one(table, bob, carol):
    await upgrade(table)
    await table.wait(HOUR)
    pinged = [table.message(each.id).pinged for each in table.public_messages()]
    assert pinged == [{bob.id, carol.id}, {carol.id}]


async def test_a_live_tilt_goes_on_from_its_message(table, alice, carol):
    tilt = (await upgrade(table))[2]
    message = await old_message(carol, f"pick-stance:{tilt}:0:4")
    await table.wait(2)
    assert "Turn 1 · Trot meets gallop." in message.text
    await play_out(message, alice, carol)
    assert "Carol 1016" in message.text


@pytest.mark.parametrize(("nth", "button"), [(1, "refresh"), (4, "accept")])
async def test_tactics_is_fought_out_unrated_and_leads_to_a_tilt(table, bob, carol, nth, button):
    message = await old_message(bob, f"{button}:{(await upgrade(table))[nth]}")
    await play_out(message, bob, carol)
    assert "is victorious!" in message.text
    assert "Ratings stay: tactics has been retired." in message.text
    assert table.query("SELECT DISTINCT rating, wins + losses FROM ratings") == [(1000, 1)]
    replay = await bob.picks(await bob.types("replay"), "🧠")
    assert "Bob is guarded." in replay.text
    await table.wait(30)
    assert "is victorious!" in replay.text
    assert "The tilt" in (await bob.taps(message, "Rematch")).text


async def test_so_is_a_practice(table, alice):
    practice = (await upgrade(table))[3]
    message = await alice.presses(await alice.types("look"), f"grue:pick-stance:{practice}:0:1")
    await play_out(message, alice)
    assert "is victorious!" in message.text


@pytest.mark.parametrize("state", ["'{'", "x'ff00'", "replace(state, 'Bob', 'Rob')"])
@pytest.mark.parametrize("checksum", ["checksum", "NULL"])
async def test_a_damaged_duel_stops_no_upgrade(table, alice, state, checksum):
    first = "id = (SELECT min(id) FROM duels)"
    await upgrade(
        table, damage=f"UPDATE duels SET state = {state}, checksum = {checksum} WHERE {first};"
    )
    assert (await alice.types("duels")).options == ["🐎 Carol"]


async def test_format_1_had_no_heartbeat_and_yet_its_pick_is_given_the_time_back(table):
    path = table.settings.database_path
    async with table.stopped():
        await table.wait(30 * DAY)
        remove_database(path)
        shutil.copy(FIXTURES / "format-1.db", path)
    await table.wait(DAY - 1)
    assert stages(table)[-1] == "picking"
    await table.wait(2)
    assert stages(table)[-1] == "void"
