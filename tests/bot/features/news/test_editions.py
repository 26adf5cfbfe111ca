"""What the paper says."""

from unittest import mock

import pytest

from bot.core.reporting import Item, Reporter
from bot.features.news.cards import length_as_read
from bot.ui import drawings
from game.daily.calendar import puzzle_numbered
from game.world.things import LINT
from tests.support import FIXTURES, hunting
from tests.support.building import ROOM, WEAPON, publish
from tests.support.daily import skip_to, solve
from tests.support.duelling import accepted, beat
from tests.support.news import DAY, editions, invite, next_edition
from tests.support.table import open_table


async def test_it_has_yesterdays_puzzle_the_streak_and_todays_with_private_buttons(
    table, alice, bob, carol
):
    await skip_to(table, 8)
    await invite(table)
    await solve(alice, 8)
    await solve(bob, 8, hints=1)
    table.configure(pictures=True)
    paper, par = await next_edition(table), puzzle_numbered(8).par
    assert (
        f"Alice did yesterday's puzzle in {par}, which is par.\n🥈 Bob in {par + 2}" in paper.text
    )
    assert f"Today's puzzle is {puzzle_numbered(9).title}" in paper.text
    assert "streak is 1 day" in paper.text
    assert "No. 1 · Tue 29 Dec" in paper.text
    assert ["Puzzle meets its match" in alt for alt in paper.pictures.values()] == [True]
    before = paper.text
    puzzle, room = [await carol.taps(paper, label) for label in ("Today's puzzle", "Explore")]
    assert (puzzle.private, room.private, paper.text) == (True, True, before)
    assert ("Daily #9" in puzzle.text, "Yard" in room.text) == (True, True)
    assert "No. 2" in (await next_edition(table)).text


async def test_finds_and_creations_are_told_without_naming_a_room(table, alice, bob, carol):
    table.configure(keeper_ids=frozenset({carol.id}))
    await invite(table)
    await alice.types("go", exit="shed")
    await publish(bob, carol, "Room", ROOM)
    paper = await next_edition(table)
    assert "Alice was first into 1 room" in paper.text
    assert "Bob has dug a new room" in paper.text
    assert not any(room.name in paper.text for room in table.app.world.rooms.values())
    await publish(bob, carol, "Weapon", WEAPON)
    paper = await next_edition(table)
    assert "Bob has made a wet haddock" in paper.text
    assert "Alice" not in paper.text


async def test_an_ending_is_news_even_if_it_was_reached_in_a_dm(tmp_path):
    async with open_table(tmp_path, world_path=FIXTURES / "tiny.toml", pictures=False) as table:
        await invite(table)
        await table.alice.types("look")
        await table.alice.actor.user.slash("swap", drop="1", grab="key")
        for way in ("kitchen", "porch", "iron stair"):
            await table.alice.actor.user.slash("go", exit=way)
        assert (await table.alice.scene()).explorer.finished
        assert "🏁 Alice has reached the ending, with" in (await next_edition(table)).text


async def test_upsets_and_the_top_of_the_ladder(table, alice, bob, carol):
    await invite(table)
    await accepted(alice, bob)
    ((winner,),) = table.query("SELECT winner_id FROM duels")
    first, second = ("Alice", "Bob") if winner == alice.id else ("Bob", "Alice")
    paper = await next_edition(table)
    assert f"{first} is top of the duel board," in paper.text
    assert f"{first} beat {second}." in paper.text

    async with table.app.store.transaction() as transaction:
        await transaction.write("UPDATE ratings SET rating = 1024 WHERE user_id = ?", winner)
        await transaction.write("UPDATE ratings SET rating = 900 WHERE user_id != ?", winner)
    await beat(carol, alice if winner == alice.id else bob)
    paper = await next_edition(table)
    assert f"Carol has taken the top of the duel board from {first}" in paper.text
    assert "points higher" not in paper.text
    await beat((bob if winner == alice.id else alice), carol)
    assert (
        f"{second} beat Carol, who was rated 117 points higher" in (await next_edition(table)).text
    )


async def test_a_duel_that_is_still_playing_waits_for_tomorrows(table, alice, bob):
    table.configure(round_seconds=2)
    await invite(table)
    await table.wait(9 * 3600 - 3 - table.now() % 86_400)
    await accepted(alice, bob)
    assert " beat " not in (await next_edition(table)).text
    await alice.types("look")
    assert " beat " in (await next_edition(table)).text


async def test_names_stay_text_namesakes_are_told_apart_and_nobody_is_pinged(table):
    await invite(table)
    one, other = (table.seat(f"sam{n}", global_name="**Sam** @everyone") for n in (1, 2))
    await accepted(one, other)
    paper = await next_edition(table)
    assert f"**Sam** @everyone <@{one.id}>" in paper.text
    assert f"<@{other.id}>" in paper.text
    assert paper.pinged == set()


