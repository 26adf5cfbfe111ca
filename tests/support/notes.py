"""Putting explorers ahead of each other, and asking and answering."""

from dataclasses import replace

from bot.store import explorers
from game.exploring.scene import Scene
from tests.support.table import Answer, Player
from tests.support.worlds import arrive

GOOSE = "How do I get past the goose?"


async def has(player, **progress):
    """Changes their save, as if they had played."""
    await player.types("look")
    app = player.table.app
    async with app.store.transaction() as transaction:
        save = await explorers.load(transaction, player.id)
        scene = arrive(app.world, save.explorer)
        await save.write(Scene(app.world, replace(scene.explorer, **progress)), 0)
        transaction.stir(player.id)


async def beats_the_goose(*players):
    for player in players:
        await has(player, beaten=("goose",))


async def hints(player):
    return await player.types("hint", question="goose")


async def asks(player):
    return await player.taps(await hints(player), "Ask a friend")


async def begins_an_answer(player):
    return await player.taps(await player.taps(await player.types("today"), "Questions"), "Answer")


async def answers(player, text="Try the bun."):
    return await player.fills(await begins_an_answer(player), text=text)


async def reads(player):
    """Unfolds what is in their room. Their very first card would not have it."""
    await player.types("look")
    return await player.taps(await player.types("look"), "ote")


async def is_pinned_for(player):
    await player.types("look")
    room = await player.types("look")
    has_button = any("note" in label for label in room.labels)
    assert has_button == any("pinned up" in alt for alt in room.pictures.values())
    return has_button


async def today(player):
    return (await player.types("today")).text


class Elsewhere(Player):
    """The same player, in a second server."""

    def __init__(self, player):
        env = player.table.env
        guild = env.create_guild("The Other Place")
        super().__init__(player.table, guild.add_member(player.actor.user))
        self.channel = guild.create_text_channel("yonder")

    async def types(self, command, /, **options):
        return Answer(await self.actor.slash(self.channel, command, **options))
