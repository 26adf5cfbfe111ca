"""`python -m tests.support.make_fixture` saves some of everything in today's format.

Run it once for each new format. A fixture that has been released is never made again.
"""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC
from pathlib import Path

from bot.features.building.store import bar
from bot.store import languages, members, servers
from bot.store.schema import read_migrations
from game.daily.calendar import number_at
from game.duels.modes import CHOOSABLE
from tests.support import FIXTURES, hunting, news, reminders, tournaments
from tests.support.building import ROOM, WEAPON, draft, publish
from tests.support.daily import perfect_taps, solve, tap_all
from tests.support.duelling import accepted, beat, pick_once, play_out
from tests.support.table import open_table


async def play(table):
    alice, bob, carol = table.alice, table.bob, table.carol
    await table.restart(keeper_ids=frozenset({carol.id}))
    await alice.types("character", name="Maud", type="ratcatcher", pronoun="her")
    await publish(alice, carol, "Room", ROOM)
    await draft(bob, "Weapon", WEAPON)
    await bob.types("go", exit="tiny")
    panel = await alice.types("look")
    for label in ("Grab candle", "Grab cudgel", "dark steps", "crack", "Fight Nib", "Fight it out"):
        await alice.taps(panel, label)
    manager = await news.invite(table)
    for mode in CHOOSABLE:
        await play_out(await accepted(alice, bob, mode.value), alice, bob)
    await table.wait(400)
    today = number_at(table.now(), UTC)
    await alice.taps(await solve(alice, today, hints=1), "Play again")
    await tap_all(bob, await bob.types("daily"), perfect_taps(today)[:5])
    await together(table, manager)
    await alice.types("note", text="Mind the ogre.", friend=bob)
    await bob.types("note", text="Brooms only.")
    async with table.app.store.transaction() as transaction:
        await servers.set_time_zone(transaction, table.guild.id, "Europe/London")
        await servers.set_duel_channels(transaction, table.guild.id, [table.channel.id])
        await bar(transaction, 1, "Mallory")
        await servers.set_language(transaction, table.guild.id, "en")
        await languages.choose(transaction, carol.id, "en")


async def together(table, manager):
    """A season's end, and a league, a hunt and a fight that are under way."""
    alice, bob, carol = table.alice, table.bob, table.carol
    await table.wait(400)
    for labels in (("Seasons", "End it now", "End the season"), ("Seasons", "End it monthly")):
        await tap_all(manager, await manager.types("settings"), labels)
    page = await tap_all(manager, await manager.types("settings"), ["League"])
    await manager.picks(page, "Monday")
    await carol.taps(await carol.types("privacy"), "Keep my name out")
    await reminders.ask(bob)
    await tournaments.under_way(alice, bob, carol, mode="joust")
    await tournaments.next_round(table)
    await tournaments.seal(bob)
    camp = await hunting.camp_from(alice, await alice.types("hunt"))
    await hunting.set_out(alice, camp)
    await hunting.fight(alice, camp)
    await hunting.set_out(bob, await bob.types("hunt"))
    await tap_all(alice, await alice.types("look"), ("Fight Grum", "Blow by blow"))
    await beat(carol, manager)
    await pick_once(alice, await accepted(carol, alice, "tilt"))
    (sealing,) = (await alice.taps(await alice.types("joust", opponent=bob), "Seal")).followups
    await alice.picks(sealing, "")
    async with table.app.store.transaction() as transaction:
        await members.restrict(transaction, table.guild.id, 1, members.Restriction.BARRED, True)


async def make(target):
    with tempfile.TemporaryDirectory() as folder:
        async with open_table(Path(folder), world_path=FIXTURES / "crypt.toml") as table:
            await play(table)
            with closing(sqlite3.connect(table.settings.database_path)) as connection:
                connection.execute("VACUUM INTO ?", (str(target),))


if __name__ == "__main__":
    asyncio.run(make(FIXTURES / f"format-{len(read_migrations())}.db"))
