"""Making a plan for the tilt, in private, and sealing it or keeping it as a standing order.

A plan that is being made lives only in the ids of its card's buttons.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated

from discord import ButtonStyle

from bot.core.actions import action
from bot.core.request import Request
from bot.core.signatures import Numbered
from bot.core.visits import back
from bot.features.duels import moves, stored
from bot.features.duels.stored import StoredDuel
from bot.fights import plan_text
from bot.store import standing_orders
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Component, card, lines, row
from bot.ui.controls import button
from bot.ui.markup import countdown, small
from bot.ui.news import News
from game.dice import SeededDice
from game.duels import fighting
from game.duels.model import Duel, Stage
from game.errors import Refusal
from game.fights.tilt import PACES, Pace
from game.fights.tilt_story import RULES
from game.tilt.plans import MOST_ORDERS, Plan, StandingOrders, plan_numbered

NO_DUEL = 0
NumberedPace = Annotated[Pace, Numbered(dict(enumerate(PACES)))]


@dataclass
class Desk:
    """One player's plans, and the duel that they are for, during one transaction."""

    request: Request
    saves: Transaction
    orders: StandingOrders
    record: StoredDuel | None
    """None unless a plan can be sealed in it."""
    news: News

    @property
    def duel_id(self) -> int:
        return self.record.id if self.record else NO_DUEL

    @property
    def settled(self) -> Plan:
        """The paces that the player has already ridden or picked."""
        if self.record is None:
            return Plan()
        return fighting.paces_so_far(self.record.duel, self.request.player.id)

    async def change_orders(self, orders: StandingOrders) -> None:
        self.orders = orders
        await standing_orders.save(self.saves, self.request.player.id, orders)

    async def seal(self, record: StoredDuel, plan: Plan) -> Card:
        app, player = self.request.app, self.request.player.id
        plan = plan.following(self.settled)
        sealed = fighting.seal_plan(record.duel, player, plan, app.now(), record.dice)
        await record.advance(app, sealed)
        return _sealed_card(plan.completed())


def plan_button(duel_id: int) -> Component:
    return button("Plan", open_plan(duel_id), emoji="🔏")


def orders_button(duel_id: int = NO_DUEL) -> Component:
    return button("Standing orders", show_orders(duel_id))


@action("open-plan")
async def open_plan(request: Request, duel_id: int) -> None:
    """The press redraws the duel, which keeps its message editable while the plan is made."""

    def check(duel: Duel, player: int, _: float) -> Duel:
        if not duel.sides[duel.side_of(player)].picks.plan:
            fighting.check_may_plan(duel, player)
        return duel

    async def step(desk: Desk) -> Card:
        return _plan_card(desk, Plan())

    _, duel = await moves.advance_by(request, duel_id, check)
    sealed = duel.sides[duel.side_of(request.player.id)].picks.plan
    shown = _sealed_card(sealed) if sealed else await _at_desk(request, duel_id, step)
    await request.tell_privately(shown)


@action("plan")
async def show_plan(request: Request, duel_id: int, plan: int) -> None:
    async def step(desk: Desk) -> Card:
        return _plan_card(desk, plan_numbered(plan))

    await request.show(await _at_desk(request, duel_id, step))


@action("plan-pace")
async def add_pace(request: Request, duel_id: int, plan: int, pace: NumberedPace) -> None:
    await show_plan.run(request, duel_id, plan_numbered(plan).then(pace).number)


@action("seal-plan")
async def seal(request: Request, duel_id: int, plan: int) -> None:
    async def step(desk: Desk) -> Card:
        meant = plan_numbered(plan)
        if desk.record and meant.fits_after(desk.settled):
            return await desk.seal(desk.record, meant)
        if desk.record:
            desk.news.refused("A pass has left you short for that plan. Check this one.")
        return _plan_card(desk, meant)

    await request.show(await _at_desk(request, duel_id, step))


@action("seal-by-lot")
async def seal_by_lot(request: Request, duel_id: int) -> None:
    async def step(desk: Desk) -> Card:
        if desk.record and desk.orders.plans:
            lot = SeededDice(request.app.new_seed())
            return await desk.seal(desk.record, desk.orders.draw(lot))
        return _orders_card(desk)

    await request.show(await _at_desk(request, duel_id, step))


@action("orders")
async def show_orders(request: Request, duel_id: int) -> None:
    async def step(desk: Desk) -> Card:
        return _orders_card(desk)

    await request.show(await _at_desk(request, duel_id, step))


@action("keep-plan")
async def keep(request: Request, duel_id: int, plan: int) -> None:
    async def step(desk: Desk) -> Card:
        return await _keep(desk, plan_numbered(plan))

    await request.show(await _at_desk(request, duel_id, step))


