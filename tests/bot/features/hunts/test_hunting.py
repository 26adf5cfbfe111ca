"""Weeks of hunting, through the bot."""

from unittest import mock

import pytest

from bot.store import explorers, members
from game.dice import SeededDice
from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.hunts.model import NEEDS, Opening
from game.hunts.stock import usual_beasts
from game.news import FrontPageView
from game.world.loading import load_world
from tests.support import news
from tests.support.hunting import (
    DAY,
    best_button,
    camp_from,
    fight,
    hunt_at,
    rewrite,
    set_out,
    until_day,
    wound,
)
from tests.support.worlds import edited, yard

GOOSE = usual_beasts()["goose"].as_content()


async def two_out(table, alice, bob):
    """On a Wednesday: the message, and a private card for each at their first exchange."""
    await until_day(table, 2)
    message = await alice.types("hunt")
    panels = [await camp_from(alice, message), await bob.types("hunt")]
    await set_out(alice, panels[0], "Tail")
    await set_out(bob, panels[1], "Furnace")
    return message, *panels


async def test_friends_win_a_week_together_and_everybody_hears_of_it(table, alice, bob, carol):
    await until_day(table, 0)
    await news.invite(table)
    calls = await table.at_once(alice.types("hunt"), bob.types("hunt"))
    message, his = sorted(calls, key=lambda each: each.private)
    assert (len(table.public_messages()), his.private) == (1, True)
    assert "Mr Pym faces nobody yet. The beast is unhurt." in str(message.pictures)
    hers = await camp_from(alice, message)
    assert hers.private
    await set_out(alice, hers, "Tail")
    assert "with somebody's suitcase" in hers.text
    await fight(alice, hers)
    assert "Your next sortie comes <t:" in hers.text
    assert "Pinned by Alice" in message.text
    assert "The part last gone for" in message.text
    notes = await carol.taps(message, "Notes")
    assert notes.private
    assert "Kept by Alice" in notes.text
    assert notes.text.count("•") == len(hunt_at(table).notes) > 0

    await set_out(bob, his, "Furnace")
    assert "Turn 1 of 4" in his.text
    assert "Alice left it pinned, so you get a fourth turn" in his.text
    await fight(bob, his, "One more blow")
    assert "Mr Pym faces 2 hunters. The beast is wounded." in str(message.pictures)
    inbox = (await alice.types("today")).text
    assert "Bob found Mr Pym pinned, thanks to you" in inbox
    assert "No, After You" in inbox
    edition = await news.next_edition(table)
    assert "Mr Pym the auditing dragon has been sighted" in edition.text

    await rewrite(table, health=(12, 0, 0))
    late = await carol.taps(edition, "The hunt")
    assert late.private
    assert "2 sorties left" in late.text
    await set_out(carol, late)
    await fight(carol, late)
    await table.wait(7)  # An old message waits its turn.
    for tale in (message.text, late.text):
        assert "For everybody who went out: Mr Pym's red pencil ★★★" in tale
        assert "Alice went out once with somebody's suitcase, left 1 opening" in tale
        assert "had the last word" in tale.partition("Carol")[2]
    assert message.pinged == set()
    assert "You have won Mr Pym's red pencil ★★★" in (await bob.types("today")).text
    assert "1 hunt, 1 won\n🏆 Mr Pym's red pencil ★★★" in (await bob.types("profile")).text
    assert "red pencil" in (await alice.types("hunt", show="trophies")).text
    assert "flattened by Alice, Bob and Carol" in (await news.next_edition(table)).text
    boards = await bob.types("leaderboard")
    assert "Alice, Bob and Carol beat Mr Pym ★★★" in (await bob.taps(boards, "Fame")).text
    assert "The next beast can be called" in (await bob.types("hunt")).text

    await until_day(table, 6)
    await bob.types("look")
    assert "Something large has been heard" in (await news.next_edition(table)).text
    assert "It leaves" in (await bob.types("hunt")).text
    assert hunt_at(table).size == 3
    assert (
        "waiting\n🐉 You have 1 sortie left against Her Grace" in (await alice.types("today")).text
    )


