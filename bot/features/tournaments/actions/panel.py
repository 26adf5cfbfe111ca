"""A press on a tournament, which first applies whatever is overdue.

Every control works alike on a private card and on the tournament's own message. There the press
redraws the message, which may be the only way to reach it, and the private card comes after.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Concatenate, ParamSpec

from bot.core import inbox, live
from bot.core.actions import Action, Draw, Step, show_panel
from bot.core.live import Frame
from bot.core.panels import Panel
from bot.core.request import Opens, Request
from bot.core.signatures import Signature
from bot.features.tournaments import controls
from bot.features.tournaments.cards.own import Viewer, own_card
from bot.features.tournaments.cards.public import tournament_message
from bot.features.tournaments.news import to_watch
from bot.features.tournaments.store import tournaments
from bot.features.tournaments.store.tournaments import StoredTournament, View
from bot.store import explorers, live_messages, recent_plans
from bot.store.explorers import Presence
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Component, note
from bot.ui.controls import Control
from game.errors import Refusal
from game.language.speech import say
from game.tournaments.model import Format, Tournament
from game.tournaments.telling import format_name

P = ParamSpec("P")


class TournamentPanel(Panel):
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

    @property
    def tournament(self) -> Tournament:
        return self.record.tournament

    @property
    def is_beside(self) -> bool:
        """Whether the card will follow the public message, without pictures or life of its own."""
        return _is_on_its_message(self.request)

    @property
    def may_run_it(self) -> bool:
        is_admin = self.request.is_admin and self.request.guild_id == self.record.guild_id
        return is_admin or self.player.id == self.tournament.organiser

    async def view(self) -> View:
        return await self.record.view(self.app, self._any_id, self.player.id)

    async def advance(self, tournament: Tournament) -> None:
        await self.record.advance(self.app, tournament)

    async def now_playing(self) -> None:
        """A refusal is always told."""


async def begin(any_id: int, request: Request, transaction: Transaction) -> TournamentPanel:
    player, guild_id = request.player, request.guild_id
    presence = await explorers.presence(transaction, player.id, guild_id, request.replaces)
    await presence.join(guild_id, player.name, request.arrived)
    record = await tournaments.required(request.app, transaction, any_id, player)
    return TournamentPanel(request, transaction, presence, record, any_id)


async def serve(request: Request, any_id: int, step: Draw[TournamentPanel]) -> None:
    if _is_on_its_message(request):
        await _on_its_message(request, any_id, step)
    elif request.replaces:
        await show_panel(request, partial(begin, any_id), step, home)
    else:
        async with request.app.store.transaction() as transaction:
            shown = await step(await begin(any_id, request, transaction))
        await request.show(shown)


def tournament_action(
    control: Control[Concatenate[int, P]], opens: Opens = Opens.IN_PLACE
) -> Callable[[Step[TournamentPanel, Concatenate[int, P]]], Action[Concatenate[int, P]]]:
    def declare(step: Step[TournamentPanel, Concatenate[int, P]]) -> Action[Concatenate[int, P]]:
        async def handler(
            request: Request, any_id: int, /, *values: P.args, **named: P.kwargs
        ) -> None:
            await serve(request, any_id, lambda panel: step(panel, any_id, *values, **named))

        return Action(control, opens, handler, Signature(step))

    return declare


async def home(panel: TournamentPanel) -> Card:
    """The player's own view, which makes any notice of it needless."""
    view, player, tournament = await panel.view(), panel.player.id, panel.tournament
    await inbox.clear(panel.transaction, player, [to_watch(panel.record.id).stored_as])
    plans = await recent_plans.load(panel.transaction, player, tournament.mode, tournament.armoury)
    viewer = Viewer(player, bool(plans), panel.may_run_it, await _elsewhere(panel, view))
    shown = own_card(view, viewer, brief=panel.is_beside)
    return replace(shown, parts=(*panel.status, *shown.parts))


async def _elsewhere(panel: TournamentPanel, view: View) -> list[Component]:
    record, buttons = panel.record, []
    unfinished = await tournaments.unfinished(panel.transaction, record.guild_id)
    for kind in Format:
        if kind not in unfinished:
            buttons += [controls.new_button(kind)] * (panel.request.guild_id == record.guild_id)
        elif unfinished[kind] != record.id:
            label = say("See {kind:the}", kind=format_name(kind))
            buttons.append(controls.back_button(view.id_of(unfinished[kind]), label))
    kind = view.tournament.format
    last = await tournaments.last(panel.transaction, record.guild_id, kind)
    if last and last != record.id:
        # Translators: a button, for the one before this.
        label = say("Last {kind:bare}", kind=format_name(kind))
        buttons.append(controls.back_button(view.id_of(last), label))
    return buttons


async def attach_message(
    request: Request, transaction: Transaction, record: StoredTournament
) -> Frame:
    known = await live_messages.find(transaction, record.id)
    if known and (not request.replaces or known.message_id != request.replaces):
        await live_messages.remove(transaction, record.id)  # Its token is for another message.
    return await tournament_message.attach(transaction, request, record.id, record.id)


def _is_on_its_message(request: Request) -> bool:
    pressed = request.interaction.message
    return bool(request.replaces and pressed and not pressed.flags.ephemeral)


async def _on_its_message(
    request: Request, tournament_id: int, step: Draw[TournamentPanel]
) -> None:
    app = request.app

    async def press(step: Draw[TournamentPanel]) -> tuple[Card, Frame]:
        async with app.store.transaction() as transaction:
            panel = await begin(tournament_id, request, transaction)
            return await step(panel), await attach_message(request, transaction, panel.record)

    async def refuse(_: TournamentPanel) -> Card:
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
