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
from bot.fights import plan_text
from bot.store import standing_orders
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Component, card, lines, row
from bot.ui.controls import button
from bot.ui.markup import small
from bot.ui.news import News
from game.dice import SeededDice
from game.errors import Refusal
from game.fights.tilt import PACES, Pace
from game.fights.tilt_story import RULES
from game.tilt.plans import MOST_ORDERS, Plan, StandingOrders, plan_numbered

NO_TILT = 0
NumberedPace = Annotated[Pace, Numbered(dict(enumerate(PACES)))]


@dataclass(frozen=True)
class OpenTilt:
    """One in which the player can seal a plan, as one transaction loaded it."""

    id: int
    seal: Callable[[Plan], Awaitable[Card]]
    small_print: str
    settled: Plan = Plan()  # noqa: RUF009
    """The paces that the player has already ridden or picked."""


FindTilt = Callable[[Request, Transaction, int], Awaitable[OpenTilt]]
"""Takes its id. It refuses if that tilt can take no plan of this player's."""


@dataclass
class Desk:
    """One player's plans, and the tilt that they are for, during one transaction."""

    request: Request
    saves: Transaction
    orders: StandingOrders
    tilt: OpenTilt | None
    news: News

    @property
    def subject(self) -> int:
        return self.tilt.id if self.tilt else NO_TILT

    async def change_orders(self, orders: StandingOrders) -> None:
        self.orders = orders
        await standing_orders.save(self.saves, self.request.player.id, orders)


