"""One interaction, from its arrival to its answer: in time, and whatever goes wrong."""

import asyncio
import io
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar

import aiohttp
import discord
from discord import app_commands

from bot.app import App
from bot.logs import report_bug
from bot.store.database import has_saved
from bot.store.trouble import trouble_behind
from bot.ui.cards import Card, note
from bot.ui.delivery import ALREADY_ANSWERED, Easel, attached_to
from bot.ui.rendering import render
from game.errors import Refusal
from game.words import one_line

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_TRIES = 4
SECONDS_BEFORE_DEFERRING = 2.0  # Discord allows three, including the journey both ways.
DELIVERY_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
NOBODY = discord.AllowedMentions.none()
FORCED_PRIVATE = (
    "Discord shows my messages here only to you, because you may not post here or lack the "
    "Use External Apps permission. Try another channel or a DM, or ask an admin to add gRUe "
    "to the server."
)


class Opens(Enum):
    """Where an answer goes. A deferral fixes this before the answer is known."""

    PRIVATE = auto()
    PUBLIC = auto()
    IN_PLACE = auto()


@dataclass(frozen=True)
class Route:
    handler: Callable[..., Awaitable[None]]
    opens: Opens = Opens.IN_PLACE


@dataclass(frozen=True)
class Sent:
    message_id: int | None
    private: bool


class Undelivered(Exception):
    """Discord did not take a reply. Whatever was committed before it stands."""


class Host(discord.AutoShardedClient):
    """What handlers may expect of the client."""

    app: App
    routes: Mapping[str, Route]


Interaction = discord.Interaction[Host]
Commands = Sequence[app_commands.Command[Any, ..., None]]
Person = discord.User | discord.Member


def name_of(person: Person) -> str:
    return one_line(person.display_name) or one_line(person.name)


class Request:
    def __init__(self, interaction: Interaction, opens: Opens) -> None:
        self.interaction = interaction
        self.client = interaction.client
        self.app = interaction.client.app
        self.user = interaction.user
        self.arrived = self.app.now()
        self._opens = opens
        self._sending = asyncio.Lock()
        self._thinking = False
        self._responded_unawares = False
        self.easel = Easel(
            interaction.guild_id is None or interaction.app_permissions.attach_files,
            attached_to(interaction.message if opens is Opens.IN_PLACE else None),
        )

    async def show(self, card: Card, pinging: discord.abc.Snowflake | None = None) -> Sent:
        """The main answer, in the place that this request opens. Showing again replaces it."""
        mentions = NOBODY.merge(discord.AllowedMentions(users=[pinging])) if pinging else NOBODY
        send = partial(self._show, mentions)
        sent = await self._insist(lambda: self.easel.deliver(self.app, card, send))
        self._thinking = False
        return sent

    async def _show(
        self,
        mentions: discord.AllowedMentions,
        view: discord.ui.LayoutView,
        files: list[discord.File],
    ) -> Sent:
        interaction, response = self.interaction, self.interaction.response
        async with self._sending:
            if self._responded:
                message = await interaction.edit_original_response(
                    view=view, attachments=files, allowed_mentions=mentions
                )
                return Sent(message.id, message.flags.ephemeral)
            if self._opens is Opens.IN_PLACE:
                await response.edit_message(view=view, attachments=files, allowed_mentions=mentions)
                pressed = interaction.message
                return Sent(
                    pressed.id if pressed else None, bool(pressed and pressed.flags.ephemeral)
                )
            private = self._opens is Opens.PRIVATE
            sent = await response.send_message(
                view=view, files=files, ephemeral=private, allowed_mentions=mentions
            )
            return Sent(sent.message_id, sent.is_ephemeral())

    async def whisper(self, card: Card) -> None:
        """A private message without pictures, before, after or instead of the main answer."""
        async with self._sending:
            await self._insist(partial(self._whisper, render(card, None)))
            self._thinking = False

    async def _whisper(self, view: discord.ui.LayoutView) -> None:
        interaction = self.interaction
        if not self._responded:
            await interaction.response.send_message(view=view, ephemeral=True)
        elif not self._thinking:
            await interaction.followup.send(view=view, ephemeral=True)
        elif self._opens is Opens.PRIVATE:
            await interaction.edit_original_response(view=view)
        else:
            # A follow-up would take the public placeholder's place unless that is filled first.
            await interaction.edit_original_response(view=render(note("…"), None))
            await interaction.followup.send(view=view, ephemeral=True)
            self._thinking = False
            with suppress(*DELIVERY_ERRORS):
                await interaction.delete_original_response()

    async def send_file(self, name: str, content: bytes) -> None:
        """The main answer of a request that opens in private."""

        async def send() -> None:
            file = discord.File(io.BytesIO(content), name)
            if self._responded:
                await self.interaction.edit_original_response(attachments=[file])
            else:
                await self.interaction.response.send_message(file=file, ephemeral=True)

        async with self._sending:
            await self._insist(send)
            self._thinking = False

    async def open_form(self, form: discord.ui.Modal) -> None:
        async def send() -> None:
            if not self._responded:
                await self.interaction.response.send_modal(form)

        async with self._sending:
            if self._responded:
                raise Refusal("That took too long for Discord to open the form. Please try again.")
            await self._insist(send)

    async def defer_if_slow(self) -> None:
        await self.app.sleep(SECONDS_BEFORE_DEFERRING)
        async with self._sending:
            try:
                await self._insist(self._defer)
            except Undelivered as error:
                log.warning("Discord did not take a deferral: %s", error)

    async def _defer(self) -> None:
        if not self._responded:
            # Set first, since a deferral that seems to fail may have arrived.
            self._thinking = self._opens is not Opens.IN_PLACE
            await self.interaction.response.defer(
                thinking=self._thinking, ephemeral=self._opens is Opens.PRIVATE
            )

    @property
    def _responded(self) -> bool:
        return self._responded_unawares or self.interaction.response.is_done()

    async def _insist(self, send: Callable[[], Awaitable[T]]) -> T:
        """Sends again if the connection broke, which discord.py does not.

        The earlier try may have arrived. Discord then says so, and `send` goes on from there.
        """
        tries = 0
        while True:
            tries += 1
            try:
                return await send()
            except DELIVERY_ERRORS as error:
                refused = isinstance(error, discord.HTTPException)
                if getattr(error, "code", None) == ALREADY_ANSWERED and not self._responded:
                    self._responded_unawares = True
                elif refused or tries >= MOST_TRIES:
                    raise Undelivered(str(error) or type(error).__name__) from error


