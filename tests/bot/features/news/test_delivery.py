"""When the paper comes, and when it does not."""

import re
from contextlib import nullcontext
from datetime import UTC, datetime
from itertools import pairwise

import discord
import pytest
from simcord.builders import ChannelHandle

from bot.features.news import jobs as news_jobs
from bot.store import members
from tests.support.databases import sql
from tests.support.news import DAY, HOUR, editions, invite, next_edition


def posts_tried(table):
    return [r for r in table.env.http_requests if r.method == "POST" and "/channels/" in r.path]


def withhold(table, *permissions):
    """From the bot, and from everybody so that it does not have them that way."""
    for role in table.env.backend.get_guild(table.guild.id).roles.values():
        role.permissions &= ~discord.Permissions(**dict.fromkeys(permissions, True)).value


async def test_it_is_off_until_invited(table, alice, admin):
    await alice.types("look")
    assert await next_edition(table) is None
    await alice.types("look")
    page = await admin.taps(await admin.types("settings"), "Paper")
    assert (await admin.taps(page, "A sample")).private
    await admin.taps(page, "Post it here")
    assert await next_edition(table)
    await alice.types("look")
    await admin.types("settings", news="off")
    assert await next_edition(table) is None
    assert table.query("SELECT * FROM jobs WHERE kind = 'news'") == []


async def test_a_day_without_play_has_none_and_downtime_leaves_no_backlog(table, alice):
    await invite(table)
    assert await next_edition(table) is None
    await alice.types("look")
    assert "🕯️" in (await next_edition(table)).text
    assert await next_edition(table) is None
    await alice.types("go", exit="shed")
    await table.restart(down_for=3 * DAY + 2 * HOUR)
    assert [("first into" in each.text) for each in editions(table)] == [False, True]
    await table.restart()
    assert await next_edition(table) is None


async def test_it_follows_the_servers_clock_and_never_comes_twice_in_a_day(table, alice):
    manager = await invite(table, timezone="New York", hour=7)
    await alice.types("look")
    assert await next_edition(table, hour=11) is None
    assert await next_edition(table, hour=12)
    for change in ({"hour": 15}, {"news": "off"}, {"news": "here"}, {"timezone": "Chicago"}):
        await manager.types("settings", **change)
        await alice.types("look")
    await table.wait(DAY + 10 * HOUR)
    times = [
        datetime.fromtimestamp(t, UTC) for (t,) in table.query("SELECT printed FROM newspapers")
    ]
    assert (len(editions(table)), times[0].day, times[0].hour) == (2, 2, 21)


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ({"hour": 9}, {"hour": 1}),
        ({"hour": 23}, {"timezone": "Sydney"}),
        ({"timezone": "Sydney"}, {"timezone": "UTC"}),
        ({"timezone": "Pago Pago"}, {"timezone": "Kiritimati"}),
    ],
)
async def test_a_change_of_clock_neither_skips_nor_repeats_an_edition(table, alice, first, then):
    manager = await invite(table, **first)
    for step in range(40):
        if step == 10:
            await manager.types("settings", **then)
        await alice.types("look")
        await table.wait(3 * HOUR)
    days = [int(re.search(r"(\d+) Jan", each.text)[1]) for each in editions(table)]
    assert len(days) >= 4
    assert days == list(range(days[0], days[0] + len(days)))


@pytest.mark.parametrize(
    ("withheld", "told"),
    [
        (["send_messages"], "gRUe lacks Send Messages in"),
        (["attach_files"], "no picture until gRUe has Attach Files"),
    ],
)
async def test_an_admin_is_told_exactly_what_is_missing(table, admin, withheld, told):
    table.configure(pictures=True)
    withhold(table, *withheld)
    answer = await admin.types("settings", news="here", hour=0)
    assert told in answer.text
    assert ("The paper is off" in answer.text) == ("lacks" in told)
    assert table.query("SELECT hour FROM servers") == [(0,)]


async def test_a_thread_needs_its_own_permission(table, admin):
    backend = table.env.backend
    thread = backend.create_thread(table.channel.id, "gossip", admin.id)
    await table.env.settle()
    table.channel = ChannelHandle(table.env, table.guild, thread)
    for role in backend.get_guild(table.guild.id).roles.values():
        role.permissions |= discord.Permissions(send_messages_in_threads=True).value
    assert "The paper is on" in (await admin.types("settings", news="here")).text
    await table.restart()
    await admin.types("look")
    assert await next_edition(table)
    withhold(table, "send_messages_in_threads")
    assert "lacks Send Messages in Threads in" in (await admin.types("settings", news="here")).text


async def test_a_lost_permission_turns_it_off_and_tells_the_next_admin(table, alice):
    manager = await invite(table)
    await alice.types("look")
    withhold(table, "send_messages")
    assert await next_edition(table) is None
    assert "For admins" not in (await alice.types("today")).text
    await table.wait(2 * DAY)
    assert len(posts_tried(table)) == 1
    told = (await manager.types("today")).text
    assert f"the paper is off, because gRUe may no longer post in <#{table.channel.id}>" in told
    assert "Send Messages" in told


