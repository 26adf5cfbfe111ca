"""One bad row: it is found and named, everybody else plays on, and its owner has a way out."""

import json
import re
import shutil
import sqlite3
from contextlib import chdir, closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.store.explorers import EXPLORERS
from bot.store.states import DamagedRow
from tests.support import FIXTURES, ROOT
from tests.support.building import ROOM, WEAPON, publish
from tests.support.databases import flip_a_bit, sql
from tests.support.table import open_table
from tests.support.worlds import YARD_PATH, arrive, crypt, yard

FLIPS = {
    "a bracket": (b"{", 1),
    "a field's name": (b'"name"', 4),
    "no longer UTF-8": (b'"name"', 128),
}


@given(st.data())
def test_any_flipped_bit_is_noticed(data):
    text, checksum = EXPLORERS.encode(arrive(yard()).explorer)
    state = bytearray(text.encode())
    state[data.draw(st.integers(0, len(state) - 1))] ^= 1 << data.draw(st.integers(0, 7))
    with pytest.raises(DamagedRow, match="Row 7 of the table explorers"):
        EXPLORERS.require(7, bytes(state), checksum)


@pytest.mark.parametrize("flip", FLIPS.values(), ids=FLIPS)
@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("name", "key"),
    [("explorers", "user_id"), ("bouts", "user_id"), ("duels", "id"), ("contributions", "id")],
)
@pytest.mark.full
def test_the_doctor_a_backup_and_a_restore_name_the_row(grue, tmp_path, name, key, version, flip):
    database = shutil.copy(FIXTURES / f"format-{version}.db", tmp_path / "grue.db")
    ((row,),) = sql(database, f"SELECT min({key}) FROM {name}")
    flip_a_bit(database, name, f"{key} = {row}", *flip)
    named = f"has 1 damaged row: {name} where {key} = {row}."
    doctor, backup = grue("doctor", WORLD_PATH=YARD_PATH), grue("backup", "copy.db")
    assert named in doctor.out
    assert "is sound" not in doctor.out
    assert (backup.status, named in backup.err) == (1, True)
    restore = grue("restore", "copy.db")
    assert (restore.status, named in restore.err) == (0, True)


async def test_a_format_1_database_with_a_bad_row_in_every_table_is_upgraded_and_played(tmp_path):
    database = shutil.copy(FIXTURES / "format-1.db", tmp_path / "grue.db")
    for name in ("explorers", "bouts", "duels", "contributions"):
        flip_a_bit(database, name, "true", b'"name"', 128)
    async with open_table(tmp_path, world_path=FIXTURES / "crypt.toml") as table:
        assert "## Porch" in (await table.seat("Dan").types("look")).text
        await table.wait(3600)
        assert table.query("SELECT * FROM jobs") == table.query("SELECT * FROM live_messages") == []


@pytest.mark.parametrize("command", ["look", "restart"])
async def test_a_damaged_save_stays_until_its_owner_starts_again(table, alice, bob, command):
    await alice.types("go", exit="shed")
    damaged = flip_a_bit(table.settings.database_path, "explorers", "true", b"shed", 1)
    assert "Has not set out" in (await bob.types("profile", player=alice)).text
    assert "Accept" in (await bob.types("duel", opponent=alice)).labels
    assert "Your save is damaged" in (await alice.types("duel")).text
    assert await alice.suggestions("go", "exit")
    panel, other = await alice.types(command), await alice.types(command)
    assert "Your save is damaged" in panel.text
    assert table.query("SELECT * FROM damaged_rows") == []
    await alice.taps(panel, "Start again")
    await alice.taps(panel, "Grab broom")
    await alice.taps(other, "Start again")
    assert "broom" in (await alice.scene()).carried
    assert table.query("SELECT source, user_id, state FROM damaged_rows") == [
        ("explorers", alice.id, damaged)
    ]


def test_so_does_one_in_the_terminal(grue, tmp_path):
    grue("play", typed="go shed\n", WORLD_PATH=YARD_PATH)
    damaged = flip_a_bit(tmp_path / "grue.db", "explorers", "true", b"shed", 1)
    assert "Your save is damaged" in grue("play", typed="no\n", WORLD_PATH=YARD_PATH).out
    assert "== Yard ==" in grue("play", typed="yes\n", WORLD_PATH=YARD_PATH).out
    assert sql(tmp_path / "grue.db", "SELECT state FROM damaged_rows") == [(damaged,)]