async def test_blows_at_the_same_moment_each_count_once_and_there_is_one_victory(table, alice, bob):
    table.configure(pictures=False)
    message, hers, his = await two_out(table, alice, bob)
    before, answer, old = hunt_at(table), best_button(alice), hers.frozen()
    await table.at_once(
        alice.taps(hers, answer), alice.taps(hers, answer), bob.taps(his, best_button(bob))
    )
    await table.restart()
    await alice.taps_outdated(hers, old, answer)
    hunt = hunt_at(table)
    assert [hunter.exchanges for hunter in hunt.hunters] == [1, 1]
    struck = sum(hunter.sortie.exchanges[0].damage for hunter in hunt.hunters)
    assert sum(before.health) - sum(hunt.health) == struck

    await rewrite(table, health=(0, 1, 0))
    await table.at_once(alice.taps(hers, best_button(alice)), bob.taps(his, best_button(bob)))
    assert sorted(hunter.exchanges for hunter in hunt_at(table).hunters) == [1, 2]
    assert (hers.text + his.text).count("It ended while you were out") == 1
    assert message.text.count("had the last word") == 1
    assert table.query("SELECT count(*) FROM titles WHERE title = 700") == [(2,)]
    assert table.query("SELECT * FROM live_messages") == []


@pytest.mark.parametrize(
    ("mark", "ending", "stars"), [(0, "driven off", "★☆☆"), (1, "routed", "★★☆")]
)
async def test_the_week_ends_at_the_mark_reached(table, alice, bob, mark, ending, stars):
    table.configure(pictures=False)
    await news.invite(table)
    message, hers, _ = await two_out(table, alice, bob)
    await wound(table, hunt_at(table).marks[mark] - 1)
    await alice.taps(hers, best_button(alice))
    assert f"{stars} The {('first', 'second')[mark]} star!" in hers.text
    await fight(alice, hers)
    assert "star!" not in hers.text
    hunt = hunt_at(table)
    short = hunt.marks[mark + 1] - hunt.damage
    assert f"{stars} {short} more damage to" in message.text
    assert f"{hunt.damage} dealt" in message.text
    await until_day(table, 6)
    await bob.types("look")
    paper = await news.next_edition(table)
    assert f"Mr Pym has been {ending} by Alice and Bob" in paper.text
    assert f"Mr Pym is {ending}" in message.text
    assert f"{hunt.damage} dealt in all, {short} short of" in message.text
    for shown in (paper, message, await bob.types("hunt", show="trophies")):
        assert f"red pencil {stars}" in shown.text


async def test_joining_leaving_and_deleting_never_lower_the_mark(table, alice, bob, carol):
    table.configure(pictures=False)
    await until_day(table, 6)
    message, dice = await alice.types("hunt"), SeededDice(0)
    marks = hunt_at(table).marks
    await wound(table, marks[0])
    for _ in range(14):
        player, before = (alice, bob, carol)[dice.roll(0, 2)], hunt_at(table)
        if not dice.roll(0, 2):
            await player.deletes()
        elif "Pick a part" in (panel := await camp_from(player, message)).text:
            await set_out(player, panel)
            await player.taps(panel, ("Reckless", "Guarded", "Precise")[dice.roll(0, 2)])
        await table.wait(60)
        assert (hunt_at(table).marks, hunt_at(table).damage >= before.damage) == (marks, True)
    assert len(hunt_at(table).hunters) > 3
    for player in (alice, bob, carol):
        await player.deletes()
    await table.wait(DAY)
    assert "Mr Pym is driven off" in message.text


async def test_a_second_press_of_the_killing_blow_shows_the_same_card(table, alice, bob):
    table.configure(pictures=False)
    _, hers, _ = await two_out(table, alice, bob)
    await rewrite(table, health=(0, 2, 0))
    answer, old = best_button(alice), hers.frozen()
    await alice.taps(hers, answer)
    await alice.taps_outdated(hers, old, answer)
    assert "blow lands for 2." in hers.text
    assert "Mr Pym is flattened" in hers.text
    assert "while you were out" not in hers.text