Handler = Callable[[Request], Awaitable[None]]


def answer(interaction: Interaction, handler: Handler, opens: Opens = Opens.PRIVATE) -> None:
    """The one way in, for commands and controls alike."""
    request = Request(interaction, opens)
    if request.app.arrivals.is_new(interaction.id):
        request.app.requests.start(f"interaction {interaction.id}", _answer(request, handler))


async def _answer(request: Request, handler: Handler) -> None:
    deferral = asyncio.create_task(request.defer_if_slow())
    try:
        if excuse := await _run(request, handler):
            await request.whisper(note(excuse))
    except Undelivered as error:
        log.warning("A player could not be answered: %s", error)
    finally:
        deferral.cancel()


async def _run(request: Request, handler: Handler) -> str | None:
    """What to tell the player, if the handler did not finish."""
    data: Mapping[str, object] = request.interaction.data or {}
    doing = str(data.get("custom_id") or f"/{data.get('name')}")
    log.debug("User %s: %s", request.user.id, doing)
    has_saved.set(False)  # A task starts with its parent's value.
    try:
        await handler(request)
    except Refusal as refusal:
        return str(refusal)
    except Undelivered as error:
        log.warning("Discord did not take the reply to %s: %s", doing, error)
        return "Discord would not show the answer, but whatever you did is saved."
    except Exception as error:
        return f"{_apology(error)} Reference: {report_bug(doing, error)}"
    return None


def _apology(error: Exception) -> str:
    standing = (
        "but what was done by then is saved" if has_saved.get() else "and nothing has changed"
    )
    if trouble := trouble_behind(error):
        return (
            f"Sorry, that failed because {trouble.cause}, {standing}. "
            "Try again later, or tell whoever hosts gRUe."
        )
    return f"Sorry, something went wrong, {standing}."
