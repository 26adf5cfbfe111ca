"""A press on a tournament, which first applies whatever is overdue.

Every control works alike on a private card and on the tournament's own message. There the press
redraws the message, which may be the only way to reach it, and the private card comes after.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Concatenate, ParamSpec

from bot.core import inbox, live
from bot.core.actions import Action, Step
from bot.core.app import App
from bot.core.live import Frame, LiveKind, OnScreen
from bot.core.panels import Draw, Panel, show_panel
from bot.core.request import Opens, Request
from bot.core.signatures import Signature
from bot.features.tournaments import stored
from bot.features.tournaments.notices import your_turn
from bot.features.tournaments.own_cards import offer_a_seat, own_card
from bot.features.tournaments.stored import StoredTournament
from bot.store import explorers, live_messages
from bot.store.explorers import Presence
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, note
from game.duels.entrants import entrant
from game.duels.model import Duellist
from game.errors import Refusal
from game.exploring.arrival import arrive
from game.tournaments.model import Tournament

P = ParamSpec("P")

SECONDS_TO_EDIT = 30


class Tent(Panel):
    """A player at one tournament, during one transaction."""

    def __init__(
        self,
        request: Request,
        saves: Transaction,
        presence: Presence,
        record: StoredTournament,
        any_id: int,
    ) -> None:
        super().__init__(request, saves, presence)
        self.record, self._any_id = record, any_id
        self.is_beside = _is_on_its_message(request)
        """Whether the card will follow the public message, without pictures or life of its own."""
        self.to_follow: tuple[LiveKind, int] | None = None
        self._aside: Card | None = None

    @property
    def tournament(self) -> Tournament:
        return self.record.tournament

    @property
    def may_run_it(self) -> bool:
        is_admin = self.request.is_admin and self.request.guild_id == self.record.guild_id
        return is_admin or self.player.id == self.tournament.organiser

    async def seen(self) -> StoredTournament:
        return await self.record.as_seen(self._any_id, self.player.id)

    async def advance(self, tournament: Tournament) -> None:
        await self.record.advance(self.app, tournament)

    async def play(self, kind: LiveKind, subject: int) -> Card:
        """A new message has no id until it is sent, and so is made live afterwards."""
        if self.request.replaces:
            return await super().play(kind, subject)
        self.frame = await kind.draw(self.app, self.saves, _live(self.request, kind, subject, 0))
        if self.frame is None:
            raise stored.NoSuchTournament
        self.to_follow = kind, subject
        return self.frame.card

    async def conclude(self, shown: Card) -> tuple[Card, list[inbox.Read]]:
        """A knock-out's seat stays a seat, or its rider could miss a bout while reading."""
        if not self.frame and self._presence.panel_is_live and not self.tournament.is_over:
            playing = await live_messages.find(self.saves, self.request.replaces or 0)
            if playing and playing.kind == stored.SEAT_KIND:
                self._aside, shown = shown, await home(self)
        return await super().conclude(shown)

    async def tell_the_rest(self) -> None:
        """Whatever a live card had no room for."""
        if self._aside or (self.frame and self.news.markup):
            await self.request.tell_privately(self._aside or card(Colour.QUIET, self.news.markup))

    async def now_playing(self) -> None:
        """A refusal is always told."""


async def pitch(request: Request, saves: Transaction, any_id: int) -> Tent:
    player, guild_id = request.player, request.guild_id
    record = await stored.required(request.app, saves, any_id)
    presence = await explorers.presence(saves, player.id, guild_id, request.replaces)
    await presence.join(guild_id, player.name, request.arrived)
    if presence.has_notices or player.id in saves.notified:
        await inbox.clear(saves, player.id, [your_turn(record.id).stored_as])
    return Tent(request, saves, presence, record, any_id)


async def as_they_are(request: Request, saves: Transaction, record: StoredTournament) -> Duellist:
    """The player with what they carry now. A nickname stays in its own server."""
    player, tournament = request.player, record.tournament
    name = player.name
    if request.guild_id != record.guild_id and player.id in tournament.players:
        name = tournament.entrants[tournament.players[player.id]].rider.name
    scene = arrive(request.app.world, await explorers.peek(saves, player.id)).scene
    return entrant(player.id, name, scene, player.username)


async def serve(request: Request, any_id: int, step: Draw[Tent]) -> None:
    if _is_on_its_message(request):
        await _on_its_message(request, any_id, step)
    elif request.replaces:
        await _in_place(request, any_id, step)
    else:
        await _on_a_new_card(request, any_id, step)