async def test_openings_are_used_unasked_and_explained_only_then(table, alice, bob):
    table.configure(pictures=False)
    await until_day(table, 2)
    await set_out(alice, await camp_from(alice, await alice.types("hunt")))
    await rewrite(table, openings=tuple(Opening(need, 0, 4) for need in NEEDS))
    his = await bob.types("hunt")
    await bob.taps(his, "Tail")
    assert (his.labels[:2], "opening" in his.text) == (["Set out", "Back"], False)
    await bob.taps(his, "Set out")
    assert "a free blow, for 27. 3 openings at once added 15." in his.text
    assert "Reckless, guarded or precise? Tap what beats it." in his.text
    assert table.query("SELECT user_id FROM titles WHERE title = 702") == [(bob.id,)]


async def test_a_deleted_message_or_player_stops_nothing(table, alice, bob):
    table.configure(pictures=False)
    message, hers, his = await two_out(table, alice, bob)
    table.delete(message)
    await fight(alice, hers)
    await fight(bob, his)
    await alice.types("hunt")
    camp = await bob.types("hunt")
    old = camp.frozen()
    again = await bob.taps(camp, "Show everybody")
    assert "already has its message" in (await bob.taps_outdated(camp, old, "Show everybody")).text
    assert len(table.public_messages()) == 1

    (part,) = (await alice.exports())["hunts"]
    assert part["your_part"]["damage"] == hunt_at(table).hunters[0].damage
    assert str(bob.id) not in str(part)
    health = hunt_at(table).health
    await alice.deletes()
    assert str(alice.id).encode() not in table.on_disk()
    assert "Pinned by Somebody" in again.text
    assert "Alice" not in again.text
    assert hunt_at(table).health == health
    await set_out(bob, camp)
    assert "Turn 1 of 4" in camp.text
    assert "2 sorties left" in (await alice.types("hunt")).text


async def test_finds_are_brought_without_touching_the_backpack_or_telling_secrets(table, alice):
    table.configure(pictures=False)
    await until_day(table, 1)
    world = load_world()
    await table.restart(world=world)
    found = Explorer(seen=frozenset({"lamp", "golden_duck", "rock_cake"}))
    async with table.app.store.transaction() as transaction:
        await (await explorers.load(transaction, alice.id)).write(Scene(world, found), 0)
    save = table.query("SELECT * FROM explorers")
    message = await alice.types("hunt")
    panel = await camp_from(alice, message)
    await alice.taps(panel, "Tail")
    await alice.taps(panel, "Set out")
    assert "cake or a mineral" in panel.text
    assert "A soft spot for a rock cake" in message.text
    await fight(alice, panel)
    await alice.taps(panel, "Go again")
    await alice.taps(panel, "Spectacles")
    assert panel.options == ["A storm lamp", "The Golden Duck", "A bicycle lamp"]
    await alice.picks(panel, "Golden Duck")
    await rewrite(table, health=(30, 0, 0))
    await alice.taps(panel, "Set out")
    await fight(alice, panel)
    assert "Alice went out twice, lately with a light" in message.text
    assert table.query("SELECT * FROM explorers") == save


def with_a_goose_and_pies(content):
    content["beasts"] = {"own": GOOSE | {"name": "Gertrude"}}
    pies = {f"pie{n}": {"name": f"a {n}th pie", "description": "x", "weight": 1} for n in range(30)}
    content["treasures"] |= pies
    content["rooms"]["yard"]["treasures"] += list(pies)


