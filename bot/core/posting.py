"""Where and how often a player may make the bot post, and when it may post by itself."""

import math
from collections.abc import Awaitable, Callable, Sequence

import discord
from msgspec import Struct

from bot.core import installs
from bot.core.app import App
from bot.core.jobs import job
from bot.core.languages import discords_language, public_language
from bot.core.request import FORCED_PRIVATE, Request
from bot.store import explorers, members, servers
from bot.store.deletions import fingerprint
from bot.store.members import Restriction
from bot.store.transaction import Quick, Transaction
from bot.ui.cards import Card, Colour, card, note
from bot.ui.markup import bold, small
from game.errors import Refusal
from game.language.speech import all_of, say, say_as, say_count, speaking, spoken, to_say
from game.news import Lull, lull
from game.server_time import date_at

SECONDS_COUNTED = 5 * 60


class Allowance(Struct, frozen=True):
    """So many in any five minutes. It goes by fingerprint, so deleting one's data resets none."""

    name: str
    most: int
    refusal: str
    """From `to_say`, with {most} and {wait}."""

    async def spend(self, transaction: Transaction, request: Request) -> None:
        """Refuses, or counts the request under its interaction's id."""
        mark, now = fingerprint(request.player.id), request.arrived
        # Whatever seems to come from the future was dated by a clock that has since gone back.
        await transaction.write(
            "DELETE FROM recent_posts WHERE abs(?1 - made) >= ?2", now, SECONDS_COUNTED
        )
        ((spent, oldest),) = await transaction.read(
            "SELECT count(*), min(made) FROM recent_posts WHERE fingerprint = ? AND allowance = ?",
            *(mark, self.name),
        )
        if spent >= self.most:
            minutes = math.ceil((oldest + SECONDS_COUNTED - now) / 60)
            wait = say_count("{count} minute", "{count} minutes", minutes)
            raise Refusal(say(self.refusal, most=self.most, wait=wait))
        await transaction.write(
            Quick("INSERT INTO recent_posts VALUES (?, ?, ?, ?)"),
            *(request.interaction.id, mark, self.name, now),
        )
        if not await forget_posts.is_scheduled(transaction, 0):
            await forget_posts.schedule(transaction, 0, now, now + SECONDS_COUNTED)


PUBLIC_POSTS = Allowance(
    "public",
    5,
    # Translators: {wait} is such as "3 minutes".
    to_say(
        "Nobody has answered your last {most} challenges and shares yet. Give it {wait}, or try "
        "/practice."
    ),
)
PRACTICES = Allowance(
    "practice",
    60,
    to_say("After {most} practices in five minutes, the knights need a rest. Give it {wait}."),
)


async def note_answer(transaction: Transaction, post_id: int, by: int) -> None:
    """A post that somebody else has answered no longer counts."""
    statement = Quick("DELETE FROM recent_posts WHERE id = ? AND fingerprint != ?")
    await transaction.write(statement, post_id, fingerprint(by))


@job("forget-posts")
async def forget_posts(app: App, _: int) -> None:
    now = app.now()
    async with app.store.transaction() as transaction:
        await transaction.write(
            "DELETE FROM recent_posts WHERE abs(?1 - made) >= ?2 - 1", now, SECONDS_COUNTED
        )
        ((oldest,),) = await transaction.read("SELECT min(made) FROM recent_posts")
        # In this transaction, since a post that comes after it counts on what it leaves.
        if oldest is None:
            await forget_posts.cancel(transaction, 0)
        else:
            await forget_posts.schedule(transaction, 0, now, oldest + SECONDS_COUNTED)


async def share_publicly(request: Request, draw: Callable[[Transaction], Awaitable[Card]]) -> bool:
    """For an action that opens in public. Returns whether the channel has seen it.

    It may be drawn twice.
    """
    async with request.app.store.transaction() as transaction:
        shared = await draw(transaction)  # So that a refusal is in the player's own language.
        code = await public_language(request.app, transaction, request.guild_id, spoken())
        if code != spoken():
            with speaking(code):
                shared = await draw(transaction)
        if not (elsewhere := await elsewhere_card(request, transaction)):
            await PUBLIC_POSTS.spend(transaction, request)
    if elsewhere:
        await request.tell_privately(elsewhere)
    elif (await request.show(shared)).private:
        await request.show(note(say("That was not shared.") + " " + say(FORCED_PRIVATE)))
    else:
        return True
    return False


async def join_in(request: Request, transaction: Transaction) -> None:
    """Before any public play: refuses somebody who is barred, and notes that they have played."""
    player, guild_id = request.player, request.guild_id
    await require_unbarred(transaction, guild_id, player.id)
    presence = await explorers.presence(transaction, player.id, guild_id)
    await presence.join(guild_id, player.name, request.arrived)
    await presence.note_language(discords_language(request.interaction))


