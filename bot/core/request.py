"""One interaction, and the ways of replying to it in time."""

import asyncio
import io
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import nullcontext, suppress
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar

import discord

from bot.core.app import Interaction
from bot.core.discord_errors import ALREADY_ANSWERED, DELIVERY_ERRORS, Undelivered
from bot.core.people import User, people_in, user_of
from bot.core.pictures import Send, pictures_on, send_card
from bot.core.responding import respond
from bot.core.screens import MessagePictures, Sent
from bot.ui.cards import Card, note
from bot.ui.forms import Answers, answers_in
from bot.ui.rendering import render
from game.errors import Refusal
from game.language.speech import say, speaking, to_say

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_TRIES = 4
SECONDS_BEFORE_DEFERRING = 2.0  # Discord allows three, including the journey both ways.
LEAST_SECONDS_BEFORE_DEFERRING = 0.2  # A quick answer is no slower than a deferral.
SECONDS_FOR_AN_UPLOAD = 0.5
NOBODY = discord.AllowedMentions.none()
FORCED_PRIVATE = to_say(
    "Discord shows my messages here only to you, because you may not post here or lack the "
    "Use External Apps permission. Try another channel or a DM, or ask an admin to add gRUe "
    "to the server."
)


def only(player: int | None) -> discord.AllowedMentions:
    users = [discord.Object(player)] if player else False
    return NOBODY.merge(discord.AllowedMentions(users=users))


def admins_of(guild_id: int) -> int:
    """Stands in for a player, to send a notice to whichever admin next plays there."""
    return -guild_id


class Opens(Enum):
    """Where an answer goes. A deferral fixes this before the answer is known."""

    PRIVATE = auto()
    PUBLIC = auto()
    IN_PLACE = auto()


class _TooLate(Exception):
    pass


