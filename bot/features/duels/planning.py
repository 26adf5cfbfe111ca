"""Sealing a plan in a duel at the tilt."""

from bot.arena import plan_text
from bot.arena.plans import OpenTilt, PlanEditor
from bot.core.actions import action
from bot.core.request import Request
from bot.features.duels.actions import moves
from bot.features.duels.store import stored
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Component, card
from bot.ui.controls import button
from game.duels import fighting
from game.duels.model import Duel
from game.fights.tilt.plans import Plan


async def _open_tilt(request: Request, transaction: Transaction, duel_id: int) -> OpenTilt:
    app, player = request.app, request.player.id
    record = await stored.required(request, transaction, duel_id)
    fighting.check_may_plan(duel := record.duel, player)

    async def seal(plan: Plan) -> Card:
        await record.advance(app, fighting.seal_plan(duel, player, plan, app.now(), record.dice))
        return _sealed_card(plan.completed())

    return OpenTilt(seal, fighting.paces_so_far(duel, player))


EDITOR = PlanEditor("", _open_tilt, lambda _: None)
show_plan, add_pace, seal = EDITOR.actions


def plan_button(duel_id: int) -> Component:
    return button("Plan", open_plan(duel_id), emoji="🔏")


@action("open-plan")
async def open_plan(request: Request, duel_id: int) -> None:
    """The press redraws the duel, which keeps its message editable while the plan is made."""

    def check(duel: Duel, player: int, _: float) -> Duel:
        if not duel.sides[duel.side_of(player)].picks.plan:
            fighting.check_may_plan(duel, player)
        return duel

    _, duel = await moves.advance_by(request, duel_id, check)
    if sealed := duel.sides[duel.side_of(request.player.id)].picks.plan:
        shown = _sealed_card(sealed)
    else:
        async with request.app.locks[duel_id], request.app.store.transaction() as transaction:
            shown = await EDITOR.opened(request, transaction, duel_id)
    await request.tell_privately(shown)


def _sealed_card(plan: Plan) -> Card:
    """Short, so that the duel stays in view above it."""
    return card(Colour.QUIET, plan_text.sealed(plan))
