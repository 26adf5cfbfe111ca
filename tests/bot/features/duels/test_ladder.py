import re
from itertools import pairwise

import pytest

from bot.store import members
from bot.store.members import Restriction
from tests.support.table import Answer


async def duel(table, challenger, opponent):
    message = await challenger.types("duel", opponent=opponent)
    await opponent.taps(message, "Accept")
    return message


def ratings(table):
    return dict(table.query("SELECT user_id, rating FROM ratings"))


async def test_a_duel_moves_both_ratings_and_says_so(table, alice, bob):
    message = await duel(table, alice, bob)
    assert "📈" not in message.text
    await table.wait(30)
    winner = re.search(r"(\w+) is victorious", message.text)[1]
    assert f"{winner} 1016 (+16)" in message.text
    assert sorted(ratings(table).values()) == [984, 1016]


@pytest.mark.full
async def test_only_a_pairs_first_three_duels_of_a_day_are_rated(table, alice, bob, carol):
    await table.restart(round_seconds=0)
    history = []
    for n in range(30):
        message = await duel(table, *((alice, bob) if n % 2 else (bob, alice)))
        history.append(ratings(table))
    assert history[0] != history[1] != history[2] == history[-1]
    assert "Ratings stay" in message.text
    assert table.query("SELECT wins + losses FROM ratings") == [(30,), (30,)]
    assert "📈" in (await duel(table, alice, carol)).text
    await table.wait(86_400)
    assert "📈" in (await duel(table, alice, bob)).text


async def test_the_leaderboard_is_paged_and_gives_the_callers_place(table, alice):
    await table.restart(round_seconds=0)
    assert "not on it yet" in (await alice.types("leaderboard")).text
    players = [table.seat(f"*P{n}") for n in range(12)]
    for player in players:
        await duel(table, alice, player)
    board = await alice.types("leaderboard")
    rated = ratings(table)
    place = 1 + sum(rating > rated[alice.id] for rating in rated.values())
    assert f"You are #{place} of 13, rated {rated[alice.id]}." in board.text
    listed = re.findall(r" (\S+) · (\d+)", board.text)
    await alice.taps(board, "Next")
    listed += re.findall(r" (\S+) · (\d+)", board.text)
    assert [int(rating) for _, rating in listed] == sorted(rated.values(), reverse=True)
    assert {name for name, _ in listed} == {"Alice", *(f"*P{n}" for n in range(12))}


async def test_each_server_has_its_own_ladder_and_a_dm_has_none(table, alice, bob):
    await duel(table, alice, bob)
    assert "a DM has none" in Answer(await alice.actor.user.slash("leaderboard")).text
    table.guild = table.env.create_guild("Elsewhere")
    table.channel = table.guild.create_text_channel("lobby")
    visitor = table.seat("Dan")
    assert "Alice" not in (await visitor.types("leaderboard")).text


async def test_a_profile_has_the_record_and_the_head_to_head(table, alice, bob, carol):
    await table.restart(round_seconds=0)
    for opponent in (bob, bob, bob, carol):
        await duel(table, alice, opponent)
    won = [winner for (winner,) in table.query("SELECT winner_id FROM duels")]
    text = (await bob.types("profile", player=alice)).text
    assert f"{won.count(alice.id)} won, {4 - won.count(alice.id)} lost, 0 drawn" in text
    assert f"You against Alice: {won.count(bob.id)} won, {3 - won.count(bob.id)} lost" in text


async def test_a_replay_shows_the_stored_fight_again(table, alice, bob, carol):
    original = await duel(table, alice, bob)
    await alice.types("practice", knight="1")
    await table.restart(down_for=86_400)
    assert len((await alice.types("replay")).options) == 2
    panel = await carol.types("replay", player=alice)
    assert panel.options == ["⚔️ Alice v Bob"]
    await carol.picks(panel, "Alice v Bob")
    await table.wait(1.5)
    assert "Round 1" in panel.text
    assert "victorious" not in panel.text
    await carol.taps(panel, "Show result")
    await table.wait(30)
    assert (panel.private, panel.text) == (True, original.text)


async def test_replays_say_who_won_and_mark_practice(table, alice, bob):
    message = await duel(table, alice, bob)
    await table.wait(30)
    await alice.types("practice", knight="marshal")
    practice, fought = (await alice.types("replay")).menus[0]["options"]
    assert practice["label"] == "⚔️ Practice: Alice v William Marshal"
    assert practice["description"].startswith("Still playing · ")
    winner = re.search(r"(\w+) is victorious", message.text)[1]
    assert fought["description"].startswith(f"{winner} won · Creature combat")


async def test_no_standing_gives_away_a_fight_that_is_still_playing(table, alice, bob, carol):
    players = [table.seat(f"P{n}") for n in range(12)]
    for one, other in (*pairwise(players), (alice, bob), (alice, players[0])):
        await duel(table, one, other)
    await table.wait(30)

    async def standings():
        board = await alice.types("leaderboard")
        first_page = board.text
        await alice.taps(board, "Next")
        return first_page, board.text, (await bob.types("profile", player=alice)).text

    for player in (alice, bob):
        await player.types("look")  # A first card has a welcome or an offer on it.
    before = await standings()
    for one, other in ((alice, bob), (alice, carol), *pairwise(players[3:9])):
        await duel(table, one, other)
    assert await standings() == before
    await table.wait(30)
    assert all(now != was for now, was in zip(await standings(), before, strict=True))


async def test_nor_does_the_profile_of_a_player_who_is_off_the_boards(table, alice, bob):
    await duel(table, alice, bob)
    await table.wait(30)
    async with table.app.store.transaction() as transaction:
        await members.restrict(
            transaction, table.guild.id, alice.id, Restriction.OFF_THE_BOARDS, True
        )

    async def rating():
        return re.search("Rated .*\n.*", (await bob.types("profile", player=alice)).text)[0]

    assert "off the board" in (before := await rating())
    await duel(table, alice, bob)
    assert await rating() == before
    await table.wait(30)
    assert await rating() != before


async def test_a_duel_against_somebody_who_left_is_tallied_and_says_why_it_is_unrated(
    table, alice, bob
):
    message = await alice.types("joust", opponent=bob)
    await bob.taps(message, "Accept")
    await alice.picks(message, "")
    await bob.deletes()
    await table.wait(80)
    assert "Ratings stay: a duellist deleted their data." in message.text
    assert table.query("SELECT user_id, rating, wins + losses + draws FROM ratings") == [
        (alice.id, 1000, 1)
    ]
    assert table.query("SELECT * FROM pairs") == []
