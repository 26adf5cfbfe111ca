"""Reminders, from asking for one to stopping them."""

import asyncio
from unittest import mock

import discord
import pytest
from discord.utils import snowflake_time

from tests.support import daily, duelling, hunting, tournaments
from tests.support.channels import watching
from tests.support.news import DAY, HOUR, admin, invite
from tests.support.reminders import InTheirDms, ask, dms, links, say_where

MONDAY = 15
"""A puzzle's number, in January."""


@pytest.fixture(autouse=True)
async def _at_noon(table):
    table.configure(pictures=False)
    await daily.skip_to(table, MONDAY)


async def until(table, hour):
    """A minute past its next coming, in UTC."""
    await table.wait((hour * HOUR - table.now()) % DAY + 60)


async def challenge(challenger, opponent):
    return await challenger.types("duel", opponent=opponent, mode="joust")


async def pester(table, player, days):
    """A new friend challenges them on each day."""
    for _ in range(days):
        await challenge(table.seat(f"Friend{round(table.now())}"), player)
        await until(table, 18)


def url_of(table, message=None):
    channel = f"https://discord.com/channels/{table.guild.id}/{table.channel.id}"
    return f"{channel}/{message.sent.id}" if message else channel


async def test_none_comes_unasked_or_when_nothing_waits(table, alice, bob):
    await ask(alice)
    await bob.types("today")
    await challenge(alice, bob)
    await table.wait(DAY)
    assert dms(alice) == dms(bob) == []


async def test_a_challenge_is_told_when_new_and_when_about_to_lapse(table, alice, bob):
    await ask(alice)
    duel = await challenge(bob, alice)
    await until(table, 17)
    assert dms(alice) == []
    await table.wait(4 * DAY)
    first, second = dms(alice)
    assert snowflake_time(first.sent.id).hour == 18
    assert "Bob" in first.text
    assert first.labels == ["Play in The Round Table", "Stop reminders"]
    assert links(first) == links(second) == [url_of(table, duel)]
    assert first.pinged == set()


async def test_an_opening_is_told_once_and_sorties_on_their_last_day(table, alice, bob):
    await ask(alice)
    party = await alice.types("hunt")
    for player, ending in ((alice, None), (bob, "Leave an opening")):
        camp = await hunting.camp_from(player, party)
        await hunting.set_out(player, camp)
        await hunting.fight(player, camp, ending)
    await table.wait(8 * DAY)
    opening, last_day = dms(alice)
    assert "Bob has left" in opening.text
    assert "sortie" in last_day.text
    assert "Bob" not in last_day.text
    assert snowflake_time(last_day.sent.id).strftime("%A") == "Sunday"
    assert links(opening) == links(last_day) == [url_of(table, party)]


async def test_the_streak_leads_to_its_server_and_is_let_be_once_safe(table, alice, bob):
    await invite(table)
    await ask(alice)
    await daily.solve(alice, MONDAY)
    await table.wait(DAY)
    await daily.solve(bob, MONDAY + 1)
    await table.wait(DAY)
    assert dms(alice) == []
    await table.wait(2 * DAY)
    (reminder,) = dms(alice)
    assert "2-day streak" in reminder.text
    assert "Type /today in The Round Table, not here." in reminder.text
    assert links(reminder) == [url_of(table)]


async def test_a_plan_that_is_not_sealed_leads_to_the_league(table, alice, bob, carol):
    await ask(alice)
    await tournaments.under_way(alice, bob, carol)
    ((message_id,),) = table.query("SELECT message_id FROM live_messages")
    await table.wait(2 * DAY)
    assert links(dms(alice)[0]) == [url_of(table, table.message(message_id))]


async def test_their_own_hunt_is_played_in_the_dm(table, alice):
    away = InTheirDms(alice)
    await ask(away)
    camp = await hunting.camp_from(away, await away.types("hunt"))
    await hunting.set_out(away, camp)
    await table.wait(7 * DAY)
    (reminder,) = dms(alice)
    assert reminder.labels == ["Play", "Stop reminders"]
    await away.taps(reminder, "Play")
    assert "Trophies" in reminder.labels


async def test_one_dm_covers_every_server_but_one_that_they_have_left(table, alice, bob):
    await ask(alice)
    for name in ("Camelot", "Avalon"):
        guild = table.env.create_guild(name)
        channel, there = guild.create_text_channel("hall"), guild.add_member(alice.actor.user)
        await table.env.settle()
        with mock.patch.object(table, "channel", channel), mock.patch.object(alice, "actor", there):
            await daily.solve(alice, MONDAY) if name == "Camelot" else await alice.types("daily")
    assert table.query("SELECT count(*) FROM daily_streaks") == [(2,)]
    guild.remove_member(there)
    await table.wait(DAY)
    await challenge(bob, alice)
    await until(table, 18)
    (reminder,) = dms(alice)
    assert reminder.text.count("Bob") == 1
    assert reminder.labels == ["Play in Camelot", "Play in The Round Table", "Stop reminders"]


