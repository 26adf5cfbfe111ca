"""Sealing a plan in a duel at the tilt."""

from bot.arena.plans import NO_TILT, OpenTilt, PlanEditor
from bot.core.actions import action
from bot.core.request import Request
from bot.core.visits import back
from bot.features.duels import moves, stored
from bot.fights import plan_text
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Component, card
from bot.ui.controls import button
from bot.ui.markup import countdown
from game.duels import fighting
from game.duels.model import Duel, Stage
from game.tilt.plans import Plan


async def _open_tilt(request: Request, saves: Transaction, duel_id: int) -> OpenTilt:
    app, player = request.app, request.player.id
    record = await stored.required(request, saves, duel_id)
    fighting.check_may_plan(duel := record.duel, player)

    async def seal(plan: Plan) -> Card:
        await record.advance(app, fighting.seal_plan(duel, player, plan, app.now(), record.dice))
        return _sealed_card(plan.completed())

    is_timed = duel.stage is Stage.PICKING and not duel.is_waiting and duel.deadline is not None
    small_print = (
        "A sealed plan is secret and final, and rides for you. Keep makes it a standing order."
        + f" The next pass starts {countdown(duel.deadline or 0)}." * is_timed
    )
    return OpenTilt(duel_id, seal, small_print, fighting.paces_so_far(duel, player))


EDITOR = PlanEditor("", _open_tilt, lambda desk: None if desk.tilt else back())
show_plan, add_pace, seal, seal_by_lot, show_orders, keep, drop = EDITOR.actions


def plan_button(duel_id: int) -> Component:
    return button("Plan", open_plan(duel_id), emoji="🔏")


def orders_button() -> Component:
    return button("Standing orders", EDITOR.show_orders(NO_TILT))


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
        async with request.app.locks[duel_id], request.app.store.transaction() as saves:
            shown = EDITOR.plan_card(await EDITOR.desk(request, saves, duel_id), Plan())
    await request.tell_privately(shown)


def _sealed_card(plan: Plan) -> Card:
    """Short, so that the duel stays in view above it."""
    return card(Colour.QUIET, plan_text.sealed(plan))
