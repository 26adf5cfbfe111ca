import re
import shutil
from unittest import mock

import pytest

from bot.core import inbox
from bot.core.inbox import Reader
from game.daily.calendar import puzzle_numbered
from tests.support import FIXTURES
from tests.support.daily import DAY, HOUR, perfect_taps, skip_to, solve
from tests.support.databases import sql
from tests.support.duelling import accepted_late
from tests.support.hunting import fight, rewrite, set_out, until_day
from tests.support.news import admin
from tests.support.table import Answer, open_table
from tests.support.tournaments import seal, under_way


@pytest.fixture
def table(table):
    table.configure(pictures=False)
    return table


async def counted(player):
    """What the foot of a card says, which must be what /today then says."""
    at_the_foot = re.search(r"📬 (\d+) thing|$", (await player.types("look")).text)[1]
    assert (
        at_the_foot == re.search(r"Today · (\d+) waiting|$", (await player.types("today")).text)[1]
    )
    return int(at_the_foot or 0)


async def waiting_for(table, player):
    async def as_a_job():
        async with table.app.store.transaction() as transaction:
            reader = Reader(table.app, transaction, player.id, table.guild.id)
            return await inbox.waiting_for(reader), transaction.has_written

    found, has_written = await table.as_the_bot(as_a_job())
    assert not has_written
    return found


async def go_out(player, part=None, ending="Leave an opening"):
    await player.taps(panel := await player.types("today"), "Hunt")
    await set_out(player, panel, part)
    await fight(player, panel, ending)


async def test_it_leads_to_the_puzzle_and_back_without_starting_an_adventure(table, alice):
    await skip_to(table, 8)
    panel = await alice.types("today")
    assert {"Explore", "Puzzle", "Duel", "Hunt", "Help"} <= set(panel.labels)
    assert table.query("SELECT * FROM daily_runs") == []
    await alice.taps(panel, "Puzzle")
    await solve(alice, 8, panel=panel)
    await alice.taps(panel, "Today")
    assert "Today's puzzle is solved" in panel.text
    assert table.query("SELECT * FROM explorers") == []
    await alice.taps(panel, "Explore")
    assert "You are in Yard" in (await alice.types("today")).text


@pytest.mark.parametrize(
    "command",
    [
        "look",
        "privacy",
        "create",
        "daily",
        "duels",
        "practice",
        "tournament",
        "hunt",
        "leaderboard",
    ],
)
async def test_each_main_card_has_today(alice, bob, command):
    await bob.types("hunt")
    assert "☀️ Today" in (await alice.taps(await alice.types(command), "Today")).text


async def test_a_challenge_is_called_one_with_its_deadline(table, alice, bob):
    assert await counted(alice) == 0
    lapses = round(table.now() + 2 * DAY)
    await bob.types("duel", opponent=alice)
    panel = await alice.types("today")
    assert f"Bob challenges you to combat. Last chance: <t:{lapses}:R>." in panel.text
    assert "your move" not in panel.text
    (told,) = await waiting_for(table, alice)
    assert (round(told.lapses), told.is_from_a_friend) == (lapses, True)
    assert "waiting for others in 1 duel" in (await bob.types("today")).text
    assert (await counted(alice), await counted(bob)) == (1, 0)
    assert table.query("SELECT * FROM notices WHERE user_id > 0") == []
    await table.wait(2 * DAY + 1)
    assert (await counted(alice), await counted(bob)) == (0, 1)


async def test_the_first_tap_loses_nothing_and_the_most_pressing_comes_first(
    table, alice, bob, carol
):
    await bob.types("duel", opponent=alice)
    await accepted_late(alice, carol)
    panel = await alice.types("today")
    assert panel.labels[:2] == ["Answer Carol", "Answer Bob"]
    await alice.taps(panel, "Puzzle")
    await alice.taps(panel, "Today")
    assert panel.labels[:2] == ["Answer Carol", "Answer Bob"]


async def test_openings_and_a_won_hunt_are_not_hidden_by_other_things(table, alice, bob, carol):
    await until_day(table, 2)
    await go_out(alice, ending="One more blow")
    assert await counted(alice) == 1
    await go_out(bob, "Tail")
    await go_out(carol, "Furnace")
    assert await counted(alice) == 2
    panel = await alice.types("today")
    assert re.search(r"Carol has left Mr Pym \w+ for you", panel.text)
    assert len(set(panel.labels)) == len(panel.labels)
    for number in range(4):
        await table.seat(f"P{number}").types("duel", opponent=alice)
    await rewrite(table, health=(1, 0, 0))
    await go_out(bob)
    assert await counted(alice) == 6
    panel = await alice.types("today")
    while "You have won Mr Pym's red pencil" not in panel.text:
        await alice.taps(panel, " more")
    await alice.taps(panel, "How it ended")
    assert "📬 5 things" in panel.text
    assert await counted(alice) == 5