class TentAction(Action[Concatenate[int, P]]):
    """Its first argument is the id of the tournament, or of one of its bouts."""

    def __init__(
        self, name: str, opens: Opens, step: Step[Tent, Concatenate[int, P]], gives_a_seat: bool
    ) -> None:
        async def handler(
            request: Request, any_id: int, /, *values: P.args, **named: P.kwargs
        ) -> None:
            if gives_a_seat and await _can_be_redrawn(request.app, any_id):
                request.open_in_private()
            await serve(request, any_id, lambda t: step(t, any_id, *values, **named))

        super().__init__(name, opens, handler, Signature(step))
        self.step = step


def tent_action(
    name: str, opens: Opens = Opens.IN_PLACE, *, gives_a_seat: bool = False
) -> Callable[[Step[Tent, Concatenate[int, P]]], TentAction[P]]:
    """One on a knock-out's message `gives_a_seat`, unless the press is needed to redraw that."""
    return lambda step: TentAction(name, opens, step, gives_a_seat)


async def home(tent: Tent) -> Card:
    """The player's own view. A knock-out's follows it by itself."""
    tournament = tent.tournament
    if not (tournament.is_league or tournament.is_over):
        if tent.is_beside:
            return offer_a_seat(tent.record, tent.player.id)
        return await tent.play(tent.app.features.live_kinds[stored.SEAT_KIND], tent.record.id)
    shown = await own_card(
        tent.saves, await tent.seen(), tent.player.id, runs_it=tent.may_run_it, brief=tent.is_beside
    )
    return replace(shown, parts=(*tent.news, *shown.parts))


async def attach_message(request: Request, saves: Transaction, record: StoredTournament) -> Frame:
    kind = request.app.features.live_kinds[stored.MESSAGE_KIND]
    known = await live_messages.find(saves, record.id)
    if known and (not request.replaces or known.message_id != request.replaces):
        await live_messages.remove(saves, record.id)  # Its token is for another message.
    return await kind.attach(saves, request, record.id, record.id)


async def _can_be_redrawn(app: App, tournament_id: int) -> bool:
    """For certain. Without a token it takes access to the channel, which the bot may lack."""
    async with app.store.transaction() as saves:
        message = await live_messages.find(saves, tournament_id)
    return bool(message and app.now() + SECONDS_TO_EDIT < (message.token_expires or 0))


def _is_on_its_message(request: Request) -> bool:
    pressed = request.interaction.message
    return bool(request.replaces and pressed and not pressed.flags.ephemeral)


async def _on_its_message(request: Request, tournament_id: int, step: Draw[Tent]) -> None:
    app = request.app

    async def press(step: Draw[Tent]) -> tuple[Card, Frame]:
        async with app.store.transaction() as saves:
            tent = await pitch(request, saves, tournament_id)
            return await step(tent), await attach_message(request, saves, tent.record)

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


async def _in_place(request: Request, any_id: int, step: Draw[Tent]) -> None:
    tents: list[Tent] = []

    async def begin(request: Request, saves: Transaction) -> Tent:
        tents.append(await pitch(request, saves, any_id))
        return tents[-1]

    await show_panel(request, begin, step, home)
    await tents[-1].tell_the_rest()


async def _on_a_new_card(request: Request, any_id: int, step: Draw[Tent]) -> None:
    app = request.app
    async with app.store.transaction() as saves:
        tent = await pitch(request, saves, any_id)
        shown = await step(tent)
    message_id = (await request.show(shown)).message_id
    if message_id and tent.to_follow and tent.frame:
        request.pictures.message_id = message_id
        async with app.locks[message_id], app.store.transaction() as saves:
            if await live_messages.find(saves, message_id) is None:
                app.on_screen[message_id] = OnScreen(request.pictures, tent.frame.key)
                await live_messages.put(saves, _live(request, *tent.to_follow, message_id))
                await live.refresh(saves, message_id, app.now())
    await tent.tell_the_rest()


def _live(request: Request, kind: LiveKind, subject: int, message_id: int) -> LiveMessage:
    interaction = request.interaction
    return LiveMessage(
        *(message_id, kind.name, subject, request.arrived, request.player.id),
        *(request.guild_id, interaction.channel_id or 0, message_id),
        *(interaction.token, request.arrived, request.pictures.may_attach),
    )
