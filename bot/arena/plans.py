"""Making a plan for the tilt, in private, and sealing it.

The card begins with a ready plan, which the player changes from the top. Both that and the paces
chosen so far live only in the ids of its buttons.
"""

from collections.abc import Awaitable, Callable
from typing import Annotated

from discord import ButtonStyle
from msgspec import Struct

from bot.arena.picking import in_a_line
from bot.core.actions import action
from bot.core.request import Request
from bot.core.signatures import Numbered
from bot.store import recent_plans
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Component, card, lines, note, row
from bot.ui.controls import Control, Option, button, menu
from bot.ui.markup import small
from game.dice import SeededDice
from game.duels.contest import Picks
from game.duels.modes import Mode
from game.errors import Refusal
from game.fights.tilt.plans import Plan, plan_numbered, ready_plan
from game.fights.tilt.rules import PACES, Pace
from game.fights.tilt.story import rules_in_brief
from game.language.speech import say, say_as, to_say
from game.words import capitalised

NumberedPace = Annotated[Pace, Numbered(dict(enumerate(PACES)))]
BY_LOT = 0
"""In place of a ready plan's number."""
SEALING = to_say("A sealed plan is secret and final.")


class OpenTilt(Struct, frozen=True):
    """One in which the player can seal a plan, as one transaction loaded it."""

    seal: Callable[[Plan], Awaitable[Card]]
    settled: Plan
    """The paces that the player has already ridden or picked."""


FindTilt = Callable[[Request, Transaction, int], Awaitable[OpenTilt]]
"""Takes its id. It refuses if that tilt can take no plan of this player's."""


class PlanEditor:
    """Each feature has its own, with controls of its own, and declares its `actions`."""

    def __init__(
        self,
        show_plan: Control[[int, int, int]],
        add_pace: Control[[int, int, Pace, int]],
        seal: Control[[int, int]],
        find: FindTilt,
        way_out: Callable[[int], Component | None],
    ) -> None:
        self._find, self._way_out = find, way_out
        self.show_plan = action(show_plan)(self._show_plan)
        self.add_pace = action(add_pace)(self._add_pace)
        self.seal = action(seal)(self._seal)
        self.actions = self.show_plan, self.add_pace, self.seal

    async def opened(self, request: Request, transaction: Transaction, subject: int) -> Card:
        tilt = await self._find(request, transaction, subject)
        return await self._card(request, transaction, subject, tilt.settled, Plan(), BY_LOT)

    async def _show_plan(self, request: Request, subject: int, plan: int, ready: int) -> None:
        async def step(transaction: Transaction, tilt: OpenTilt) -> Card:
            chosen = plan_numbered(plan)
            return await self._card(request, transaction, subject, tilt.settled, chosen, ready)

        await self._show(request, subject, step)

    async def _add_pace(
        self, request: Request, subject: int, plan: int, pace: NumberedPace, ready: int
    ) -> None:
        await self._show_plan(request, subject, plan_numbered(plan).then(pace).number, ready)

    async def _seal(self, request: Request, subject: int, plan: int) -> None:
        async def step(transaction: Transaction, tilt: OpenTilt) -> Card:
            meant = plan_numbered(plan).completed()
            if not meant.fits_after(tilt.settled):
                short = "✋ " + say("A turn has left you short for that plan. Check this one.")
                return await self._card(
                    request, transaction, subject, tilt.settled, Plan(), plan, short
                )
            sealed = meant.following(tilt.settled)
            await recent_plans.add(transaction, request.player.id, Mode.TILT, Picks(plan=sealed))
            return await tilt.seal(sealed)

        await self._show(request, subject, step)

    async def _show(
        self,
        request: Request,
        subject: int,
        step: Callable[[Transaction, OpenTilt], Awaitable[Card]],
    ) -> None:
        try:
            async with request.app.locks[subject], request.app.store.transaction() as transaction:
                shown = await step(transaction, await self._find(request, transaction, subject))
        except Refusal as refusal:
            shown = note(f"✋ {refusal}", row(self._way_out(subject)))
        await request.show(shown)

    async def _card(
        self,
        request: Request,
        transaction: Transaction,
        subject: int,
        settled: Plan,
        chosen: Plan,
        ready: int,
        warning: str | None = None,
    ) -> Card:
        ready = ready or ready_plan(SeededDice(request.app.new_seed())).number
        chosen = chosen.following(settled)
        whole = plan_numbered(ready).completed().following(chosen)
        paces = (
            button(
                capitalised(pace.label),
                self.add_pace(subject, chosen.number, pace, ready),
                style=ButtonStyle.primary,
                disabled=chosen.is_decided or pace not in chosen.choices,
            )
            for pace in PACES
        )
        undo = self.show_plan(subject, chosen.undone().number, ready)
        onward = self.show_plan(subject, Plan(whole.paces[: len(chosen.paces) + 1]).number, ready)
        recent = await recent_plans.load(transaction, request.player.id, Mode.TILT)
        others = {in_a_line(p): p.plan.number for p in recent if p.plan}
        options = (
            Option(label, self.show_plan(subject, 0, number))
            for label, number in (others | {f"🎲 {say('Another ready plan')}": BY_LOT}).items()
        )
        return card(
            Colour.DUEL,
            warning,
            lines(
                f"### 🔏 {say('Your plan')}",
                small(say("Each row is one turn: your pace, and what it costs.")),
                _rows(whole, chosen, settled, plan_numbered(ready).completed()),
            ),
            _advice(chosen),
            row(*paces),
            row(
                button(say("Undo"), undo, disabled=chosen == settled),
                button(say_as("turn of a plan", "Next"), onward, disabled=chosen.is_decided),
                # Translators: a button, which makes a plan final.
                button(say("Seal"), self.seal(subject, whole.number), style=ButtonStyle.success),
                self._way_out(subject),
            ),
            row(menu(say("Start from another plan…"), options)),
            lines(*map(small, (*rules_in_brief(), say(SEALING)))),
        )


def _rows(whole: Plan, chosen: Plan, settled: Plan, ready: Plan) -> str:
    """Always one for each pass, so that the buttons below stay under the thumb."""
    rows = []
    for at, pace in enumerate(whole.paces):
        name = capitalised(pace.label)
        name = f"**{name}**" if at < len(chosen.paces) else name
        is_next = at == len(chosen.paces) and not chosen.is_decided
        mark = " 🔒" * (at < len(settled.paces)) + " 👈" * is_next
        if at >= len(chosen.paces) and pace != ready.paces[at]:
            # Translators: after a pace in a plan, which there was not the stamina to keep.
            mark += " " + say("(slowed)")
        rows.append(f"`{at + 1}` {name} {'🟨' * pace.cost}".rstrip() + mark)
    return lines(*rows)


def _advice(chosen: Plan) -> str:
    left, turn = chosen.stamina_left, len(chosen.paces) + 1
    if chosen.is_decided:
        return say("**{stamina}** stamina left. Seal it, or undo.", stamina=left)
    if not chosen.paces:
        return say("Seal this one, or change turn 1:")
    return say("**{stamina}** stamina left, from turn {turn} on:", stamina=left, turn=turn)
