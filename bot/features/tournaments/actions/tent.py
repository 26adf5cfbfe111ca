"""A press on a tournament, which first applies whatever is overdue.

Every control works alike on a private card and on the tournament's own message. There the press
redraws the message, which may be the only way to reach it, and the private card comes after.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Concatenate, ParamSpec

from bot.core import inbox, live
from bot.core.actions import Action, Draw, Step, show_panel
from bot.core.live import Frame, LiveKind
from bot.core.panels import Panel
from bot.core.request import Opens, Request
from bot.core.screens import OnScreen
from bot.core.signatures import Signature
from bot.features.tournaments import store
from bot.features.tournaments.cards import links
from bot.features.tournaments.cards.own import Reader, own_card
from bot.features.tournaments.news import your_turn
from bot.features.tournaments.store import StoredTournament, View
from bot.store import explorers, live_messages, recent_plans
from bot.store.explorers import Presence
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Component, note
from game.errors import Refusal
from game.tournaments.model import Tournament
from game.tournaments.telling import FORMAT_NAMES

P = ParamSpec("P")


class Tent(Panel):
    """A player at one tournament, during one transaction."""

    def __init__(
        self,
        request: Request,
        transaction: Transaction,
        presence: Presence,
        record: StoredTournament,
        any_id: int,
    ) -> None:
        super().__init__(request, transaction, presence)
        self.record, self._any_id = record, any_id
        self.is_beside = _is_on_its_message(request)
        """Whether the card will follow the public message, without pictures or life of its own."""
        self.to_follow: tuple[LiveKind, int] | None = None

    @property
    def tournament(self) -> Tournament:
        return self.record.tournament

    @property
    def may_run_it(self) -> bool:
        is_admin = self.request.is_admin and self.request.guild_id == self.record.guild_id
        return is_admin or self.player.id == self.tournament.organiser

    async def view(self) -> View:
        return await self.record.view(self.app, self._any_id, self.player.id)

    async def advance(self, tournament: Tournament) -> None:
        await self.record.advance(self.app, tournament)

    async def play(self, kind: LiveKind, subject: int) -> Card:
        """A new message has no id until it is sent, and so is made live afterwards."""
        if self.request.replaces:
            return await super().play(kind, subject)
        self.frame = await kind.draw(
            self.app, self.transaction, _live(self.request, kind, subject, 0)
        )
        if self.frame is None:
            raise store.NoSuchTournament
        self.to_follow = kind, subject
        return self.frame.card

    async def now_playing(self) -> None:
        """A refusal is always told."""


async def pitch(request: Request, transaction: Transaction, any_id: int) -> Tent:
    player, guild_id = request.player, request.guild_id
    presence = await explorers.presence(transaction, player.id, guild_id, request.replaces)
    await presence.join(guild_id, player.name, request.arrived)
    record = await store.required(request.app, transaction, any_id, player)
    return Tent(request, transaction, presence, record, any_id)


async def serve(request: Request, any_id: int, step: Draw[Tent]) -> None:
    if _is_on_its_message(request):
        await _on_its_message(request, any_id, step)
    elif request.replaces:
        await show_panel(request, lambda r, transaction: pitch(r, transaction, any_id), step, home)
    else:
        await _on_a_new_card(request, any_id, step)


class TentAction(Action[Concatenate[int, P]]):
    """Its first argument is the id of the tournament, or of one of its bouts."""

    def __init__(self, name: str, opens: Opens, step: Step[Tent, Concatenate[int, P]]) -> None:
        async def handler(
            request: Request, any_id: int, /, *values: P.args, **named: P.kwargs
        ) -> None:
            await serve(request, any_id, lambda t: step(t, any_id, *values, **named))

        super().__init__(name, opens, handler, Signature(step))
        self.step = step


def tent_action(
    name: str, opens: Opens = Opens.IN_PLACE
) -> Callable[[Step[Tent, Concatenate[int, P]]], TentAction[P]]:
    return lambda step: TentAction(name, opens, step)


async def home(tent: Tent) -> Card:
    """The player's own view, which makes any notice of it needless."""
    view, player, tournament = await tent.view(), tent.player.id, tent.tournament
    await inbox.clear(tent.transaction, player, [your_turn(tent.record.id).stored_as])
    plans = await recent_plans.load(tent.transaction, player, tournament.mode, tournament.armoury)
    reader = Reader(player, bool(plans), tent.may_run_it, await _elsewhere(tent, view))
    shown = own_card(view, reader, brief=tent.is_beside)
    return replace(shown, parts=(*tent.status, *shown.parts))


async def _elsewhere(tent: Tent, view: View) -> list[Component]:
    record, buttons = tent.record, []
    unfinished = await store.unfinished(tent.transaction, record.guild_id)
    for kind, name in FORMAT_NAMES.items():
        if kind not in unfinished:
            buttons += [links.new(kind)] * (tent.request.guild_id == record.guild_id)
        elif unfinished[kind] != record.id:
            buttons.append(links.back(view.id_of(unfinished[kind]), f"See the {name}"))
    kind = view.tournament.format
    if (last := await store.last(tent.transaction, record.guild_id, kind)) and last != record.id:
        buttons.append(links.back(view.id_of(last), f"Last {FORMAT_NAMES[kind]}"))
    return buttons


async def attach_message(
    request: Request, transaction: Transaction, record: StoredTournament
) -> Frame:
    kind = request.app.features.named(LiveKind)[store.MESSAGE_KIND]
    known = await live_messages.find(transaction, record.id)
    if known and (not request.replaces or known.message_id != request.replaces):
        await live_messages.remove(transaction, record.id)  # Its token is for another message.
    return await kind.attach(transaction, request, record.id, record.id)


def _is_on_its_message(request: Request) -> bool:
    pressed = request.interaction.message
    return bool(request.replaces and pressed and not pressed.flags.ephemeral)


async def _on_its_message(request: Request, tournament_id: int, step: Draw[Tent]) -> None:
    app = request.app

    async def press(step: Draw[Tent]) -> tuple[Card, Frame]:
        async with app.store.transaction() as transaction:
            tent = await pitch(request, transaction, tournament_id)
            return await step(tent), await attach_message(request, transaction, tent.record)

    async def refuse(_: Tent) -> Card:
        return note(reason)

    async with app.locks[tournament_id]:
        try:
            private, frame = await press(step)
        except Refusal as refusal:
            reason = str(refusal)
            private, frame = await press(refuse)
        await live.show(request, tournament_id, frame)
    if private.parts:
        await request.tell_privately(private)


async def _on_a_new_card(request: Request, any_id: int, step: Draw[Tent]) -> None:
    app = request.app
    async with app.store.transaction() as transaction:
        tent = await pitch(request, transaction, any_id)
        shown = await step(tent)
    message_id = (await request.show(shown)).message_id
    if message_id and tent.to_follow and tent.frame:
        request.pictures.message_id = message_id
        async with app.locks[message_id], app.store.transaction() as transaction:
            if await live_messages.find(transaction, message_id) is None:
                app.on_screen[message_id] = OnScreen(request.pictures, tent.frame.key)
                await live_messages.put(transaction, _live(request, *tent.to_follow, message_id))
                await live.refresh(transaction, message_id, app.now())


def _live(request: Request, kind: LiveKind, subject: int, message_id: int) -> LiveMessage:
    interaction = request.interaction
    return LiveMessage(
        *(message_id, kind.name, subject, request.arrived, request.player.id),
        *(request.guild_id, interaction.channel_id or 0, message_id),
        *(interaction.token, request.arrived, request.pictures.may_attach),
    )