async def test_the_hour_is_their_own_whatever_the_server_does(table, alice, bob):
    manager = admin(table)
    await manager.types("settings", timezone="London")
    card = await alice.types("today")
    await alice.taps(card, "Remind me")
    assert card.options[18] == "18:00 London time"
    await say_where(alice, card, "Zzyzx")
    assert "✋" in card.text
    await say_where(alice, card, "New York")
    await alice.picks(card, "18:00 New York time")
    assert f"<t:{round(table.now()) + 11 * HOUR}:f>" in card.markup
    await manager.types("settings", timezone="Tokyo")
    await challenge(bob, alice)
    await table.wait(DAY)
    assert [snowflake_time(each.sent.id).hour for each in dms(alice)] == [23]


async def test_a_full_one_says_how_many_more(table, alice):
    await ask(alice)
    await pester(table, alice, 2)
    for number in range(5):
        await challenge(table.seat(f"Sir Marmaduke Cholmondeley {number}"), alice)
    await until(table, 18)
    *_, last = dms(alice)
    assert len(links(last)) == 3
    assert "And 3 more" in last.text


async def test_with_no_zone_to_offer_it_asks_for_one_first(alice):
    away = InTheirDms(alice)
    card = await away.types("today")
    await away.taps(card, "Remind me")
    assert (card.options, card.labels) == ([], ["Say where", "Today"])


async def test_stop_stops_and_a_new_hour_brings_no_second_one(table, alice, bob):
    await ask(alice)
    await pester(table, alice, 1)
    away, (reminder,) = InTheirDms(alice), dms(alice)
    await away.taps(reminder, "Stop reminders")
    assert "Reminders are off" in reminder.text
    assert table.query("SELECT * FROM jobs WHERE kind = 'remind'") == []
    await away.picks(reminder, "20:00")
    await challenge(bob, alice)
    await table.wait(DAY)
    assert len(dms(alice)) == 1
    await until(table, 20)
    assert len(dms(alice)) == 2


@pytest.mark.parametrize("where", [lambda player: player, InTheirDms])
async def test_three_ignored_pause_it_and_any_play_resumes_it(table, alice, where):
    await ask(alice)
    await pester(table, alice, 5)
    assert ["pause" in each.text for each in dms(alice)] == [False, False, True]
    await table.restart()
    await where(alice).types("privacy")
    await pester(table, alice, 1)
    assert ["pause" in each.text for each in dms(alice)[3:]] == [False]


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        ("/channels/*/messages", 403, 50007),
        ("/channels/*/messages", 403, 50278),
        ("/users/@me/channels", 400, 50007),
    ],
)
async def test_closed_dms_turn_it_off_and_the_next_card_says_why(table, alice, path, status, code):
    await ask(alice)
    table.env.inject_error("POST", path, status=status, code=code)
    await pester(table, alice, 2)
    assert dms(alice) == []
    assert "Discord would not let me DM you" in (await alice.types("look")).text
    assert "Discord would not let me DM you" not in (await alice.types("look")).text


async def test_a_passing_fault_before_it_is_sent_only_delays_it(table, alice):
    await ask(alice)
    table.env.inject_error("POST", "/users/@me/channels", status=400, code=40003)
    await pester(table, alice, 1)
    assert dms(alice) == []
    await table.wait(HOUR)
    assert len(dms(alice)) == 1


async def test_a_kill_as_it_is_sent_does_not_repeat_it(table, alice):
    send = discord.DMChannel.send

    async def send_and_hang(*arguments, **keywords):
        await send(*arguments, **keywords)
        await table.env.external_wait(asyncio.Event().wait(), reason="killed")

    await ask(alice)
    with mock.patch.object(discord.DMChannel, "send", send_and_hang):
        await pester(table, alice, 1)
    await table.restart()
    await table.wait(HOUR)
    assert len(dms(alice)) == 1


@pytest.mark.parametrize("outage", ["stopped", "cut_off"])
@pytest.mark.parametrize(("hours", "at_once"), [(7, 1), (9, 0), (3 * 24 + 7, 0)])
async def test_an_outage_leaves_no_backlog(table, alice, bob, outage, hours, at_once):
    await ask(alice)
    await duelling.accepted(bob, alice, "joust")
    async with getattr(table, outage)():
        await table.wait(hours * HOUR)
    await table.wait(60)
    assert len(dms(alice)) == at_once
    await until(table, 18)
    assert len(dms(alice)) == at_once + 1


async def test_a_crowd_at_one_hour_is_sent_to_at_a_walk(table):
    crowd, opened = [table.seat(f"Knight{number}") for number in range(12)], []
    for player, friend in zip(crowd, (*crowd[1:], crowd[0]), strict=True):
        await ask(player)
        await challenge(friend, player)

    def note(method, path, body, files):
        opened.extend([table.now()] * (path == "/users/@me/channels"))

    with watching(note):
        await until(table, 18)
    assert [len(dms(player)) for player in crowd] == [1] * len(crowd)
    assert opened[-1] - opened[0] >= (len(crowd) - 1) / 2 - 0.01


async def test_it_is_exported_and_deleted(table, alice, bob):
    await ask(alice, 7, "Tokyo")
    (reminder,) = (await alice.exports())["reminder"]
    assert (reminder["hour"], reminder["zone"]) == (7, "Asia/Tokyo")
    await alice.deletes()
    assert str(alice.id).encode() not in table.on_disk()
    await pester(table, alice, 2)
    assert dms(alice) == []