async def test_damaged_settings_stop_nothing(table, alice):
    manager = await invite(table)
    async with table.app.store.transaction() as transaction:
        await transaction.write("UPDATE servers SET time_zone = 'Europe', hour = 'x'")
        await transaction.write(
            "UPDATE newspapers SET covered = 'x', due = 'y', due_day = 9, editions = 'z'"
        )
        await transaction.write("INSERT INTO monthly_seasons VALUES (?, 0, 'Mu')", table.guild.id)
    assert "UTC" in (await manager.types("settings")).text
    assert "The duel board" in (await alice.types("leaderboard")).text
    assert await next_edition(table)


@pytest.mark.parametrize("while_down", [False, True])
async def test_deleted_channels_end_the_news_and_free_the_duels(table, alice, bob, while_down):
    tavern, arena = table.channel, table.guild.create_text_channel("arena")
    table.channel = arena
    manager = await invite(table)
    await manager.actor.select((await manager.types("settings")).sent, [arena])
    table.channel = tavern
    assert "duels are held in" in (await alice.types("duel", opponent=bob)).text
    async with table.stopped() if while_down else nullcontext():
        table.env.backend.delete_channel(arena.id)
        await table.env.settle()
    assert "Accept" in (await alice.types("duel", opponent=bob)).labels
    told = (await manager.types("today")).text
    assert "the paper is off, because its channel has been deleted" in told
    assert "the channel for duels has been deleted" in told
    await table.wait(DAY)
    assert posts_tried(table) == []


async def test_discords_errors_are_retried_for_a_while_and_the_items_keep(table, alice):
    await invite(table)
    await alice.types("go", exit="shed")
    table.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    assert await next_edition(table) is None
    await table.wait(HOUR)
    assert 1 < len(posts_tried(table)) < 10
    assert len({request.json["nonce"] for request in posts_tried(table)}) == 1
    table.env.backend.faults.clear()
    table.env.inject_error("POST", "/channels/*/messages", status=503)
    await next_edition(table)
    await table.wait(10)
    assert ["first into" in each.text for each in editions(table)] == [True]


async def test_a_servers_jobs_stop_on_removal_and_go_on_when_it_is_invited_back(table, alice):
    manager = await invite(table)
    await alice.types("go", exit="shed")
    await table.gateway("GUILD_DELETE", {"id": str(table.guild.id)})
    await table.wait(2 * DAY + 10 * HOUR)
    assert posts_tried(table) == []
    await table.invite_back()
    assert len(editions(table)) == 1
    assert "For admins" not in (await manager.types("today")).text


async def test_a_removal_during_downtime_is_noticed(table, alice):
    await invite(table)
    await alice.types("look")
    async with table.stopped():
        guild = table.env.backend.guilds.pop(table.guild.id)
        await table.wait(DAY + 10 * HOUR)
    assert (posts_tried(table), table.query("SELECT is_installed FROM servers")) == ([], [(0,)])
    table.env.backend.guilds[guild.id] = guild
    await table.invite_back()
    assert len(editions(table)) == 1


async def test_an_outage_is_not_a_removal(table, alice):
    await invite(table)
    await alice.types("look")
    await table.gateway("GUILD_DELETE", {"id": str(table.guild.id), "unavailable": True})
    assert await next_edition(table) is None
    await table.wait(200)
    assert table.query("SELECT is_installed FROM servers") == [(1,)]
    await table.invite_back()
    await table.wait(400)
    assert len(editions(table)) == 1


@pytest.mark.full
@pytest.mark.parametrize(("stalls", "seconds"), [([], 6), ([(1, 7), (7.1, 10)], 13)])
async def test_many_servers_with_one_hour_stay_within_the_global_limit(table, stalls, seconds):
    """By the simulated clock. Every timer that falls due in a stall fires at its end."""
    await table.wait(9 * HOUR - 1 - table.now() % DAY)
    channel, now, sleep = table.channel.id, table.now(), table.app.sleep

    async def oversleep(left):
        due = table.now() + left - now
        await sleep(left + sum(end - due for start, end in stalls if start < due < end))

    table.app.sleep = oversleep

    async def invite_everywhere():
        async with table.app.store.transaction() as transaction:
            for guild in range(1, 121):
                await members.note_play(transaction, guild, 1, "Al", now)
                await news_jobs.start(transaction, guild, channel, None, now)

    await table.as_the_bot(invite_everywhere())
    await table.wait(0.5)
    totals = [0]
    for _ in range(seconds):
        await table.wait(1)
        totals.append(len(posts_tried(table)))
    assert totals[-1] == 120
    assert max(after - before for before, after in pairwise(totals)) <= 50


async def test_a_message_whose_id_a_kill_had_lost_is_found_again_by_its_token(table, alice, bob):
    message = await alice.types("duel", opponent=bob)
    async with table.stopped():
        sql(table.settings.database_path, "UPDATE live_messages SET message_id = NULL")
        sql(table.settings.database_path, "UPDATE jobs SET due = 0 WHERE kind = 'live-message'")
    await table.wait(3 * DAY)
    assert "Accept" not in message.labels
