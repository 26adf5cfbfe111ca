"""Start here, and the week that then runs itself."""

from collections import Counter

import discord
import pytest
from discord.utils import snowflake_time
from simcord.backend.serializers import role_payload

from tests.support import hunting, news
from tests.support.channels import watching
from tests.support.daily import solve
from tests.support.duelling import accepted
from tests.support.news import DAY, HOUR, editions, next_edition, start
from tests.support.tournaments import seal


def posts(table):
    return [table.message(each.id) for each in table.public_messages()]


def counts(table):
    return tuple(
        table.query(f"SELECT count(*) FROM {each}")[0][0] for each in ("hunts", "tournaments")
    )


async def add_the_bot(table):
    """As if for the first time, to a server with a system channel."""
    table.env.backend.guilds[table.guild.id].system_channel_id = table.channel.id
    await table.gateway("GUILD_DELETE", {"id": str(table.guild.id)})
    async with table.app.store.transaction() as transaction:
        await transaction.write("DELETE FROM servers")
    await table.invite_back()


async def withhold(table, permission):
    for role in table.env.backend.get_guild(table.guild.id).roles.values():
        role.permissions &= ~discord.Permissions(**{permission: True}).value
        update = {"guild_id": str(table.guild.id), "role": role_payload(role)}
        await table.gateway("GUILD_ROLE_UPDATE", update)


async def test_one_card_greets_a_new_server_and_only_an_admin_can_use_it(table, alice):
    manager = news.admin(table)
    await add_the_bot(table)
    await table.restart()
    async with table.removed():
        pass
    (hello,) = posts(table)
    refused = await alice.taps(hello, "Start here")
    assert (refused.private, "can manage this server" in refused.text) == (True, True)
    assert (await manager.fills(await manager.taps(hello, "Start here"), zone="Boston")).private
    assert (hello.labels, len(posts(table))) == ([], 2)


async def test_no_card_greets_a_server_that_it_was_in_before_its_records_began(table):
    await table.wait(2 * DAY)
    await add_the_bot(table)
    assert posts(table) == []


async def test_no_card_is_tried_where_it_may_not_post(table):
    await withhold(table, "send_messages")
    await add_the_bot(table)
    assert table.query("SELECT * FROM live_messages") == posts(table) == []


async def test_it_leads_an_admins_cards_until_any_part_is_set_up(admin, alice):
    assert "Start here" not in (await alice.types("today")).labels
    for command in ("today", "settings"):
        assert (await admin.types(command)).labels[0] == "Start here"
    await admin.types("settings", news="here")
    await admin.types("settings", news="off")
    for command in ("today", "settings"):
        assert "Start here" not in (await admin.types(command)).labels


@pytest.mark.parametrize("weekday", range(7))
async def test_everything_works_at_once_on_any_day(table, admin, alice, bob, weekday):
    await table.wait(weekday * DAY + 10 * HOUR)
    assert "22:00" in (await start(admin, "10:00 pm")).text
    (welcome,) = posts(table)
    before = welcome.text
    answers = [await alice.taps(welcome, label) for label in welcome.labels]
    assert all(each.private and not each.followups for each in answers)
    told = "\n".join(each.text for each in answers)
    assert all(words in told for words in ("Yard", "Daily #", "sortie", "You are in"))
    await bob.taps(welcome, "Join the league")
    await table.wait(2 * DAY)
    assert table.query("SELECT phase FROM tournaments") == [("running",)]
    assert table.query("SELECT ending FROM hunts") == [(None,)]
    assert (welcome.text, len(posts(table))) == (before, 1 + len(editions(table)))


async def test_two_admins_at_once_start_it_once(table, admin):
    both = admin, news.admin(table, "Jo")
    forms = [await each.taps(await each.types("settings"), "Start here") for each in both]
    answers = await table.at_once(
        *(
            each.fills(form, zone=zone)
            for each, form, zone in zip(both, forms, ("Delhi", "Boston"), strict=True)
        )
    )
    assert sorted("already started" in each.text for each in answers) == [False, True]
    assert all("17:30" in each.text for each in answers)
    assert (len(posts(table)), counts(table)) == (1, (1, 1))


async def test_nothing_starts_until_the_time_is_clear(table, admin):
    card = await start(admin, "7:00")
    assert (card.labels, posts(table)) == (["Mon 07:00", "Mon 19:00", "Type the time"], [])
    await admin.taps(card, "Mon 07:00")
    assert ("as in New York" in card.text, len(posts(table))) == (True, 1)


