"""A server with a long past: explorers all over the world, their duels, and the ladder."""

import asyncio
import sqlite3
import time
from contextlib import closing

from bot.features.duels.store.duels import DUELS
from bot.store.explorers import EXPLORERS
from game.dice import SeededDice
from game.duels import challenging
from game.duels.entrants import entrant
from game.duels.modes import Mode
from tests.support.loopback.payloads import CHANNEL_ID, GUILD_ID
from tests.support.saves import save_explorers, walkthrough

FIRST_PLAYER = 1001
FIGHTS = 100
_ONE, _OTHER = 111_111_111, 222_222_222


async def write_history(path, explorers, duels):
    await save_explorers(path, {})
    await asyncio.to_thread(_fill, path, explorers, duels)


def _fill(path, explorers, duels):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000"
        )
        _explorers(database, explorers)
        database.executemany(
            "INSERT INTO duels (id, guild_id, channel_id, message_id, challenger_id, opponent_id,"
            f" stage, winner_id, seed, state) VALUES (?1, {GUILD_ID}, {CHANNEL_ID}, ?1, ?2, ?3,"
            " 'fought', ?4, ?1, ?5)",
            _duels(explorers, duels),
        )
        database.executescript(_LADDER)


def _explorers(database, count):
    saves = [(scene.room_id, EXPLORERS.encode(scene.explorer)[0]) for scene in walkthrough()]
    database.executemany(
        "INSERT INTO explorers (user_id, arrived, room, state) VALUES (?1, ?1, ?2, ?3)",
        ((FIRST_PLAYER + n, *saves[n % len(saves)]) for n in range(count)),
    )
    database.execute(
        "INSERT INTO members (guild_id, user_id, name, room, arrived, played)"
        f" SELECT {GUILD_ID}, user_id, 'player' || user_id, room, arrived, {time.time()}"
        " FROM explorers"
    )


def _duels(explorers, count):
    """Real fights, each stored many times over under different players' names."""
    dice, scenes, fights = SeededDice(0), walkthrough(), []
    for _ in range(FIGHTS):
        one, other = (
            entrant(player, f"player{player}", scenes[dice.roll(0, len(scenes) - 1)])
            for player in (_ONE, _OTHER)
        )
        duel = challenging.accept(
            challenging.challenge(Mode.COMBAT, one, other, (), 0), other, 0, dice
        )
        fights.append((duel.fight.winner, DUELS.encode(duel)[0]))
    for n in range(count):
        winner, state = fights[dice.roll(0, FIGHTS - 1)]
        sides = [FIRST_PLAYER + (n + step) % explorers for step in (0, dice.roll(1, explorers - 1))]
        state = state.replace(str(_ONE), str(sides[0])).replace(str(_OTHER), str(sides[1]))
        yield n + 1, *sides, None if winner is None else sides[winner], state


_LADDER = f"""
CREATE TEMP TABLE results AS SELECT min(challenger_id, opponent_id) AS low,
    max(challenger_id, opponent_id) AS high, winner_id AS winner FROM duels;
INSERT INTO pairs SELECT {GUILD_ID}, low, high, sum(winner IS low), sum(winner IS high),
    sum(winner IS NULL), 0, count(*) FROM results GROUP BY low, high;
INSERT INTO ratings SELECT {GUILD_ID}, player, 1000 + 16 * sum(won - lost) + player % 16,
    sum(won), sum(lost), sum(draws), 1, 1 FROM (
        SELECT low_id AS player, low_wins AS won, high_wins AS lost, draws FROM pairs
        UNION ALL SELECT high_id, high_wins, low_wins, draws FROM pairs
    ) GROUP BY player;
"""