class Request:
    def __init__(self, interaction: Interaction, opens: Opens) -> None:
        app = self.app = interaction.client.app
        self.interaction = interaction
        self.player = user_of(interaction.user)
        self.guild_id = interaction.guild_id
        self.arrived = app.now()
        app.activity.note(self.player.id, self.arrived)
        self.data: Mapping[str, Any] = interaction.data or {}
        tag = str(self.data.get("custom_id", "")).partition("#")[2]
        self.notice_tag = tag if tag.startswith("n") else None
        """Of the notice whose button this is."""
        pressed = interaction.message if opens is Opens.IN_PLACE else None
        self.replaces = pressed.id if pressed else None
        """The message that the answer will take the place of."""
        self.pictures = MessagePictures(
            interaction.guild_id is None or interaction.app_permissions.attach_files,
            self.replaces,
            pictures_on(pressed) if app.settings.pictures else {},
        )
        spent = app.lateness.seconds_spent(interaction.created_at.timestamp(), self.arrived)
        self._patience = max(LEAST_SECONDS_BEFORE_DEFERRING, SECONDS_BEFORE_DEFERRING - spent)
        self._opens = opens
        self._sending = asyncio.Lock()
        self._thinking = self._tried_to_respond = self._has_responded = False

    @property
    def is_admin(self) -> bool:
        """As of this very press."""
        return self.guild_id is not None and self.interaction.permissions.manage_guild

    @property
    def is_private(self) -> bool:
        """Whether the answer is meant for this player alone."""
        pressed = self.interaction.message
        if self.interaction.context.dm_channel:
            return True
        if self.replaces and pressed:
            return pressed.flags.ephemeral
        return self._opens is Opens.PRIVATE

    @property
    def answers(self) -> Answers:
        """What was typed into a form."""
        return dict(answers_in(self.data.get("components", ())))

    @property
    def chosen_people(self) -> list[User]:
        return people_in(self.data.get("resolved", {}))

    @property
    def chosen_channels(self) -> list[int]:
        return [int(value) for value in self.data.get("values", ())]

    def open_in_public(self) -> bool:
        """For an answer that turns out to be for everybody. It is too late after a deferral."""
        if not (self.is_acknowledged or self._sending.locked()):
            self._opens = Opens.PUBLIC
        return self._opens is Opens.PUBLIC

    async def show(self, card: Card, pinging: int | None = None) -> Sent:
        """The main answer, in the place that this request opens. Showing again replaces it."""
        mentions = only(pinging)
        deliver = partial(self._deliver, card, partial(self._show, mentions, True))
        if self.replaces and self.replaces in self.app.being_edited:
            self.app.being_edited[self.replaces] = deliver
        sent = await deliver()
        was_deferred, self._thinking = self._thinking, False
        if pinging and was_deferred and not sent.private:
            # The card came as an edit, and edits notify nobody.
            with suppress(*DELIVERY_ERRORS), speaking(card.language):
                ping = say("{who}, that is for you.", who=f"<@{pinging}>")
                await self.interaction.followup.send(f"{ping} ☝️", allowed_mentions=mentions)
        return sent

    async def show_unless_deferred(self, card: Card, mentioning: int | None) -> Sent | None:
        """For a press. After a deferral the card would take an edit, so it is not sent."""
        with suppress(_TooLate):
            return await self._deliver(card, partial(self._show, only(mentioning), False))
        return None

    async def _deliver(self, card: Card, send: Send) -> Sent:
        return await self._with_retries(lambda: send_card(self.app, self.pictures, card, send))

    async def _show(
        self,
        mentions: discord.AllowedMentions,
        may_edit: bool,
        view: discord.ui.LayoutView,
        files: list[Any],
    ) -> Sent:
        interaction = self.interaction
        uploads = any(isinstance(file, discord.File) for file in files)
        async with self._sending:
            seconds_left = self.arrived + self._patience - self.app.now()
            if uploads and seconds_left < SECONDS_FOR_AN_UPLOAD:
                await self._defer()
            if self.is_acknowledged and not may_edit:
                raise _TooLate
            if self.is_acknowledged:
                message = await interaction.edit_original_response(
                    view=view, attachments=files, allowed_mentions=mentions
                )
                return Sent(message.id, message.flags.ephemeral, pictures_on(message))
            self._tried_to_respond = True
            # A deferral cannot overtake an upload, so a slow one is given up and tried again.
            async with asyncio.timeout(seconds_left) if uploads else nullcontext():
                in_place, private = self._opens is Opens.IN_PLACE, self._opens is Opens.PRIVATE
                sent = await respond(
                    interaction, view, files, mentions, in_place=in_place, private=private
                )
                self._has_responded = True
        return sent

    async def tell_privately(self, card: Card) -> None:
        """A private message without pictures, before, after or instead of the main answer."""
        async with self._sending:
            view = render(card, None, self.app.command_ids)
            await self._with_retries(partial(self._tell_privately, view))
            self._thinking = False

    async def _tell_privately(self, view: discord.ui.LayoutView) -> None:
        interaction = self.interaction
        if not self.is_acknowledged:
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
        """For a request that opens in private. Each file is a message of its own."""

        async def send() -> None:
            await self._defer()  # An upload may take longer than a first response can.
            file = discord.File(io.BytesIO(content), name)
            if self._thinking:
                await self.interaction.edit_original_response(attachments=[file])
            else:
                await self.interaction.followup.send(file=file, ephemeral=True)

        async with self._sending:
            await self._with_retries(send)
            self._thinking = False

    async def open_form(self, form: discord.ui.Modal) -> None:
        async def send() -> None:
            if not self.is_acknowledged:
                await self.interaction.response.send_modal(form)

        async with self._sending:
            if self.is_acknowledged:
                raise Refusal(
                    say("That took too long for Discord to open the form. Please try again.")
                )
            await self._with_retries(send)

    async def defer_if_slow(self) -> None:
        await self.app.sleep(self._patience)
        await self.acknowledge()

    async def acknowledge(self) -> None:
        async with self._sending:
            try:
                await self._with_retries(self._defer)
            except Undelivered as error:
                log.warning("Discord did not take a deferral: %s", error)

    async def _defer(self) -> None:
        if self.is_acknowledged:
            return
        # Set first, since a deferral that seems to fail may have arrived.
        self._thinking = self._opens is not Opens.IN_PLACE
        try:
            await self.interaction.response.defer(
                thinking=self._thinking, ephemeral=self._opens is Opens.PRIVATE
            )
        except discord.HTTPException as error:
            self._thinking &= not (error.code == ALREADY_ANSWERED and self._tried_to_respond)
            raise

    @property
    def is_acknowledged(self) -> bool:
        return self._has_responded or self.interaction.response.is_done()

    async def _with_retries(self, send: Callable[[], Awaitable[T]]) -> T:
        """Sends again if the connection broke, which discord.py does not.

        The earlier try may have arrived. Discord then says so, and `send` goes on from there.
        """
        self.app.store.require_no_transaction()
        tries = 0
        while True:
            tries += 1
            try:
                return await send()
            except DELIVERY_ERRORS as error:
                refused = isinstance(error, discord.HTTPException)
                if getattr(error, "code", None) == ALREADY_ANSWERED and not self.is_acknowledged:
                    self._has_responded = True
                elif refused or tries >= MOST_TRIES:
                    raise Undelivered(str(error) or type(error).__name__) from error
