"""A database from any release opens, whole, in this one."""

import shutil

import pytest
from msgspec.structs import astuple

from bot.features.building.store import barred as barred_authors
from bot.features.daily.store import boards, runs
from bot.features.duels.store import ladder, seasons
from bot.features.duels.store.duels import fought_by
from bot.features.exploring.store import latest_fight
from bot.features.news import store as papers
from bot.features.notes.store import Pinboard
from bot.store import contributions, explorers, members, servers
from bot.store.schema import read_migrations
from game.daily.runs import Run
from game.exploring.arrival import arrive
from game.exploring.explorer import Character
from game.fights.story import tell
from game.notes import Place
from tests.support import FIXTURES, hunting, tournaments
from tests.support.daily import solution
from tests.support.table import open_table
from tests.support.worlds import names

FIRST_WITH_THE_DAILY = FIRST_WITH_SHARED_PLAY = 2
FIRST_WITH_NOTES = 3
FIRST_ENDINGS = {
    "combat": "Maud dies. Bob is victorious!",
    "joust": "Alice wins the joust!",
    "tactics": "Maud dies. Bob is victorious!",
    "grand-joust": "Bob wins the grand joust!",
}
ENDINGS = {
    1: FIRST_ENDINGS,
    2: {**FIRST_ENDINGS, "tilt": "Bob wins on blows, 4 to 3!"},
    3: {
        "combat": "Maud dies. Bob is victorious!",
        "joust": "Both knights are out. It is a draw.",
        "grand-joust": "Alice wins the grand joust!",
        "tilt": "Level on blows and on stamina. It is a draw.",
    },
}
BOBS_STANDING = {1: (1015, 3, 1, 0), 2: (1007, 4, 1, 0), 3: (999, 1, 1, 2)}
SEASONS_LEADER = {2: ("Bob", 1015), 3: ("Alice", 1002)}
STAGES = {
    1: {"fought": 4, "picking": 1},
    2: {"fought": 7, "challenged": 1},
    3: {"fought": 5, "picking": 1, "challenged": 1},
}


