"""Nothing shows the game of somebody who does not play here, until they choose to join in."""

import re
from contextlib import nullcontext

import pytest
from discord import AppCommandOptionType

from bot.features.duels.store.duels import DUELS
from bot.features.hunts.news import VICTOR
from tests.support.places import in_a_dm
from tests.support.table import Answer

HIS_GAME = re.compile("Nib|ratcatcher|broom|bucket|Was There")
TAKE_A_USER = {
    "duel": "opponent",
    "joust": "opponent",
    "note": "friend",
    "profile": "player",
    "replay": "player",
}


@pytest.fixture(params=[nullcontext, in_a_dm], ids=["in a server", "in a DM between people"])
async def place(request, table, bob):
    """Bob has a character, gear and a title, from his DM with the bot."""
    await bob.actor.user.slash("character", name="Nib", type="ratcatcher")
    for slot, thing in enumerate(("broom", "bucket"), 1):
        await bob.actor.user.slash("swap", drop=str(slot), grab=thing)
    async with table.app.store.transaction() as transaction:
        await VICTOR.award(transaction, bob.id, table.now())
    with request.param():
        yield


def seen(card, player):
    """Without who it is about, or the ids of its controls."""
    shown = f"{card.text} {card.pictures} {card.labels} {card.options}"
    return shown.replace(player.actor.user.name, "X").replace(str(player.id), "0")


async def test_these_are_all_the_commands_that_take_a_user(table):
    assert {
        command.name: option.name
        for command in table.bot.tree.walk_commands()
        for option in command.parameters
        if option.type is AppCommandOptionType.user
    } == TAKE_A_USER


async def test_each_answers_as_for_somebody_who_has_never_played(place, alice, bob, carol):
    await alice.types("look")
    for command in sorted(TAKE_A_USER.keys() - {"note"}):
        shown = []
        for person in (bob, carol):
            card = await alice.types(command, **{TAKE_A_USER[command]: person})
            shown.append(seen(card, person))
            if "Withdraw" in card.labels:
                shown[-1] += seen(await alice.taps(card, "Rules"), person)
                await alice.taps(card, "Withdraw")
        assert shown[0] == shown[1]
    await alice.types("go", exit="shed")
    assert not HIS_GAME.search((await alice.types("note", text="Hi.", friend=bob)).text)


async def test_nor_does_a_challenge_by_the_menu_or_the_lobby_or_again(place, alice, bob):
    lobby = await alice.presses(await alice.types("look"), "grue:rivals")
    await alice.picks(lobby, bob, nth=1)
    first = await alice.taps(lobby, "Challenge")
    assert not HIS_GAME.search(seen(first, bob))
    await alice.taps(first, "Withdraw")
    again = await alice.taps(first, "Challenge again")
    assert not HIS_GAME.search(seen(again, bob))
    await alice.taps(again, "Withdraw")
    by_menu = Answer(
        await alice.actor.context_menu(alice.table.channel, "Challenge to a duel", bob.actor)
    )
    assert "to win against a newcomer" in by_menu.text
    assert not HIS_GAME.search(seen(by_menu, bob))


async def test_declining_gives_nothing_away(place, table, alice, bob):
    await bob.taps(await alice.types("duel", opponent=bob), "Decline")
    ((stage, state),) = table.query("SELECT stage, state FROM duels")
    assert (stage, HIS_GAME.search(state)) == ("declined", None)


@pytest.mark.parametrize("is_from_a_seat", [False, True])
async def test_accepting_brings_their_character_and_gear(place, table, alice, bob, is_from_a_seat):
    message = await alice.types("duel", opponent=bob)
    await table.carol.taps(message, "Accept")
    assert "Accept" in message.labels
    if is_from_a_seat:
        await bob.taps(message := await bob.types("duels"), "Answer Alice")
        assert "Bring what I carry now" not in message.labels
    await bob.taps(message, "Accept")
    assert "Nib (Bob) · broom" in message.text
    duel = DUELS.decode(*table.query("SELECT id, CAST(state AS BLOB), checksum FROM duels")[0])
    assert duel.odds.first < 0.5


async def test_somebody_who_plays_here_is_shown_as_they_are(alice, bob):
    await bob.types("character", name="Nib")
    await bob.types("swap", grab="broom")
    assert "Nib (Bob) · broom" in (await alice.types("duel", opponent=bob)).text