async def test_a_damaged_contribution_is_left_out_until_its_author_sets_it_aside(
    table, alice, bob, carol
):
    await table.restart(keeper_ids=frozenset({carol.id}))
    await publish(alice, carol, "Room", ROOM)
    await publish(alice, carol, "Weapon", WEAPON)
    database = table.settings.database_path
    damaged = flip_a_bit(database, "contributions", "thing_id LIKE 'room-%'", b"Broom", 1)
    await table.restart()
    look = await bob.types("look")
    assert ("haddock" in look.text, "tiny door" in str(look.labels)) == (True, False)
    workshop = await alice.types("create")
    assert "The record of 1 thing that you made is damaged" in workshop.text
    await alice.taps(workshop, "Set it aside")
    assert ("damaged" in workshop.text, "haddock" in workshop.text) == (False, True)
    assert table.query("SELECT state FROM damaged_rows") == [(damaged,)]


async def test_a_damaged_duel_blocks_nobody_and_is_kept_nameless_after_a_deletion(
    table, alice, bob
):
    duel = await alice.types("duel", opponent=bob)
    flip_a_bit(table.settings.database_path, "duels", "true", b'":"Alice', 128)
    assert "no longer on record" in (await bob.taps(duel, "Accept")).text
    await bob.taps(await alice.types("duel", opponent=bob), "Accept")
    await table.wait(60)
    assert len((await bob.types("replay")).options) == 1
    assert {"damaged": True} in (await alice.exports())["duels"]
    assert "Your data is deleted" in (await alice.deletes()).text
    ((source, owner, state),) = table.query("SELECT source, user_id, state FROM damaged_rows")
    assert (source, owner, b'"hit_points":50' in state) == ("duels", None, True)
    assert [trace for trace in (b"lice", str(alice.id).encode()) if trace in table.on_disk()] == []


@pytest.mark.parametrize("world", [crypt()])
async def test_a_damaged_monster_fight_is_set_aside_by_the_next(table, alice):
    panel = await alice.types("look")
    for label in ("Grab candle", "Grab cudgel", "dark steps", "crack", "Fight Nib", "Fight it out"):
        await alice.taps(panel, label)
    damaged = flip_a_bit(table.settings.database_path, "bouts", "true", b"{", 1)
    await table.wait(30)
    assert "damaged" in json.dumps((await alice.exports())["latest_monster_fight"])
    for label in ("Show result", "Fight Grum", "Fight it out"):
        await alice.taps(panel, label)
    assert "Grum strikes first" in panel.text
    assert table.query("SELECT state FROM damaged_rows") == [(damaged,)]


def test_the_manuals_way_of_mending_a_row_works(grue, tmp_path):
    grue("play", typed="go shed\n", WORLD_PATH=YARD_PATH)
    grue("backup", "good.db")
    flip_a_bit(tmp_path / "grue.db", "explorers", "true", b"shed", 1)
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    recipe = re.search(r"```sql\n(.*?)```", manual, re.DOTALL)[1].replace("= 7", "= 0")
    with chdir(tmp_path), closing(sqlite3.connect("grue.db")) as connection:
        connection.executescript(recipe)
    assert "is sound" in grue("doctor", WORLD_PATH=YARD_PATH).out
    assert grue("play", WORLD_PATH=YARD_PATH).out.startswith("== Shed ==")


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("contributions", "is_live = 1 - is_live"),
        ("contributions", "status = 'pendinf'"),
        ("duels", "opponent_id = opponent_id + 4"),
    ],
)
def test_so_is_a_column_that_disagrees_with_its_row(grue, tmp_path, name, change):
    database = shutil.copy(FIXTURES / "format-1.db", tmp_path / "grue.db")
    sql(database, f"UPDATE {name} SET {change} WHERE id = (SELECT min(id) FROM {name})")
    assert f"has 1 damaged row: {name} where id" in grue("doctor", WORLD_PATH=YARD_PATH).out
