import logging
from unittest import mock

import discord
import pytest
from discord.app_commands import Command

from bot.core.registry import Features

COMMANDS = {
    "look": [],
    "inventory": [],
    "swap": ["drop", "grab"],
    "go": ["exit"],
    "map": [],
    "travel": ["room"],
    "examine": ["target"],
    "talk": ["target"],
    "fight": ["target"],
    "character": ["name", "type", "pronoun"],
    "profile": ["player"],
    "restart": [],
    "create": [],
    "review": [],
    "settings": ["timezone", "news", "hour", "language"],
    "privacy": [],
    "help": [],
    "quit": [],
    "daily": ["number", "show"],
    "duel": ["opponent", "mode", "even"],
    "practice": ["knight", "mode", "even"],
    "duels": [],
    "leaderboard": [],
    "replay": ["player"],
    "bestiary": [],
    "journal": [],
    "hint": ["question"],
    "tournament": ["format", "mode"],
    "today": [],
    "hunt": ["show"],
    "joust": ["opponent"],
    "note": ["text", "friend"],
}


def registered(table):
    return [r.json for r in table.env.http_requests if r.method == "PUT"][-1]


async def test_the_commands_and_options_are_the_promised_ones(table):
    *commands, entry = registered(table)
    assert (entry["name"], entry["type"]) == ("Challenge to a duel", 2)
    assert {c["name"]: [o["name"] for o in c["options"]] for c in commands} == COMMANDS
    assert not any(option["required"] for c in commands for option in c["options"])
    for command in commands:
        assert command["integration_types"] == [0, 1]
        in_servers_only = command["name"] in ("settings", "tournament")
        assert command["contexts"] == ([0] if in_servers_only else [0, 1, 2])


async def test_a_second_start_registers_each_command_once(table, alice):
    await table.restart()
    assert sorted(["settings", *alice.actor.available_commands(table.channel)]) == sorted(COMMANDS)


async def test_an_upgrade_adds_the_commands_that_are_new(table, alice):
    dropped = table.features.all(Command)[3:]
    fewer = Features(*(each for each in table.features if each not in dropped))
    with mock.patch.object(table, "features", fewer):
        await table.restart()
    assert "duel" not in alice.actor.available_commands(table.channel)
    await table.restart()
    assert "duel" in alice.actor.available_commands(table.channel)


async def test_the_log_shows_the_invite_link_and_the_database(table, caplog):
    caplog.set_level(logging.INFO, "bot")
    await table.restart()
    assert f"oauth2/authorize?client_id={table.bot.application_id}&scope=bot" in caplog.text
    assert str(table.settings.database_path) in caplog.text


async def test_only_the_installs_ticked_in_the_portal_are_asked_for(table):
    with mock.patch.object(discord.AppInfo, "guild_integration_config", mock.sentinel.ticked):
        await table.restart()
    assert {tuple(command["integration_types"]) for command in registered(table)} == {(0,)}


async def test_the_bot_plays_on_if_registration_fails(table, alice):
    table.env.inject_error("PUT", "/applications/*")
    await table.restart()
    assert "## Yard" in (await alice.types("look")).text


async def test_no_privileged_intents_are_asked_for(table):
    assert table.bot.intents == discord.Intents(guilds=True)


@pytest.mark.parametrize("command", ["look", "duel"])
async def test_a_command_that_this_version_lacks_is_answered(table, alice, command):
    table.bot.tree.remove_command(command)
    assert "just changed" in (await alice.types(command)).text


async def test_cards_leave_nothing_in_memory(table, alice, bob):
    await alice.types("look")
    await alice.types("duel", opponent=bob)
    assert table.bot._connection._view_store._views == {}
