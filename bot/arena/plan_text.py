"""A plan for the tilt, as markup."""

from bot.ui.cards import lines
from bot.ui.markup import small
from game.fights.tilt.plans import Plan


def in_a_line(plan: Plan) -> str:
    return ", ".join(plan.paces).capitalize()


def sealed(plan: Plan) -> str:
    return lines("🔏 **Your plan is sealed.**", small(in_a_line(plan)))
