"""The news, the weekly league, and what admins decide."""

from unittest import mock

import pytest

from tests.support.news import admin, editions, invite, next_edition
from tests.support.tournaments import DAY, HOUR, next_round, saved, under_way


async def test_rounds_are_part_of_the_news_and_keep_out_a_name_that_is_asked(table, alice, bob):
    manager = await invite(table)
    await bob.taps(await bob.types("privacy"), "Keep my name out")
    message = await under_way(alice, bob, table.carol, table.seat("Dave"))
    await manager.types("settings", hour=18)
    assert saved(table).due % DAY == 18 * HOUR
    await next_round(table)
    paper = editions(table)[-1]
    assert "Round 1 of 3" in paper.text
    assert "Somebody" in paper.text
    assert "Bob" not in paper.text + str(paper.pictures) + str(paper.options)
    assert "After round 1" in str(paper.pictures)
    assert (await alice.picks(paper, "Alice")).private
    for _ in range(3):
        paper = await next_edition(table, 18)
    assert "is champion" in paper.text
    assert "is champion" in message.text
    assert len(table.public_messages()) == 1 + len(editions(table))


async def everything_behind(table, reader, card):
    """All that is shown by any card that its controls lead to, but for leaving and planning."""
    shown, pressed, waiting = "", set(), [None]
    while waiting:
        if control := waiting.pop():
            await reader.presses(card, control)
        shown += f"{card.text} {card.pictures} {card.menus} {card.labels}"
        found = {each["custom_id"] for each in card.buttons}
        found |= {f"{m['custom_id']}:{o['value']}" for m in card.menus for o in m["options"]}
        found = {each for each in found if "tournament" in each and "plan" not in each}
        waiting += sorted(each for each in found - pressed if "leave" not in each)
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
    assert "Bob" not in shown + (await table.carol.taps(paper, "My bout")).text
    assert all(each in shown for each in ("Somebody", "Full log", "You meet", "You are backing"))
    assert "You meet" in (await bob.taps(paper, "My bout")).text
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
    assert "barred" in (await alice.taps(message, "Cancel")).followups[0].text
    (guesses,) = (await alice.taps(message, "Predict")).followups
    assert "barred" in (await alice.picks(guesses, "Bob")).text
    await manager.taps((await manager.taps(message, "Cancel")).followups[0], "Cancel it")
    assert "barred" in (await alice.types("tournament")).text
    assert "barred" in (await alice.taps(await bob.types("tournament"), "Join")).followups[0].text


async def test_a_weekly_league_opens_lapses_waits_its_turn_and_stops(table, alice, bob):
    table.configure(pictures=False)
    manager = admin(table)
    page = await manager.taps(await manager.types("settings"), "League")
    with mock.patch.multiple(table.bot, get_channel=lambda _: None, get_guild=lambda _: None):
        assert "Send Messages" in (await manager.picks(page, "Sunday")).text
    await manager.picks(page, "Monday")
    await manager.picks(page, "Joust", 1)
    assert (
        "manage this server"
        in (await bob.presses(await bob.types("look"), page.control("Turn it off"))).text
    )
    ((due,),) = table.query("SELECT due FROM jobs WHERE kind = 'weekly-league'")
    assert due % (7 * DAY) == 4 * DAY + 9 * HOUR  # The epoch was a Thursday.

    def posted():
        return [table.message(each.id) for each in table.public_messages()]

    await table.wait(due - table.now() + 1)
    (first,) = posted()
    assert "Joust league" in first.text
    await alice.taps(first, "Join")
    await table.wait(DAY)
    assert "has lapsed" in first.text

    await table.restart(down_for=19 * DAY)
    await table.wait(1)
    _, second = posted()
    for player in (alice, bob):
        await player.taps(second, "Join")
    assert "organiser or an admin" in (await alice.taps(second, "Start")).followups[0].text
    for _ in range(2):
        await next_round(table)
    assert table.query("SELECT count(*) FROM tournaments") == [(2,)]

    table.env.inject_error("POST", "/channels/*", status=403, code=50013, times=None)
    await next_round(table)
    assert "is champion" in second.text
    await table.wait(7 * DAY)
    assert "weekly league is off, since I may no longer post" in (await manager.types("look")).text
    assert table.query("SELECT * FROM weekly_leagues") == []
