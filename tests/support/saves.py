"""Saved games for the real process to start from."""

import sqlite3
import time
from contextlib import closing
from functools import cache

from bot.store import explorers
from bot.store.database import Store
from game.checking.proof import check_world
from tests.support.loopback import GUILD_ID
from tests.support.worlds import replay


@cache
def walkthrough():
    """The scene after each move from the bundled world's start to its ending."""
    proof = check_world()
    return list(replay(proof.world, proof.moves))


def all_over_the_world(players):
    scenes = walkthrough()
    return {player: scenes[n * len(scenes) // len(players)] for n, player in enumerate(players)}


async def save_explorers(path, scenes, guild_id=GUILD_ID):
    store = Store(path)
    await store.open()
    try:
        async with store.transaction() as transaction:
            for player, scene in scenes.items():
                save = await explorers.load(transaction, player)
                await save.write(scene, 0)
                await save.join(guild_id, f"player{player}", time.time())
    finally:
        await store.close()


def query(path, statement, *values):
    """Not read-only, since a kill or a full disk can leave a journal to play back."""
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True)) as database:
        return database.execute(statement, values).fetchall()