@pytest.mark.parametrize("version", range(1, len(read_migrations()) + 1))
async def test_every_format_opens_whole(tmp_path, version):
    shutil.copy(FIXTURES / f"format-{version}.db", tmp_path / "grue.db")
    async with open_table(tmp_path, world_path=FIXTURES / "crypt.toml") as table:
        players = dict(table.query("SELECT name, user_id FROM members"))
        ((guild, channel),) = table.query("SELECT * FROM duel_channels")
        async with table.app.store.transaction() as transaction:
            alice, bob = [
                arrive(table.app.world, await explorers.peek(transaction, players[name])).scene
                for name in ("Alice", "Bob")
            ]
            bout = await latest_fight(transaction, players["Alice"])
            duels = await fought_by(transaction, players["Bob"], guild, 25, with_practice=True)
            standing = await ladder.standing(transaction, guild, players["Bob"])
            (draft,) = await contributions.by_author(transaction, players["Bob"])
            finders = dict(
                await transaction.read("SELECT id, finders FROM contributions WHERE is_live")
            )
            barred = await barred_authors(transaction)

        assert (alice.room_id, names(alice.backpack)) == ("den", ["a candle", "a cudgel"])
        assert (names(alice.ground), list(alice.monsters)) == (["a bell"], ["ogre"])
        assert alice.explorer.character == Character("Maud", "ratcatcher", "her")
        assert alice.explorer.rooms_lit == {"cellar"}
        assert (bob.room.name, bob.room.creator) == ("Broom cupboard", "Alice")
        assert tell(bout.combat).ending == "Nib dies. Maud is victorious!"
        assert {
            each.duel.mode: each.duel.rules.tell(each.duel.fight).ending for each in duels
        } == ENDINGS[version]
        assert {each.channel_id for each in duels} == {channel}
        assert (standing.rating, *astuple(standing.record)) == BOBS_STANDING[version]
        assert (draft.name, draft.status) == ("a wet haddock", "draft")
        assert (list(finders.values()), barred) == ([1], {1: "Mallory"})

        await table.wait(3600)
        stages = table.query("SELECT stage, count(*) FROM duels GROUP BY stage")
        assert dict(stages) == STAGES[version]
        assert table.query("PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("version", range(FIRST_WITH_THE_DAILY, len(read_migrations()) + 1))
async def test_daily_runs_boards_and_time_zones_open_whole(tmp_path, version):
    shutil.copy(FIXTURES / f"format-{version}.db", tmp_path / "grue.db")
    async with open_table(tmp_path, world_path=FIXTURES / "crypt.toml") as table:
        players = dict(table.query("SELECT name, user_id FROM members"))
        ((guild, number),) = table.query("SELECT * FROM daily_streaks")
        async with table.app.store.transaction() as transaction:
            first = await runs.find(transaction, players["Alice"], number, guild, first=True)
            later, bobs = [
                await runs.find(transaction, players[name], number, guild)
                for name in ("Alice", "Bob")
            ]
            ((leader, name),) = await boards.leaders(
                transaction, guild, boards.Span.WEEK, number, 10
            )
            zone = await servers.time_zone(transaction, guild)

    assert first.play.run == Run(number, solution(number), hints=(0,))
    assert (later.play.run, later.is_entered) == (Run(number), False)
    assert (bobs.play.run, bobs.is_entered) == (Run(number, solution(number)[:5]), True)
    assert (name, leader.points, str(zone)) == ("Alice", 8, "Europe/London")


@pytest.mark.parametrize("version", range(FIRST_WITH_SHARED_PLAY, len(read_migrations()) + 1))
async def test_seasons_the_news_a_league_a_hunt_and_a_fight_open_whole(tmp_path, version):
    shutil.copy(FIXTURES / f"format-{version}.db", tmp_path / "grue.db")
    async with open_table(tmp_path, world_path=FIXTURES / "crypt.toml") as table:
        players = dict(table.query("SELECT name, user_id FROM members"))
        ((guild,),) = table.query("SELECT guild_id FROM newspapers")
        league, hunt = tournaments.saved(table), hunting.hunt_at(table)
        async with table.app.store.transaction() as transaction:
            alice = await explorers.peek(transaction, players["Alice"])
            placings = await seasons.table(transaction, guild, 1, 0, 10)
            paper = await papers.running(transaction, guild)
            restricted = await members.restricted(transaction, guild)

    assert (list(alice.frays), list(alice.bestiary)) == (["ogre"], ["rat", "ogre"])
    leader, rating = SEASONS_LEADER[version]
    assert (placings[0].player, placings[0].rating) == (players[leader], rating)
    assert (paper.editions, restricted) == (2, {1: {members.Restriction.BARRED}})
    assert (league.closed, len(league.players)) == (1, 3)
    assert [each.is_out for each in hunt.hunters] == [False, True]
    assert hunt.damage == sum(each.damage for each in hunt.hunters) > 0
    assert hunt.hunters[1].openings_used == 1


@pytest.mark.parametrize("version", range(FIRST_WITH_NOTES, len(read_migrations()) + 1))
async def test_notes_open_whole(tmp_path, version):
    shutil.copy(FIXTURES / f"format-{version}.db", tmp_path / "grue.db")
    async with open_table(tmp_path, world_path=FIXTURES / "crypt.toml") as table:
        players = dict(table.query("SELECT name, user_id FROM members"))
        async with table.app.store.transaction() as transaction:
            board = Pinboard(transaction, table.guild.id, players["Bob"], table.app.world, 0)
            (mail,), (own,) = await board.unread_mail(), await board.own()

    assert (mail.author, mail.place, mail.text) == (
        players["Alice"],
        Place("den"),
        "Mind the ogre.",
    )
    assert (own.friend, own.text) == (0, "Brooms only.")
