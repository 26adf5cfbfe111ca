"""A player's private view of a duel, from which it can be played in any server or DM."""

from dataclasses import replace

from msgspec import Struct

from bot.arena import picking
from bot.core.app import App
from bot.core.live import Frame, live_message
from bot.core.visits import back
from bot.features.duels import controls
from bot.features.duels.cards import fights, messages
from bot.features.duels.store import duels
from bot.features.duels.store.duels import StoredDuel
from bot.store import explorers, live_messages
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row, rule
from bot.ui.controls import button, link
from bot.ui.heights import trimmed
from bot.ui.markup import bold, countdown, escape, small
from game.duels import challenging
from game.duels.entrants import entrant
from game.duels.model import Stage
from game.duels.modes.protocol import PickQuestion
from game.exploring.arrival import arrive
from game.fights.story_parts import Story
from game.language.speech import say
from game.world.model import World


@live_message(duels.SEAT_KIND)
async def duel_seat(app: App, transaction: Transaction, panel: LiveMessage) -> Frame | None:
    record = await duels.find(transaction, panel.subject)
    viewer = panel.viewer_id
    if not (record and panel.token and viewer and viewer in (s.id for s in record.duel.sides)):
        return None  # A private card cannot be edited without its token.
    seat = await seat_at(app, transaction, record, viewer, panel.channel_id)
    return messages.frame_of(app, record, seat.card)


class Seat(Struct, frozen=True):
    world: World
    record: StoredDuel
    side: int
    is_at_home: bool
    """In the duel's own channel, where a rematch would find the rival."""
    url: str | None
    has_other_gear: bool

    def card(self, story: Story | None, deadline: float) -> Card:
        record, duel = self.record, self.record.duel
        if duel.is_over:
            return messages.final_card(record, story, *self._ways_out(), again=self.is_at_home)
        if duel.stage is Stage.CHALLENGED:
            return self._challenge(deadline) if self.side else self._own_challenge(deadline)
        chosen = self._chosen(duel.rules.questions(duel))
        if self.side in duel.awaited:
            return fights.asking_card(
                record, story, deadline, chosen, *self._ways_out(), refresh=False
            )
        clock = fights.time_left(duel, deadline)
        waiting = say("Waiting for {rival}", rival=escape(duel.names[1 - self.side]))
        said = lines(f"### ⏳ {waiting}", chosen, clock)
        buttons = row(controls.refresh_button(record.id), controls.concede_button(record.id))
        parts = (said, row(self._plan_button()), buttons, *self._ways_out())
        if story:
            return fights.fight_card(record, story, len(story.rounds), *parts)
        return card(Colour.DUEL, fights.title(duel), *parts)

    def _challenge(self, deadline: float) -> Card:
        record = self.record
        rearm = button(say("Bring what I carry now"), controls.rearm(record.id), emoji="🎒")
        shown = fights.challenge_card(
            record.duel,
            self.world,
            deadline,
            row(*messages.answer_buttons(record), controls.rules_button(record.id)),
            row(rearm) if self.has_other_gear else None,
        )
        return trimmed(replace(shown, parts=(*shown.parts, *self._ways_out())), *shown.drawings)

    def _own_challenge(self, deadline: float) -> Card:
        record, duel = self.record, self.record.duel
        questions, own = duel.rules.questions(challenging.as_begun(duel)), duel.challenger.picks
        asked = [
            part
            for number, question in enumerate(questions)
            if not (question.answer_in(own) or fights.has_sealed(duel))
            for part in self._sealing(number, question)
        ]
        briefing = map(small, duel.rules.briefing.splitlines())
        rival, when = bold(duel.names[1]), countdown(deadline)
        if duel.is_open:
            # Translators: here and in the next, the last place is such as "in 2 days".
            lapses = say("Waiting for somebody to accept. It lapses {when}.", when=when)
        else:
            lapses = say("Waiting for {rival} to accept. It lapses {when}.", rival=rival, when=when)
        return card(
            Colour.DUEL,
            lines(fights.title(duel), lapses, self._chosen(questions)),
            lines(
                f"### {say('Seal your pick')}",
                say("It is secret and final, and saves your rival a wait."),
                *briefing,
            )
            if asked
            else None,
            *asked,
            row(
                self._plan_button(),
                controls.rules_button(record.id),
                messages.withdraw_button(record),
            ),
            *self._ways_out(),
        )

    def _sealing(self, number: int, question: PickQuestion) -> list[Part]:
        pick = fights.opening_pick(self.record, number)
        if challenging.as_begun(self.record.duel).fight is None:
            return [picking.pick_menu(question, pick)]
        return [row(*picking.pick_buttons(question, pick, [0])), picking.effects(question)]

    def _chosen(self, questions: tuple[PickQuestion, ...]) -> str | None:
        own = self.record.duel.sides[self.side].picks
        return picking.sealed(own) if own.plan else picking.picked(questions, own)

    def _plan_button(self) -> Component | None:
        is_sealed = self.record.duel.sides[self.side].picks.plan
        return None if is_sealed else fights.plan_button(self.record)

    def _ways_out(self) -> tuple[Part, ...]:
        # Translators: a noun. It links to the duel's message in the chat.
        message = link(say("Chat"), self.url) if self.url else None
        return rule(), row(controls.listing_button(), message, back())


async def seat_at(
    app: App, transaction: Transaction, record: StoredDuel, player: int, channel_id: int
) -> Seat:
    duel, side = record.duel, record.duel.side_of(player)
    message = await live_messages.find(transaction, record.id)
    has_other_gear = False
    if side in duel.awaited and duel.rules.uses_gear:
        scene = arrive(app.world, await explorers.peek(transaction, player)).scene
        today = entrant(player, duel.sides[side].name, scene)
        has_other_gear = challenging.rearmed(duel, today) is not duel
    at_home, url = channel_id == record.channel_id, message.url if message else None
    return Seat(app.world, record, side, at_home, url, has_other_gear)