async def test_two_friends_openings_each_have_a_button_and_thanks_come_back(
    table, alice, bob, carol
):
    await until_day(table, 2)
    await alice.taps(hers := await alice.types("today"), "Hunt")
    await set_out(alice, hers, "Tail")
    await go_out(bob, "Furnace")
    await fight(alice, hers)
    assert [told.is_from_a_friend for told in await waiting_for(table, carol)] == [True, True]
    panel = await carol.types("today")
    assert all(f"{name} has left Mr Pym" in panel.text for name in ("Alice", "Bob"))
    assert {"Hunt", "Opening: pinned", "Opening: lured"} <= set(panel.labels)
    await go_out(carol, ending="One more blow")
    assert "has left" not in (await carol.types("today")).text
    thanks = [told for told in await waiting_for(table, bob) if "thanks to you" in told.markup]
    assert [told.is_from_a_friend for told in thanks] == [True]


async def test_a_half_played_puzzle_waits_and_each_button_opens_the_one_named(table, alice):
    await skip_to(table, 8, hour=23)
    assert await counted(alice) == 0
    await alice.taps(await alice.types("daily"), perfect_taps(8)[0])
    assert "You have not finished today's puzzle" in (await alice.types("today")).text
    assert await counted(alice) == 1
    await table.wait(1.5 * HOUR)
    for label, number in (("Puzzle", 9), ("Puzzle #8", 8)):
        panel = await alice.types("today")
        assert puzzle_numbered(number).title in panel.text
        assert puzzle_numbered(number).title in (await alice.taps(panel, label)).text
    await table.wait(DAY)
    assert await counted(alice) == 0


async def test_a_streak_at_risk_is_warned_of_until_anybody_saves_it(table, alice, bob):
    for number in (8, 9):
        await skip_to(table, number)
        await solve(alice, number)
    await skip_to(table, 9, hour=23.9)
    assert await counted(bob) == 0
    await table.wait(400)
    assert await counted(bob) == 1
    (told,) = await waiting_for(table, bob)
    assert f"The 2-day streak ends <t:{round(told.lapses)}:R>" in told.markup
    await skip_to(table, 11, hour=0.5)
    assert "unless somebody finishes puzzle #10" in (await bob.types("today")).text
    await alice.taps(panel := await alice.types("today"), "Puzzle #10")
    await solve(alice, 10, panel=panel)
    assert "3-day streak" in (await bob.types("today")).text
    await alice.taps(panel, "Today's puzzle")
    await solve(alice, 11, panel=panel)
    assert await counted(bob) == 0


async def test_a_plan_waits_until_it_is_sealed_even_in_a_dm(table, alice, bob):
    assert await counted(alice) == 0
    await under_way(alice, bob)
    assert await counted(alice) == 1
    (told,) = await waiting_for(table, alice)
    assert f"<t:{round(told.lapses)}:R>" in told.markup
    assert f"<#{table.channel.id}>" in Answer(await alice.actor.user.slash("today")).text
    await seal(alice)
    assert await counted(alice) == 0


async def test_an_admin_with_much_waiting_reaches_all_of_it(table, alice, bob):
    busy = admin(table)
    await skip_to(table, 8)
    await solve(alice, 8)
    await skip_to(table, 9)
    await under_way(bob, busy)
    await go_out(alice)
    for number in range(7):
        await table.seat(f"{number}".ljust(32, "W")).types(
            "duel", opponent=busy, mode="grand-joust"
        )
    assert await counted(busy) == 10
    panel, seen = await busy.types("today"), 0
    while True:
        assert {"Start here", "Explore", "Help"} <= set(panel.labels)
        seen += sum(each["style"] == 1 for each in panel.buttons if each["label"] != "Start here")
        if seen == 10:
            break
        await busy.taps(panel, f"{10 - seen} more")


async def test_a_move_asks_no_feature_what_waits(alice, bob, carol):
    await bob.types("duel", opponent=alice)
    panel = await alice.types("look")
    await bob.types("duel", opponent=carol)
    with mock.patch.object(inbox, "_gather", side_effect=AssertionError):
        assert "📬 1 thing" in (await alice.taps(panel, "Shed")).text


async def test_the_notices_of_format_2_show_or_go(tmp_path):
    shutil.copy(FIXTURES / "format-2.db", path := tmp_path / "grue.db")
    stored = (
        *("today-offered", "work-for-keepers", "duel-awaits:1", "hunt-called:1"),
        *("hunt-opening-left:1", "duel-ended:1", "tournament-turn:1", "title-earned:100"),
    )
    for each in stored:
        sql(path, f"INSERT INTO notices VALUES (7, '{each}', 9e9)")
    async with open_table(tmp_path, world_path=FIXTURES / "crypt.toml") as table:
        async with table.app.store.transaction() as transaction:
            opened = await inbox.open_inbox(Reader(table.app, transaction, 7, None))
        assert [told.button["label"] for told in opened.waiting] == ["Wear the title"]
        assert table.query("SELECT notice FROM notices WHERE user_id = 7") == [(stored[-1],)]
