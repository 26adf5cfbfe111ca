"""Secret picks, and sealing a plan at the tilt."""

from bot.arena import picking
from bot.arena.plans import OpenTilt, PlanEditor
from bot.core.actions import action
from bot.core.request import Request
from bot.features.duels import controls
from bot.features.duels.actions import moves
from bot.features.duels.cards import fights
from bot.features.duels.store import duels
from bot.features.duels.store.duels import StoredDuel
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card
from game.duels import challenging, fighting
from game.duels.contest import Picks
from game.duels.model import Duel, Stage
from game.fights.tilt.plans import Plan


@action(controls.pick_first)
async def pick_first(request: Request, duel_id: int, choice: int) -> None:
    await _pick(request, duel_id, 0, 0, choice)


@action(controls.pick_second)
async def pick_second(request: Request, duel_id: int, choice: int) -> None:
    await _pick(request, duel_id, 0, 1, choice)


@action(controls.pick_for_exchange)
async def pick_for_exchange(request: Request, duel_id: int, exchanges: int, choice: int) -> None:
    await _pick(request, duel_id, exchanges, 0, choice)


async def _pick(request: Request, duel_id: int, exchanges: int, question: int, choice: int) -> None:
    player = request.player.id

    async def move(_: Transaction, record: StoredDuel) -> Duel:
        now = request.app.now()
        if record.duel.stage is Stage.CHALLENGED:
            return challenging.seal(record.duel, player, question, choice, now)
        return fighting.pick(record.duel, player, exchanges, question, choice, now, record.dice)

    before, after = await moves.advance(request, duel_id, move)
    # A pick that started the fight is on the card already, as is any pick on a private one.
    is_secret = (after.stage, after.exchanges) == (before.stage, before.exchanges)
    if after is before:
        after.side_of(player)  # An onlooker is told whose duel it is instead.
        await request.tell_privately(fights.late_card(after))
    elif is_secret and not moves.is_from_a_seat(request, after):
        await request.tell_privately(fights.picked_card(after, player))


@action(controls.seal)
async def seal(request: Request, duel_id: int) -> None:
    def check(duel: Duel, player: int, _: float) -> Duel:
        challenging.check_may_seal(duel, player)
        return duel

    _, duel = await moves.advance_by(request, duel_id, check)
    if duel.stage is Stage.CHALLENGED:
        await moves.show_beside(request, duel_id)


async def _open_tilt(request: Request, transaction: Transaction, duel_id: int) -> OpenTilt:
    app, player = request.app, request.player.id
    record = await duels.required(request, transaction, duel_id)
    fighting.check_may_plan(duel := record.duel, player)

    async def seal(plan: Plan) -> Card:
        await record.advance(app, fighting.seal_plan(duel, player, plan, app.now(), record.dice))
        return _sealed_card(plan.completed())

    return OpenTilt(seal, fighting.paces_so_far(duel, player))


EDITOR = PlanEditor(
    controls.show_plan, controls.add_pace, controls.seal_plan, _open_tilt, lambda _: None
)
EDITING = EDITOR.actions


@action(controls.open_plan)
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
    return card(Colour.QUIET, picking.sealed(Picks(plan=plan)))