class PlanEditor:
    """Each feature has its own, whose actions' names begin with its prefix."""

    def __init__(
        self, prefix: str, find: FindTilt, way_out: Callable[[Desk], Component | None]
    ) -> None:
        self._find, self._way_out = find, way_out
        self.show_plan = action(f"{prefix}plan")(self._show_plan)
        self.add_pace = action(f"{prefix}plan-pace")(self._add_pace)
        self.seal = action(f"{prefix}seal-plan")(self._seal)
        self.seal_by_lot = action(f"{prefix}seal-by-lot")(self._seal_by_lot)
        self.show_orders = action(f"{prefix}orders")(self._show_orders)
        self.keep = action(f"{prefix}keep-plan")(self._keep)
        self.drop = action(f"{prefix}drop-plan")(self._drop)
        self.actions = (
            *(self.show_plan, self.add_pace, self.seal, self.seal_by_lot),
            *(self.show_orders, self.keep, self.drop),
        )

    async def desk(self, request: Request, saves: Transaction, subject: int) -> Desk:
        """If the tilt can no longer take a plan, the card says why, and one can still be kept."""
        tilt, news = None, News()
        try:
            if subject != NO_TILT:
                tilt = await self._find(request, saves, subject)
        except Refusal as refusal:
            news.refused(refusal)
        orders = await standing_orders.load(saves, request.player.id)
        return Desk(request, saves, orders, tilt, news)

    def plan_card(self, desk: Desk, plan: Plan) -> Card:
        subject, settled = desk.subject, desk.tilt.settled if desk.tilt else Plan()
        plan = plan.following(settled)
        paces = (
            button(
                pace.capitalize(),
                self.add_pace(subject, plan.number, pace),
                style=ButtonStyle.primary,
                disabled=plan.is_decided or pace not in plan.choices,
            )
            for pace in PACES
        )
        undone = self.show_plan(subject, plan.undone().number)
        is_kept = plan.is_decided and plan.completed() in desk.orders.plans
        keeping = button(
            "Kept" if is_kept else "Keep",
            self.keep(subject, plan.number),
            style=ButtonStyle.secondary if desk.tilt else ButtonStyle.success,
            disabled=is_kept or not plan.is_decided,
        )
        sealing = button(
            "Seal",
            self.seal(subject, plan.number),
            style=ButtonStyle.success,
            disabled=not plan.is_decided,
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
            row(
                button("Undo", undone, disabled=plan == settled),
                keeping,
                sealing if desk.tilt else None,
            ),
            small(desk.tilt.small_print) if desk.tilt else None,
            row(
                self._lot_button(desk),
                button("Standing orders", self.show_orders(subject)),
                self._way_out(desk),
            ),
        )

    def orders_card(self, desk: Desk, waiting: Plan | None = None) -> Card:
        """`waiting` is a plan that there was no room for."""
        subject, plans = desk.subject, list(enumerate(desk.orders.plans, 1))
        verb, newcomer = ("Replace", waiting.number) if waiting else ("Drop", 0)
        uses = (button(f"Use {at}", self.show_plan(subject, plan.number)) for at, plan in plans)
        drops = (button(f"{verb} {at}", self.drop(subject, p.number, newcomer)) for at, p in plans)
        editing = self.show_plan(subject, newcomer)
        return card(
            Colour.DUEL,
            *desk.news,
            lines(
                "### 📜 Standing orders",
                f"Keep up to {MOST_ORDERS} plans for the tilt. "
                "Drawn by lot, they are hard to guess.",
            ),
            lines(*(f"`{at}` {plan_text.in_a_line(plan)}" for at, plan in plans))
            or "You have none.",
            row(*uses) if desk.tilt and not waiting else None,
            row(*drops),
            row(
                button("Back to the plan", editing)
                if waiting
                else button("New plan", editing, style=ButtonStyle.primary),
                self._lot_button(desk),
                self._way_out(desk),
            ),
        )

    async def _show_plan(self, request: Request, subject: int, plan: int) -> None:
        async def step(desk: Desk) -> Card:
            return self.plan_card(desk, plan_numbered(plan))

        await self._show(request, subject, step)

    async def _add_pace(
        self, request: Request, subject: int, plan: int, pace: NumberedPace
    ) -> None:
        await self._show_plan(request, subject, plan_numbered(plan).then(pace).number)

    async def _seal(self, request: Request, subject: int, plan: int) -> None:
        async def step(desk: Desk) -> Card:
            meant = plan_numbered(plan)
            if desk.tilt and meant.fits_after(desk.tilt.settled):
                return await desk.tilt.seal(meant.following(desk.tilt.settled))
            if desk.tilt:
                desk.news.refused("A pass has left you short for that plan. Check this one.")
            return self.plan_card(desk, meant)

        await self._show(request, subject, step)

    async def _seal_by_lot(self, request: Request, subject: int) -> None:
        async def step(desk: Desk) -> Card:
            if desk.tilt and desk.orders.plans:
                drawn = desk.orders.draw(SeededDice(request.app.new_seed()))
                return await desk.tilt.seal(drawn.following(desk.tilt.settled))
            return self.orders_card(desk)

        await self._show(request, subject, step)

    async def _show_orders(self, request: Request, subject: int) -> None:
        async def step(desk: Desk) -> Card:
            return self.orders_card(desk)

        await self._show(request, subject, step)

    async def _keep(self, request: Request, subject: int, plan: int) -> None:
        await self._show(request, subject, lambda desk: self._kept(desk, plan_numbered(plan)))

    async def _drop(self, request: Request, subject: int, plan: int, waiting: int) -> None:
        """`waiting` takes its place, unless it is the empty plan."""

        async def step(desk: Desk) -> Card:
            await desk.change_orders(desk.orders.without(plan_numbered(plan)))
            if waiting:
                return await self._kept(desk, plan_numbered(waiting))
            return self.orders_card(desk)

        await self._show(request, subject, step)

    async def _kept(self, desk: Desk, plan: Plan) -> Card:
        try:
            await desk.change_orders(desk.orders.keeping(plan.completed()))
        except Refusal as refusal:
            desk.news.refused(refusal)
            return self.orders_card(desk, waiting=plan)
        return self.plan_card(desk, plan) if desk.tilt else self.orders_card(desk)

    async def _show(
        self, request: Request, subject: int, step: Callable[[Desk], Awaitable[Card]]
    ) -> None:
        async with request.app.locks[subject or request], request.app.store.transaction() as saves:
            shown = await step(await self.desk(request, saves, subject))
        await request.show(shown)

    def _lot_button(self, desk: Desk) -> Component | None:
        if desk.tilt and desk.orders.plans:
            return button("Seal by lot", self.seal_by_lot(desk.subject), emoji="🎲")
        return None
