"""A fight's story as markup: the fighters, the rounds, the bars and the ending."""

import math
from collections.abc import Sequence

from bot.ui.cards import lines
from bot.ui.markup import bold, escape, small, width
from game.fights.story import Fighter, Line, Moment, Round, Story

SIDES = ("🟦", "🟥")
BAR_CELLS = 10
MOST_ROUND_TEXT = 800
"""About a phone's screen, so that the newest round and the bars are seen together."""

_ICONS = {
    Moment.STANCES: "🎭",
    Moment.HIT: "💥",
    Moment.MISS: "💨",
    Moment.UNHORSED: "💥",
    Moment.COLLAPSED: "💤",
}


def fighters(pair: Sequence[Fighter]) -> str:
    return lines(
        *(
            lines(
                f"{SIDES[side]} {bold(fighter.name)} · {escape(fighter.weapon)}",
                small(escape(fighter.figures)),
            )
            for side, fighter in enumerate(pair)
        )
    )


def whole_round(told: Round) -> str:
    return lines(f"**Round {told.number}**", *map(_line, told.lines))


def logged_round(story: Story, told: Round) -> str:
    first, second = told.reserves
    left = small(f"{SIDES[0]} {first} · {SIDES[1]} {second} {story.reserve_name}")
    return lines(whole_round(told), left)


def latest_rounds(story: Story, shown: int) -> str:
    """The newest of the first `shown` rounds that fit, under one line that sums up the rest."""
    kept: list[str] = []
    for told in reversed(story.rounds[:shown]):
        text = _past_round(told) if kept else whole_round(told)
        if kept and width(lines(text, *kept)) > MOST_ROUND_TEXT:
            break
        kept.insert(0, text)
    merged = shown - len(kept)
    return lines(_summary(story, merged) if merged else small(escape(story.opening)), *kept)


def bars(story: Story, shown: int) -> str:
    rows = []
    for side, left in enumerate(story.reserves_after(shown)):
        fighter = story.fighters[side]
        filled = math.ceil(BAR_CELLS * left / fighter.reserve)
        crown = " 👑" if shown == len(story.rounds) and story.winner == side else ""
        rows += [
            f"{bold(fighter.name)}{crown} · {left}/{fighter.reserve} {story.reserve_name}",
            SIDES[side] * filled + "⬛" * (BAR_CELLS - filled),
        ]
    return lines(*rows)


def ending(story: Story) -> str:
    return f"### {'🤝' if story.winner is None else '🏆'} {escape(story.ending)}"


def _line(line: Line) -> str:
    damage = "" if line.damage is None else f" **{line.damage} damage** ·"
    return f"{_ICONS[line.moment]}{damage} {escape(line.text)}"


def _past_round(told: Round) -> str:
    return lines(*map(small, whole_round(told).split("\n")))


def _summary(story: Story, rounds: int) -> str:
    span = "Round 1" if rounds == 1 else f"Rounds 1–{rounds}"
    first, second = (
        f"{escape(fighter.name)} lost {fighter.reserve - left}"
        for fighter, left in zip(story.fighters, story.reserves_after(rounds), strict=True)
    )
    return small(f"**{span}** · {first} and {second} {story.reserve_name}.")