async def test_a_missing_permission_is_named_with_its_cure(table, admin):
    card = await admin.types("settings")
    await withhold(table, "send_messages")
    refused = await admin.taps(card, "Start here")
    assert "lacks Send Messages" in refused.text
    assert "Allow that in the channel's permissions" in refused.text
    assert counts(table) == (0, 0)


async def test_the_first_edition_has_the_play_that_came_before_the_button(table, admin, alice, bob):
    await accepted(alice, bob)
    await table.wait(HOUR)
    await start(admin)
    paper = await next_edition(table)
    assert all(
        words in paper.text for words in (" beat ", "week's beast", "league is open to join")
    )


async def test_a_server_that_never_starts_keeps_no_stories(table, admin, alice, bob):
    await accepted(alice, bob)
    await table.wait(2 * DAY)
    assert table.query("SELECT * FROM happenings") == []


@pytest.mark.full
async def test_three_weeks_bring_one_silent_post_a_day(table, admin, alice, bob):
    flags = []

    def note(method, path, body, files):
        if method == "POST" and "/channels/" in path:
            flags.append(discord.MessageFlags._from_value(body["flags"]))

    with watching(note):
        await start(admin)
        for each in (alice, bob):
            await each.taps(posts(table)[0], "Join the league")
        await table.wait(DAY)
        await alice.types("look")
        for _ in range(20):
            await table.wait(DAY)
            await seal(alice)
            await seal(bob)
    days = Counter(snowflake_time(each.id).date() for each in table.public_messages())
    assert list(days.values()) == [1] * 22
    assert [each.suppress_notifications for each in flags] == [True] * 22
    assert counts(table) == (4, 4)
    monday = editions(table)[-1].text
    assert all(words in monday for words in ("is champion", "week's beast", "league has begun"))


@pytest.mark.full
async def test_after_a_quiet_week_one_monday_comes_and_then_nothing_until_play(
    table, admin, alice, bob
):
    await start(admin)
    for each in (alice, bob):
        await each.taps(posts(table)[0], "Join the league")
    await table.wait(2 * DAY)
    await seal(alice)
    await table.wait(7 * DAY)
    before = len(posts(table))
    await table.wait(28 * DAY)
    assert ["Mon 11 Jan" in each.text for each in posts(table)[before:]] == [True]
    assert counts(table) == (2, 2)
    await alice.types("look")
    paper = await next_edition(table)
    assert ("week's beast" in paper.text, "week's league" in paper.text) == (True, True)


async def test_each_part_can_be_turned_off(table, admin, alice):
    card = await start(admin)
    await admin.taps(card, "Settings")
    await admin.types("settings", news="off")
    await admin.taps(card, "Seasons")
    await admin.taps(card, "Only when I say")
    await admin.taps(card, "Back")
    await table.wait(7 * DAY)
    assert len(posts(table)) == 3  # With no paper, the league and the hunt have their own.
    for page in ("League", "Hunt"):
        card = await admin.types("settings")
        for label in (page, "Turn it off", "Back"):
            await admin.taps(card, label)
    await alice.types("look")
    await table.wait(8 * DAY)
    assert (len(posts(table)), counts(table), "Start here" in card.labels) == (3, (2, 2), False)
    assert table.query("SELECT * FROM monthly_seasons") == []


async def test_a_weekly_hunt_that_is_shut_out_stops_and_says_so(table, admin):
    page = await admin.taps(await admin.types("settings"), "Hunt")
    table.env.inject_error("POST", "/channels/*", status=403, code=50013, times=None)
    await admin.taps(page, "Call it here")
    assert "weekly hunt is off, since I may no longer post" in (await admin.types("today")).text


@pytest.mark.full
async def test_a_crowded_monday_has_every_result_under_the_front_page(
    table, admin, alice, bob, carol
):
    await start(admin)
    (welcome,) = posts(table)
    friends = alice, bob, carol, *map(table.seat, ("Dame Doris", "Sir Nigel", "Squire Pip"))
    for each in friends:
        await each.taps(welcome, "Join the league")
    await table.wait(5 * DAY)
    for each in friends:
        await seal(each)
    await table.wait(DAY)
    for at, each in enumerate(friends):
        await solve(each, 14, hints=int(at % 3 > 0))
        camp = await each.taps(welcome, "The hunt")
        await hunting.set_out(each, camp)
        await hunting.fight(each, camp, None)
    await accepted(alice, bob)
    table.configure(pictures=True)
    paper = await next_edition(table)
    assert all(words in paper.text for words in ("champion", "driven off", "yesterday's puzzle"))
    assert ["Beast driven off" in alt for alt in paper.pictures.values()] == [True]
