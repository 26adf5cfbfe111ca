"""A plan for the tilt, as markup."""

from bot.ui.cards import lines
from bot.ui.markup import small
from game.fights.tilt import PASSES
from game.tilt.plans import Plan


def in_a_line(plan: Plan) -> str:
    return ", ".join(plan.paces).capitalize()


def worksheet(plan: Plan, settled: int = 0) -> str:
    """Always a line for each pass, so that the buttons below stay under the thumb.

    The first `settled` passes can no longer be changed.
    """
    paces = (plan.completed() if plan.is_decided else plan).paces
    rows = [
        f"{pace.capitalize()} {'⬛' * pace.cost} 🔒"
        if at < settled
        else f"**{pace.capitalize()}** {'🟨' * pace.cost}"
        for at, pace in enumerate(paces)
    ]
    rows += ["👈", *"·" * PASSES]
    return lines(*(f"`{number}` {row}" for number, row in enumerate(rows[:PASSES], 1)))


def sealed(plan: Plan) -> str:
    return lines("🔏 **Your plan is sealed.**", small(in_a_line(plan)))
