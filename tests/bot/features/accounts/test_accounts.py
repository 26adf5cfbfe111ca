import json
import re
import sqlite3
from contextlib import closing

import discord
import pytest

from tests.support.building import ROOM, WEAPON, draft, publish
from tests.support.duelling import accepted, pick_once
from tests.support.table import Answer, Player


@pytest.fixture
def manager(table):
    role = table.guild.create_role("mods", permissions=discord.Permissions(manage_guild=True))
    return Player(table, table.guild.add_member(table.env.create_user("Mo"), roles=[role]))


async def test_a_manager_keeps_duels_to_chosen_channels(table, alice, bob, manager):
    tavern, arena = table.channel, table.guild.create_text_channel("arena")
    panel = await manager.types("settings")
    await manager.actor.select(panel.sent, [arena])
    await table.restart()
    refused = await alice.types("duel", opponent=bob)
    assert refused.private
    assert f"duels are held in <#{arena.id}>" in refused.text
    assert "practice" in (await alice.types("practice", knight="1")).text
    table.channel = arena
    assert "Accept" in (await alice.types("duel", opponent=bob)).labels
    await manager.taps(panel, "Allow them everywhere")
    table.channel = tavern
    assert "Accept" in (await alice.types("duel", opponent=bob)).labels


async def test_settings_name_all_that_the_channels_are_chosen_for(manager):
    said = "Duels, hunts, tournaments and shares are allowed in every channel."
    assert said in (await manager.types("settings")).text


async def test_settings_check_the_permission_at_each_press(table, manager):
    panel = await manager.types("settings")
    table.env.backend.get_guild(table.guild.id).members[manager.id].role_ids.clear()
    answer = Answer(await manager.actor.select(panel.sent, [table.channel]))
    assert "for members who can manage this server" in answer.text
    assert table.query("SELECT * FROM duel_channels") == []


async def test_reading_about_privacy_stores_nothing(table, alice):
    assert "This bot's host stores" in (await alice.types("privacy")).text
    assert table.query("SELECT * FROM explorers") == table.query("SELECT * FROM members") == []


async def live_a_full_life(table, alice, bob, carol):
    await table.restart(keeper_ids=frozenset({carol.id}))
    await alice.types("character", name="Maud", type="ratcatcher")
    await publish(alice, carol, "Room", ROOM)
    await draft(alice, "Weapon", WEAPON)
    for mode in ("combat", "joust", "grand-joust", "tilt"):
        await pick_once(bob, await accepted(alice, bob, mode))
    await alice.types("practice", knight="1")
    await table.wait(86_401)
    await alice.types("practice", knight="1", mode="tilt")
    await carol.types("duel", opponent=alice)


async def test_a_copy_has_ones_own_data_and_no_secrets(table, alice, bob, carol):
    await live_a_full_life(table, alice, bob, carol)
    answer = await alice.taps(await alice.types("privacy"), "Send me a copy")
    assert answer.private
    text = table.env.backend.cdn.get(answer.sent.attachments[0].url).decode()
    copy = json.loads(text)
    assert copy["explorer"][0]["character"]["name"] == "Maud"
    assert (len(copy["duels"]), len(copy["creations"]), len(copy["ratings"])) == (7, 2, 1)
    assert not re.search(f"simcord_interaction|{bob.id}|pace", text)


async def test_deleting_leaves_no_trace_and_keeps_the_opponents_record(table, alice, bob, carol):
    await live_a_full_life(table, alice, bob, carol)
    record = table.query("SELECT * FROM ratings WHERE user_id = ?", bob.id)
    panel = await alice.types("privacy")
    await alice.taps(panel, "Delete it")
    assert table.query("SELECT count(*) FROM explorers WHERE user_id = ?", alice.id) == [(1,)]
    await alice.taps(panel, "Delete everything")
    await table.wait(400)

    with closing(sqlite3.connect(table.settings.database_path)) as connection:
        assert not re.search(
            f"{alice.id}|Alice|Maud|ratcatcher|haddock", "".join(connection.iterdump())
        )
    assert table.query("SELECT * FROM ratings") == record
    assert table.query("SELECT * FROM live_messages") == []
    replays = await bob.types("replay")
    assert [option[-14:] for option in replays.options] == ["Somebody v Bob"] * 4
    assert "by a former explorer" in (await bob.types("go", exit="tiny")).text
    assert "Welcome" in (await alice.types("look")).text


async def test_an_old_confirmation_asks_again(table, alice):
    await alice.types("look")
    panel = await alice.types("privacy")
    await alice.taps(panel, "Delete it")
    await table.wait(3600)
    await alice.taps(panel, "Delete everything")
    assert "Delete everything?" in panel.text
    assert len(table.query("SELECT * FROM explorers")) == 1


async def test_deleting_is_no_way_round_the_limits_on_duels(table, alice, bob):
    await bob.taps(await alice.types("duel", opponent=bob), "Accept")
    panel = await alice.types("privacy")
    await alice.taps(panel, "Delete it")
    await alice.taps(panel, "Delete everything")
    assert "only /practice is open" in (await alice.types("duel", opponent=bob)).text
    assert "only /practice is open" in (await alice.taps(await bob.types("duel"), "Accept")).text
    await table.wait(86_400)
    assert "Accept" in (await alice.types("duel", opponent=bob)).labels


@pytest.mark.parametrize("command", ["help", "privacy"])
async def test_players_are_told_where_to_report_a_problem(table, alice, command):
    assert "whoever hosts this bot" in (await alice.types(command)).text
    await table.restart(contact="@ada_l or ada@example.com")
    answer = await alice.types(command)
    assert "anything offensive: @ada_l or ada@example.com" in answer.text
    assert "@ada_l" not in answer.markup
