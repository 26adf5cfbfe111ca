"""It is always plain who is who."""

import re

import pytest

from tests.support.duelling import accepted, pick_once
from tests.support.table import Answer


@pytest.fixture
def sams(table):
    return [table.seat(username, global_name="Sam") for username in ("sam_k", "samuel")]


def rename(table, player, nick):
    table.env.backend.get_guild(table.guild.id).members[player.id].nick = nick


@pytest.mark.parametrize("mode", ["combat", "joust", "grand-joust", "tilt"])
async def test_no_card_says_sam_without_saying_which(table, carol, sams, mode):
    await table.restart(round_seconds=0)
    message = await sams[0].types("duel", opponent=sams[1], mode=mode)
    seen = [message.text, (await sams[0].taps(message, "Accept")).text]
    seen.append((await carol.taps(message, "Decline")).text)
    await sams[1].taps(message, "Accept")
    while "Rematch" not in message.labels:
        for sam in sams:
            seen.append(message.text)
            await pick_once(sam, message)
    replays = await sams[0].types("replay")
    seen += [message.text, (await carol.taps(message, "Full log")).text, *replays.options]
    seen.append((await sams[0].picks(replays, "Sam")).text)
    for text in seen:
        assert "Sam (@sam" in text
        assert not re.search(r"Sam(?! \(@sam(_k|uel)\))", text)
    board = (await carol.types("leaderboard")).text
    assert sorted(re.findall(r"drawn · @(\w+)", board)) == ["sam_k", "samuel"]


async def test_a_character_is_shown_with_its_player(table, alice, bob):
    await alice.types("character", name="Maud")
    message = await alice.types("duel", opponent=bob)
    assert "Maud (Alice) · bare hands" in message.text
    await bob.taps(message, "Accept")
    await table.wait(1.5)
    assert re.search(r"Maud \(Alice\) · \d+/50", message.text)
    result = await bob.taps(message, "Show result")
    await table.wait(30)
    for shown in (result, message):
        assert "is victorious!\nMaud is Alice." in shown.text


async def test_a_character_cannot_take_the_rivals_name(table, alice, bob):
    await alice.types("character", name="bob.")
    message = await accepted(alice, bob)
    await table.wait(30)
    assert re.search("(Alice dies. Bob|Bob dies. Alice) is victorious!", message.text)


async def test_deleting_leaves_neither_name_nor_username(table, sams):
    await sams[0].types("character", name="Maud")
    await accepted(*sams)
    await sams[0].deletes()
    ((state,),) = table.query("SELECT state FROM duels")
    assert not re.search("sam_k|Maud", state)
    assert (await sams[1].types("replay")).options == ["⚔️ Somebody v Sam"]


@pytest.mark.parametrize("discord_answers", [True, False])
async def test_a_rematch_uses_the_rivals_present_name(table, alice, bob, discord_answers):
    message = await accepted(alice, bob)
    await table.wait(30)
    rename(table, bob, "Robert")
    if not discord_answers:
        await bob.types("look")
        table.env.inject_error("GET", "*", status=403, times=None)
    rematch = await alice.taps(message, "Rematch")
    assert "Robert · bare hands" in rematch.text
    rename(table, bob, "Bert")
    await bob.taps(rematch, "Accept")
    assert "Bert · bare hands" in rematch.text
    await table.wait(30)
    assert not re.search("Bob|Robert", rematch.text)


@pytest.mark.parametrize("mode", ["combat", "tilt"])
async def test_a_duel_is_fought_under_the_names_that_both_have_when_it_is_accepted(
    table, alice, bob, mode
):
    await table.restart(round_seconds=0)
    for player, name in ((alice, "Maud"), (bob, "Nib")):
        await player.types("character", name=name, type="ratcatcher")
    message = await alice.types("duel", opponent=bob, mode=mode)
    for player, name, nick in ((alice, "Edith", "Alison"), (bob, "Wat", "Robert")):
        await player.types("character", name=name, type="beekeeper")
        rename(table, player, nick)
    await bob.taps(message, "Accept")
    names = ("Edith (Alison)", "Wat (Robert)") if mode == "combat" else ("Alison", "Robert")
    assert all(name in message.text for name in names)
    ((state,),) = table.query("SELECT state FROM duels")
    assert not re.search('"name":"(Alice|Bob|Maud|Nib)"|ratcatcher', state)


async def test_accepting_from_a_dm_brings_the_nickname_of_the_duels_own_server(table, alice, bob):
    message = await alice.types("joust", opponent=bob)
    rename(table, bob, "Robert")
    panel = Answer(await bob.actor.user.slash("duels"))
    for label in ("Answer Alice", "Accept"):
        await bob.actor.user.click(panel.sent, custom_id=panel.control(label))
    assert "Robert is choosing" in message.text