async def require_unbarred(transaction: Transaction, guild_id: int | None, player: int) -> None:
    if await members.is_restricted(transaction, guild_id, player, Restriction.BARRED):
        raise Refusal(
            say(
                "An admin has barred you from public play in this server. "
                "Exploring, /daily and /practice still work."
            )
        )


async def elsewhere_card(request: Request, transaction: Transaction) -> Card | None:
    """Where to go instead, if this channel allows no public play. A thread follows its channel.

    Somebody who is barred is refused.
    """
    await require_unbarred(transaction, request.guild_id, request.player.id)
    here = request.interaction.channel_id, parent_channel(request)
    return await elsewhere_than(transaction, request.guild_id, here)


def parent_channel(request: Request) -> int | None:
    return getattr(request.interaction.channel, "parent_id", None)


async def elsewhere_than(
    transaction: Transaction,
    guild_id: int | None,
    channel_and_parent: tuple[int | None, int | None],
) -> Card | None:
    allowed = await servers.duel_channels(transaction, guild_id) if guild_id else []
    if not allowed or set(channel_and_parent).intersection(allowed):
        return None
    return card(
        Colour.QUIET,
        say(
            "In this server, duels are held in {channels}, and sharing is done there too. "
            "Exploring and `/practice` work anywhere. An admin can change this in `/settings`.",
            channels=mentions(allowed),
        ),
    )


def mentions(channels: Sequence[int]) -> str:
    return all_of([f"<#{channel}>" for channel in channels])


def may_post(client: discord.Client, guild_id: int | None, channel_id: int) -> bool:
    """Not where the bot is only a user's app, or has not been let in."""
    channel = client.get_channel(channel_id)
    if channel is None:  # discord.py forgets an archived thread, which a post would reopen.
        return client.get_guild(guild_id or 0) is not None
    if not isinstance(channel, discord.TextChannel | discord.VoiceChannel | discord.Thread):
        return False
    may, in_thread = channel.permissions_for(channel.guild.me), isinstance(channel, discord.Thread)
    return may.send_messages_in_threads if in_thread else may.send_messages


def obstacle(request: Request) -> str | None:
    """Why the bot could not post by itself in this channel, and the cure."""
    interaction, link = request.interaction, installs.invitation(request.app.client)
    if request.app.client.get_guild(request.guild_id or 0) is None:
        return say(
            "gRUe is here only as somebody's own app. [Add it to this server]({link}) first.",
            link=link,
        )
    has, channel = interaction.app_permissions, interaction.channel
    needed = {say_as("Discord's own name for a permission", "View Channel"): has.view_channel}
    if isinstance(channel, discord.Thread):
        needed[say_as("Discord's own name for a permission", "Send Messages in Threads")] = (
            has.send_messages_in_threads
        )
    else:
        needed[say_as("Discord's own name for a permission", "Send Messages")] = has.send_messages
    if missing := [bold(name) for name, is_granted in needed.items() if not is_granted]:
        return say(
            "gRUe lacks {permissions} in {channel}. Allow that in the "
            "channel's permissions, or [invite it again]({link}), and then try once more.",
            permissions=all_of(missing),
            channel=f"<#{interaction.channel_id}>",
            link=link,
        )
    if isinstance(channel, discord.Thread) and channel.locked:
        return say("This thread is locked. Unlock it, or try another channel.")
    return None


async def obstacle_to_games(request: Request, transaction: Transaction) -> str | None:
    """As `obstacle`, for what must also keep to the channels of public play."""
    here = request.interaction.channel_id, parent_channel(request)
    if await elsewhere_than(transaction, request.guild_id, here):
        allowed = mentions(await servers.duel_channels(transaction, request.guild_id or 0))
        return say(
            "This server keeps games to {channels}. Type `/settings` there.", channels=allowed
        )
    return obstacle(request)


def without_pictures(request: Request) -> str | None:
    if request.app.settings.pictures and not request.interaction.app_permissions.attach_files:
        return small(
            say("It will have no picture until gRUe has **Attach Files** in this channel.")
        )
    return None


async def lull_in(app: App, transaction: Transaction, guild_id: int) -> Lull:
    """Time in which the game could not be reached does not count."""
    now, zone = app.now(), await servers.time_zone(transaction, guild_id)
    last = min(now, await servers.last_active(transaction, guild_id) or now)
    last += app.outages.downtime(guild_id).lost(last, now)
    return lull(date_at(last, zone), date_at(now, zone))
