"""The news, and what admins decide."""

import re

import pytest

from tests.support.news import admin, editions, invite, next_edition
from tests.support.tournaments import next_round, saved, seal, under_way

CHANGES = re.compile("leave|new|-plan:.*:|-pace")


async def test_rounds_are_part_of_the_news_and_keep_out_a_name_that_is_asked(table, alice, bob):
    await invite(table)
    await bob.taps(await bob.types("privacy"), "Keep my name out")
    message = await under_way(alice, bob, table.carol, table.seat("Dave"))
    await seal(alice)
    await next_round(table)
    paper = editions(table)[-1]
    assert "Round 1 of 6" in paper.text
    assert "Somebody" in paper.text
    assert "Bob" not in paper.text + str(paper.pictures) + str(paper.options)
    assert "After round 1" in str(paper.pictures)
    assert (await alice.picks(paper, "Alice")).private
    table.configure(pictures=False)
    for _ in range(6):
        paper = await next_edition(table)
    assert "is champion" in paper.text
    assert "is champion" in message.text
    assert len(table.public_messages()) == 1 + len(editions(table))


async def everything_behind(table, reader, card):
    """All that the cards behind its controls show, short of leaving or editing a plan."""
    shown, pressed, waiting = "", set(), [None]
    while waiting:
        if control := waiting.pop():
            await reader.presses(card, control)
        shown += f"{card.text} {card.pictures} {card.menus} {card.labels}"
        found = {each["custom_id"] for each in card.buttons}
        found |= {f"{m['custom_id']}:{o['value']}" for m in card.menus for o in m["options"]}
        found = {each for each in found if "tournament" in each and not CHANGES.search(each)}
        waiting += sorted(found - pressed)
        pressed |= found
    return shown


@pytest.mark.parametrize("mode", ["tilt", "combat"])
async def test_no_card_that_the_news_leads_to_has_a_name_that_is_kept_out(table, alice, bob, mode):
    await invite(table)
    await bob.types("character", name="Bobbin")
    await bob.taps(await bob.types("privacy"), "Keep my name out")
    await under_way(alice, bob, table.carol, mode=mode)
    await next_round(table)
    paper = editions(table)[-1]
    replay = await table.carol.picks(paper, "Somebody")
    await table.wait(5)
    shown = await everything_behind(table, table.carol, replay)
    assert "Bob" not in shown + (await table.carol.taps(paper, "My duel")).text
    assert all(each in shown for each in ("Somebody", "Full log", "You meet", "You are backing"))
    assert "You meet" in (await bob.taps(paper, "My duel")).text
    assert bob.id in saved(table).players
    assert "Bob" in str((await alice.types("tournament")).pictures)


async def test_a_barred_player_is_replaced_and_cannot_come_back(table, alice, bob, carol):
    table.configure(pictures=False)
    manager, message = admin(table), await under_way(alice, bob, carol)
    players = await manager.taps(await manager.types("settings"), "Players")
    await manager.picks(players, alice)
    for _ in range(2):
        await manager.taps(players, "Bar")
    assert set(saved(table).players) == {bob.id, carol.id}
    assert "Alice" not in message.text
    assert "barred" in (await alice.taps(message, "Call it off")).followups[0].text
    (guesses,) = (await alice.taps(message, "Predict")).followups
    assert "barred" in (await alice.picks(guesses, "Bob")).text
    await manager.taps((await manager.taps(message, "Call it off")).followups[0], "Call it off")
    assert "barred" in (await alice.types("tournament", format="league")).text
    assert (
        "barred"
        in (await alice.taps(await bob.types("tournament", format="league"), "Join"))
        .followups[0]
        .text
    )