@pytest.mark.parametrize("world", [edited(yard(), with_a_goose_and_pies)])
async def test_a_world_that_loses_its_beast_and_treasures_in_mid_week(table, alice, bob):
    table.configure(pictures=False)
    await until_day(table, 2)
    for player in (alice, bob):
        await player.types("look")
    message = await alice.types("hunt")
    assert "Gertrude" in message.text
    hers, his = await camp_from(alice, message), await camp_from(bob, message)
    await alice.taps(hers, "Beak")
    await alice.taps(hers, "Next")
    await alice.picks(hers, "29th pie")
    await alice.taps(hers, "Set out")
    assert "with a 29th pie" in hers.text
    await bob.taps(his, "Beak")
    await table.restart(world=yard())
    await fight(alice, hers)
    assert "Her Grace" in message.text
    await bob.taps(his, "Set out")
    assert "no longer to be had" in his.text
    await rewrite(table, health=(0, 0, 1))
    await bob.taps(his, "Set out")
    assert "label has come off" in (await bob.taps(his, "Trophies")).text


async def test_a_barred_player_cannot_call_join_or_strike(table, alice, bob):
    table.configure(pictures=False)
    message, _, his = await two_out(table, alice, bob)
    async with table.app.store.transaction() as transaction:
        await members.restrict(
            transaction, table.guild.id, bob.id, members.Restriction.BARRED, True
        )
    before = hunt_at(table)
    for answer in (
        await bob.types("hunt"),
        await bob.taps(message, "Sortie"),
        await bob.taps(his, "Guarded"),
    ):
        assert answer.private
        assert "barred you" in answer.text
    assert hunt_at(table) == before


async def test_a_damaged_hunt_is_set_aside_for_a_new_one(table, alice, bob):
    table.configure(pictures=False)
    _, hers, _ = await two_out(table, alice, bob)
    async with table.app.store.transaction() as transaction:
        await transaction.write("UPDATE hunts SET state = 'moths'")
    assert "no longer on record" in (await alice.taps(hers, "Guarded")).text
    assert "Nobody has gone out yet" in (await alice.types("hunt")).text
    assert table.query("SELECT count(*) FROM damaged_rows") == [(1,)]


async def test_today_says_what_the_hunt_has_waiting_and_starts_nothing(table, alice, bob):
    table.configure(pictures=False)
    await until_day(table, 1)
    today = await alice.types("today")
    assert "Nobody has called up this week's beast" in today.text
    assert table.query("SELECT * FROM hunts") == []
    await alice.taps(today, "Hunt")
    assert "He has come about the treasure" in today.text
    assert "2 sorties left against Mr Pym" in (await bob.types("today")).text
    await alice.taps(today, "Tail")
    await alice.taps(today, "Set out")
    assert "in the middle of a sortie" in (await alice.types("today")).text
    await fight(alice, today)
    await alice.taps(today, "Go again")
    await set_out(alice, today)
    await fight(alice, today)
    assert "no sortie left today" in (await alice.types("today")).text
    assert not (await alice.types("hunt")).private
    assert "He has come about the treasure" not in (await bob.types("hunt")).text
    await until_day(table, 6)
    assert "7 sorties left against Mr Pym. It leaves <t:" in (await bob.types("today")).text
    await table.wait(22 * DAY)
    assert "Nobody has called up" in (await bob.types("today")).text


@pytest.mark.full
async def test_thirty_namesakes_with_the_longest_names_fit_and_all_win(table):
    table.configure(pictures=False)
    await until_day(table, 0)
    players = [table.seat("*_`" * 10 + "@@") for _ in range(30)]
    message = await players[0].types("hunt")
    for player in players:
        await set_out(player, panel := await player.types("hunt"))
    assert "and 22 others" in message.text
    await rewrite(table, health=(1, 0, 0))
    await fight(players[-1], panel)
    assert (await players[0].taps(message, "Who did what")).private
    assert table.query("SELECT count(*) FROM titles WHERE title = 700") == [(30,)]


async def test_the_front_page_shows_the_beast_beside_its_banner(table, alice):
    await until_day(table, 2)
    await news.invite(table)
    await alice.types("hunt")
    await news.next_edition(table)
    await alice.types("hunt")
    with mock.patch("bot.features.news.cards.FrontPageView", wraps=FrontPageView) as view:
        await news.next_edition(table)
    view.assert_called_with(mock.ANY, "The hunt goes on", "great_dragon")
