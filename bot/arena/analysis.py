"""A tilt's analysis: the chart, or the same in words, and then the verdict."""

from bot.arena.story_text import SIDES
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Part, card, lines
from bot.ui.markup import bold, escape, small
from game.fights.tilt.analysis import verdict
from game.fights.tilt.rules import Tilt
from game.fights.tilt.views import AnalysisView, analysis_view

KEY = (
    "Chances are points out of 100, if both ride perfectly from there. "
    "? marks a mistake, and ?? the costliest. Luck is the coin, and how two paces happened to meet."
)


def analysis_card(tilt: Tilt, *controls: Part, conceded_by: int | None = None) -> Card:
    view = analysis_view(tilt, conceded_by)
    knights = (f"{SIDES[side]} {bold(each.name)}" for side, each in enumerate(tilt.knights))
    return card(
        Colour.QUIET,
        lines("## 📈 Analysis", " · ".join(knights)),
        drawings.tilt_chart(view, lambda: _in_words(view)),
        lines(*map(escape, verdict(tilt, conceded_by))),
        small(KEY),
        *controls,
    )


def _in_words(view: AnalysisView) -> str:
    return lines(
        f"**Start** · {_chances(view.chances[0])}",
        *(
            f"**Pass {number}** · {_pick(view, number, 0)} v {_pick(view, number, 1)}"
            f"{' 🪙' * ridden.by_coin} · {_chances(view.chances[number])}"
            for number, ridden in enumerate(view.passes, 1)
        ),
        None if view.conceded_by is None else f"**Conceded** · {_chances(view.chances[-1])}",
    )


def _pick(view: AnalysisView, number: int, side: int) -> str:
    worst = view.costliest
    marks = (number, side) in view.mistakes
    is_worst = worst is not None and (worst.number, worst.side) == (number, side)
    return view.passes[number - 1].paces[side] + "?" * (marks + is_worst)


def _chances(first: int) -> str:
    return "even" if first == 50 else f"{SIDES[first < 50]} {max(first, 100 - first)}%"