@action("drop-plan")
async def drop(request: Request, duel_id: int, plan: int, waiting: int) -> None:
    """`waiting` takes its place, unless it is the empty plan."""

    async def step(desk: Desk) -> Card:
        await desk.change_orders(desk.orders.without(plan_numbered(plan)))
        return await _keep(desk, plan_numbered(waiting)) if waiting else _orders_card(desk)

    await request.show(await _at_desk(request, duel_id, step))


async def _keep(desk: Desk, plan: Plan) -> Card:
    try:
        await desk.change_orders(desk.orders.keeping(plan.completed()))
    except Refusal as refusal:
        desk.news.refused(refusal)
        return _orders_card(desk, waiting=plan)
    return _plan_card(desk, plan) if desk.record else _orders_card(desk)


async def _at_desk(request: Request, duel_id: int, step: Callable[[Desk], Awaitable[Card]]) -> Card:
    """If the duel can no longer take a plan, the card says why, and the plan can still be kept."""
    app, player, news = request.app, request.player.id, News()
    async with app.locks[duel_id or request], app.store.transaction() as saves:
        record = None
        try:
            if duel_id != NO_DUEL:
                record = await stored.required(request, saves, duel_id)
                fighting.check_may_plan(record.duel, player)
        except Refusal as refusal:
            record = None
            news.refused(refusal)
        orders = await standing_orders.load(saves, player)
        return await step(Desk(request, saves, orders, record, news))


def _plan_card(desk: Desk, plan: Plan) -> Card:
    settled, duel_id = desk.settled, desk.duel_id
    plan = plan.following(settled)
    paces = (
        button(
            pace.capitalize(),
            add_pace(duel_id, plan.number, pace),
            style=ButtonStyle.primary,
            disabled=plan.is_decided or pace not in plan.choices,
        )
        for pace in PACES
    )
    undo = button("Undo", show_plan(duel_id, plan.undone().number), disabled=plan == settled)
    is_kept = plan.is_decided and plan.completed() in desk.orders.plans
    keeping = button(
        "Kept" if is_kept else "Keep",
        keep(duel_id, plan.number),
        style=ButtonStyle.secondary if desk.record else ButtonStyle.success,
        disabled=is_kept or not plan.is_decided,
    )
    sealing = button(
        "Seal", seal(duel_id, plan.number), style=ButtonStyle.success, disabled=not plan.is_decided
    )
    return card(
        Colour.DUEL,
        *desk.news,
        lines(
            f"### 🔏 Your plan · {plan.stamina_left} stamina left",
            plan_text.worksheet(plan, len(settled.paces)),
        ),
        row(*paces),
        lines(*map(small, RULES)),
        row(undo, keeping, sealing if desk.record else None),
        _small_print(desk),
        row(_lot_button(desk), orders_button(duel_id)),
    )


def _orders_card(desk: Desk, waiting: Plan | None = None) -> Card:
    """`waiting` is a plan that there was no room for."""
    duel_id, plans = desk.duel_id, list(enumerate(desk.orders.plans, 1))
    verb, newcomer = ("Replace", waiting.number) if waiting else ("Drop", 0)
    uses = (button(f"Use {at}", show_plan(duel_id, plan.number)) for at, plan in plans)
    drops = (button(f"{verb} {at}", drop(duel_id, plan.number, newcomer)) for at, plan in plans)
    new = button("New plan", show_plan(duel_id, Plan().number), style=ButtonStyle.primary)
    return card(
        Colour.DUEL,
        *desk.news,
        lines(
            "### 📜 Standing orders",
            f"Keep up to {MOST_ORDERS} plans for the tilt. Drawn by lot, they are hard to guess.",
        ),
        lines(*(f"`{at}` {plan_text.in_a_line(plan)}" for at, plan in plans)) or "You have none.",
        row(*uses) if desk.record and not waiting else None,
        row(*drops),
        row(
            button("Back to the plan", show_plan(duel_id, newcomer)) if waiting else new,
            _lot_button(desk),
            None if desk.record else back(),
        ),
    )


def _sealed_card(plan: Plan) -> Card:
    """Short, so that the duel stays in view above it."""
    return card(Colour.QUIET, plan_text.sealed(plan))


def _lot_button(desk: Desk) -> Component | None:
    can_draw = desk.record and desk.orders.plans
    return button("Seal by lot", seal_by_lot(desk.duel_id), emoji="🎲") if can_draw else None


def _small_print(desk: Desk) -> str | None:
    if desk.record is None:
        return None
    duel = desk.record.duel
    is_timed = duel.stage is Stage.PICKING and not duel.is_waiting and duel.deadline is not None
    return small(
        "A sealed plan is secret and final, and rides for you. Keep makes it a standing order."
        + f" The next pass starts {countdown(duel.deadline or 0)}." * is_timed
    )
