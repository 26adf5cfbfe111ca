"""A player's private view of a duel, from which it can be played in any server or DM."""

from dataclasses import dataclass, replace
from functools import partial

from discord import ButtonStyle

from bot.arena import plan_text
from bot.core.actions import action
from bot.core.app import App
from bot.core.live import Frame, live_message
from bot.core.request import Request
from bot.core.visits import back
from bot.features.duels import cards, frames
from bot.features.duels.actions import answers, moves, picks
from bot.features.duels.actions.answers import concede_button
from bot.features.duels.actions.open_duels import listing_button
from bot.features.duels.store import stored
from bot.features.duels.store.stored import StoredDuel
from bot.store import explorers, live_messages
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row, rule
from bot.ui.controls import Option, button, link, menu
from bot.ui.markup import bold, countdown, escape, small
from game.duels import challenging
from game.duels.entrants import entrant
from game.duels.model import Duel, Stage
from game.duels.modes.protocol import PickQuestion
from game.duels.telling import story_of
from game.exploring.arrival import arrive
from game.fights.story_parts import Story
from game.words import listed

SEALING = "It is secret and final, and saves your rival a wait."


@live_message(stored.SEAT_KIND)
async def duel_seat(app: App, transaction: Transaction, panel: LiveMessage) -> Frame | None:
    record = await stored.find(transaction, panel.subject)
    viewer = panel.viewer_id
    if not (record and panel.token and viewer and viewer in (s.id for s in record.duel.sides)):
        return None  # A private card cannot be edited without its token.
    seat = await _seat(app, transaction, record, viewer, panel.channel_id)
    return frames.frame(app, record, seat.card)


async def show_beside(request: Request, duel_id: int) -> None:
    """For a press on a public message, which cannot turn into a private one."""
    channel = request.interaction.channel_id or 0
    async with request.app.store.transaction() as transaction:
        record = await stored.required(request, transaction, duel_id)
        seat = await _seat(request.app, transaction, record, request.player.id, channel)
        shown = seat.card(story_of(record.duel), record.deadline(request.app) or 0)
    await request.tell_privately(shown)


@action("seal")
async def seal(request: Request, duel_id: int) -> None:
    def check(duel: Duel, player: int, _: float) -> Duel:
        challenging.check_may_seal(duel, player)
        return duel

    _, duel = await moves.advance_by(request, duel_id, check)
    if duel.stage is Stage.CHALLENGED:
        await show_beside(request, duel_id)


def seal_button(record: StoredDuel) -> Component | None:
    duel = record.duel
    if duel.has_picked(0):
        return None
    return button("Seal your pick", seal(record.id), emoji="🤫")


@dataclass(frozen=True)
class _Seat:
    record: StoredDuel
    side: int
    is_at_home: bool
    """In the duel's own channel, where a rematch would find the rival."""
    url: str | None
    has_other_gear: bool

    def card(self, story: Story | None, deadline: float) -> Card:
        record, duel = self.record, self.record.duel
        if duel.is_over:
            return frames.final_card(record, story, *self._ways_out(), again=self.is_at_home)
        if duel.stage is Stage.CHALLENGED:
            return self._challenge(deadline) if self.side else self._own_challenge(deadline)
        chosen = self._chosen(duel.rules.questions(duel))
        if self.side in duel.awaited:
            return picks.asking_card(
                record, story, deadline, chosen, *self._ways_out(), refresh=False
            )
        clock = cards.time_left(duel, deadline)
        said = lines(f"### ⏳ Waiting for {escape(duel.names[1 - self.side])}", chosen, clock)
        controls = row(picks.refresh_button(record), concede_button(record.id))
        parts = (said, row(*self._plan_buttons()), controls, *self._ways_out())
        if story:
            return cards.fight_card(record, story, len(story.rounds), *parts)
        return card(Colour.DUEL, cards.title(duel), *parts)

    def _challenge(self, deadline: float) -> Card:
        record = self.record
        rearm = button("Bring what I carry now", answers.rearm(record.id), emoji="🎒")
        shown = cards.challenge_card(
            record.duel,
            deadline,
            row(answers.accept_button(record), answers.decline_button(record)),
            row(rearm) if self.has_other_gear else None,
        )
        return replace(shown, parts=(*shown.parts, *self._ways_out()))

    def _own_challenge(self, deadline: float) -> Card:
        record, duel = self.record, self.record.duel
        whom = "somebody" if duel.is_open else bold(duel.names[1])
        questions, own = duel.rules.questions(challenging.as_begun(duel)), duel.challenger.picks
        asked = [
            part
            for number, question in enumerate(questions)
            if not (question.answer_in(own) or cards.has_sealed(duel))
            for part in self._sealing(number, question)
        ]
        briefing = map(small, duel.rules.briefing.splitlines())
        lapses = f"Waiting for {whom} to accept. It lapses {countdown(deadline)}."
        return card(
            Colour.DUEL,
            lines(cards.title(duel), lapses, self._chosen(questions)),
            lines("### Seal your pick", SEALING, *briefing) if asked else None,
            *asked,
            row(*self._plan_buttons(), answers.withdraw_button(record)),
            *self._ways_out(),
        )

    def _sealing(self, number: int, question: PickQuestion) -> list[Part]:
        duel_id, choices = self.record.id, list(enumerate(question.choices, 1))
        pick = partial((picks.pick_first, picks.pick_second)[number], duel_id)
        if challenging.as_begun(self.record.duel).fight is None:
            options = (Option(each.name, pick(n), each.detail) for n, each in choices)
            return [row(menu(f"Pick your {question.subject} in secret…", options))]
        buttons = (
            button(each.name.capitalize(), pick(n), emoji=each.icon, style=ButtonStyle.primary)
            for n, each in choices
        )
        effects = (small(f"{c.icon} {escape(c.detail)}") for _, c in choices if c.detail)
        return [row(*buttons), lines(*effects, question.hint and small(question.hint))]

    def _chosen(self, questions: tuple[PickQuestion, ...]) -> str | None:
        own = self.record.duel.sides[self.side].picks
        if own.plan:
            return plan_text.sealed(own.plan)
        made = [q.chosen.format(bold(each.name)) for q in questions if (each := q.answer_in(own))]
        return f"🤫 You {listed(made)}." if made else None

    def _plan_buttons(self) -> list[Component | None]:
        is_sealed = self.record.duel.sides[self.side].picks.plan
        return [] if is_sealed else picks.while_open(self.record)

    def _ways_out(self) -> tuple[Part, ...]:
        message = link("Chat", self.url) if self.url else None
        return rule(), row(listing_button(), message, back())


async def _seat(
    app: App, transaction: Transaction, record: StoredDuel, player: int, channel_id: int
) -> _Seat:
    duel, side = record.duel, record.duel.side_of(player)
    message = await live_messages.find(transaction, record.id)
    has_other_gear = False
    if side in duel.awaited and duel.rules.uses_gear:
        scene = arrive(app.world, await explorers.peek(transaction, player)).scene
        today = entrant(player, duel.sides[side].name, scene)
        has_other_gear = challenging.rearmed(duel, today) is not duel
    at_home, url = channel_id == record.channel_id, message.url if message else None
    return _Seat(record, side, at_home, url, has_other_gear)
