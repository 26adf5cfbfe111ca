"""Asking for reminders, and reading them."""

from simcord.results import ResponseMessage

from tests.support.table import Answer, Message, Player


class InTheirDms(Player):
    """The same player, in their DM with the bot."""

    def __init__(self, player):
        super().__init__(player.table, player.actor.user)

    async def types(self, command, /, **options):
        return Answer(await self.actor.slash(command, **options))


async def say_where(player, card, place):
    label = next(each for each in ("Say where", "Time zone") if each in card.labels)
    await player.fills(await player.taps(card, label), zone=place)


async def ask(player, hour=18, place="UTC"):
    card = await player.types("today")
    await player.taps(card, "Remind me")
    await say_where(player, card, place)
    await player.picks(card, f"{hour:02}:00")
    return card


def dms(player):
    """Those that the bot sent by itself."""
    env = player.table.env
    stored = env.backend.messages.get(env.backend.dm_channels.get(player.id), {})
    unasked = (each for each in stored.values() if not each.interaction_metadata)
    return [Message(ResponseMessage(env, each)) for each in unasked]


def links(message):
    return [button["url"] for button in message.buttons if "url" in button]