async def test_a_name_is_kept_out_on_request_or_after_deletion(table, alice, bob, carol):
    await invite(table)
    await accepted(alice, bob)
    await alice.types("go", exit="shed")
    privacy = await alice.types("privacy")
    await alice.taps(privacy, "Keep my name out of the paper")
    copy = await alice.exports()
    assert (len(copy["kept_out_of_the_news"]), bool(copy["waiting_for_the_news"])) == (1, True)
    await bob.deletes()
    paper = await next_edition(table)
    assert "Somebody was first into 1 room" in paper.text
    assert not any(word in paper.markup for word in ("Alice", "Bob", str(alice.id), str(bob.id)))
    await alice.taps(privacy, "Name me in the paper again")
    await accepted(alice, carol)
    assert "Alice" in (await next_edition(table)).text


async def test_a_name_that_is_kept_out_is_in_the_game_as_privacy_says(table, alice, bob):
    await invite(table)
    privacy = await alice.types("privacy")
    await alice.taps(privacy, "Keep my name out")
    assert "The rest of the game still names you" in privacy.text
    camp = await hunting.camp_from(alice, await alice.types("hunt"))
    await hunting.set_out(alice, camp)
    await hunting.fight(alice, camp)
    await next_edition(table)
    await alice.types("look")
    await bob.types("look")
    paper = await next_edition(table)
    assert "Out so far: Somebody" in paper.text
    for label, command in (("The hunt", "hunt"), ("Explore", "look")):
        behind, typed = await bob.taps(paper, label), await bob.types(command)
        assert behind.private
        assert ("Alice" in behind.text, "Alice" in typed.text) == (True, True)


async def test_a_reporter_with_a_bug_costs_only_its_own_items(table, alice, error_log):
    async def broken(edition, filed):
        yield Item(99, "Half a story")
        raise KeyError("ink")

    await invite(table)
    await alice.types("go", exit="shed")
    with mock.patch.dict(table.features.named(Reporter), broken=Reporter("broken", broken)):
        paper = await next_edition(table)
    assert ("first into" in paper.text, "Half a story" in paper.text) == (True, False)
    assert "ink" in error_log.take()[0]


@pytest.mark.parametrize(("weight", "alt"), [(98, "Words only"), (100, "close-up of lint")])
async def test_the_picture_belongs_to_the_first_story(table, alice, weight, alt):
    async def two(edition, filed):
        yield Item(99, "A story.", "Words only", "lint")
        yield Item(weight, "Another.", picture=drawings.portrait(edition.app.world, LINT))

    table.configure(pictures=True)
    await invite(table)
    await alice.types("look")
    with mock.patch.dict(table.features.named(Reporter), two=Reporter("two", two)):
        paper = await next_edition(table)
    assert [alt in each for each in paper.pictures.values()] == [True]


def test_markup_takes_no_room():
    item = Item(1, "**Al\\_** beat <@123456789123456789>.\n-# Just.")
    assert length_as_read(item) == len("Al_ beat <@123456789>.\nJust.")


async def test_ties_are_counted_and_a_shared_top_has_no_leader(table):
    await skip_to(table, 8)
    manager = await invite(table)
    players = [table.seat(f"P{n}") for n in range(10)]
    for winner, loser in zip(players[:5], players[5:], strict=True):
        await solve(winner, 8)
        await beat(winner, loser)
    paper = await next_edition(table)
    assert "P0, P1, P2 and 2 others did yesterday's puzzle" in paper.text
    assert not any(words in paper.text for words in ("more finished", "duel board", "won 1"))
    panel = await manager.types("settings")
    for label in ("Seasons", "End it now", "End the season"):
        await manager.taps(panel, label)
    await players[0].types("look")
    assert "and 2 others ended it on top" in (await next_edition(table)).text


async def test_a_missed_editions_puzzle_is_reported_and_so_is_a_leader_who_has_gone(
    table, alice, bob
):
    await skip_to(table, 8)
    await invite(table)
    await beat(alice, bob)
    await solve(alice, 8)
    await table.restart(down_for=2 * DAY)
    assert "The best so far at Monday's puzzle is" in editions(table)[-1].text
    await table.wait(DAY)
    assert "Alice did Monday's puzzle" in editions(table)[-1].text
    await table.restart(down_for=31 * DAY)
    await bob.types("look")
    assert (
        "Bob has taken the top of the duel board from Alice"
        in editions(table)[-1].text + (await next_edition(table)).text
    )


async def test_it_names_no_winner_until_the_board_has_closed(table, alice, bob):
    await skip_to(table, 8)
    await invite(table, hour=0)
    await solve(alice, 8, hints=1)
    paper = await next_edition(table, hour=0)
    assert ("best so far at yesterday's" in paper.text, "🥇" in paper.text) == (True, False)
    await solve(bob, 8, panel=await bob.types("daily", number=8))
    assert "🥇 Bob did Monday's puzzle" in (await next_edition(table, hour=0)).text


async def test_a_kill_just_after_an_edition_does_not_reopen_the_board(table, alice, bob):
    await skip_to(table, 8)
    await invite(table)
    await solve(alice, 8, hints=1)
    await skip_to(table, 9, hour=8.99)
    await table.as_the_bot(table.app.outages.beat())
    assert "🥇 Alice" in (await next_edition(table)).text
    with mock.patch.object(table.app.outages, "beat", mock.AsyncMock()):
        await table.restart(down_for=DAY)
    assert "its board has closed" in (await bob.types("daily", number=8)).text
