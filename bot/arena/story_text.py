"""A fight's story as markup: the fighters, the rounds, the bars and the ending."""

import math
from collections.abc import Sequence

from bot.ui.cards import lines
from bot.ui.heights import LINE, height
from bot.ui.markup import bold, escape, small
from game.fights.story_parts import Fighter, Line, Moment, Round, Story
from game.language.speech import say, say_count

SIDES = ("🟦", "🔴")
"""They differ in shape too, as the badges in the pictures do."""
BAR_CELLS = 10
MOST_ROUNDS_SHOWN = 2
ROOM_FOR_ROUNDS = 8 * LINE
"""With the picture and the bars, that fills a phone's screen."""

_ICONS = {
    Moment.STANCES: "🎭",
    Moment.HIT: "💥",
    Moment.MISS: "💨",
    Moment.UNHORSED: "💥",
    Moment.COLLAPSED: "💤",
}


def fighters(pair: Sequence[Fighter], *, with_figures: bool = True) -> str:
    return lines(
        *(
            lines(
                f"{SIDES[side]} {_billing(fighter)} · {escape(fighter.weapon)}",
                small(escape(fighter.figures)) if with_figures else None,
            )
            for side, fighter in enumerate(pair)
        )
    )


def logged_round(story: Story, told: Round) -> str:
    first, second = told.reserves
    left = small(f"{SIDES[0]} {first} · {SIDES[1]} {story.reserve.amount(second)}")
    return lines(_round(story, told, in_full=True), left)


def latest_rounds(story: Story, shown: int) -> str:
    """The newest of the first `shown` rounds, under the one before it if there is room."""
    *earlier, newest = (
        _round(story, told, in_full=told.number == 1)
        for told in story.rounds[:shown][-MOST_ROUNDS_SHOWN:]
    )
    both = lines(*(small(line) for text in earlier for line in text.split("\n")), newest)
    return both if height(both) <= ROOM_FOR_ROUNDS else newest


def latest_round(story: Story, shown: int) -> str | None:
    """In full if it is the first, or if its short form would not say who picked what."""
    if not shown:
        return None
    return _round(story, story.rounds[shown - 1], in_full=shown == 1 or bool(story.standings))


def recap(story: Story, shown: int) -> str | None:
    """The last picks and the last round, in little room."""
    if not shown:
        return None
    told = story.rounds[shown - 1]
    so_far = (line for each in story.rounds[:shown] for line in each.lines)
    picks = [line for line in so_far if line.moment is Moment.STANCES][-1:]
    heading = f"**{story.heading(told.number)}**"
    blows = (small(_line(line, False)) for line in told.lines if line not in picks)
    return lines(small(" · ".join([heading, *(escape(p.short or p.text) for p in picks)])), *blows)


def reserves_in_a_line(story: Story, shown: int) -> str:
    first, second = story.reserves_after(shown)
    return f"{story.reserve.label}: {SIDES[0]} **{first}** · {SIDES[1]} **{second}**"


def reserves(story: Story, shown: int) -> str:
    return lines(
        *(
            f"{SIDES[side]} {story.reserve.amount(left)} · {_billing(story.fighters[side])}"
            for side, left in enumerate(story.reserves_after(shown))
        )
    )


def standing(story: Story, shown: int) -> str | None:
    return bold(story.standings[shown]) if story.standings else None


def bars(story: Story, shown: int) -> str:
    rows, is_over = [], shown == len(story.rounds)
    for side, left in enumerate(story.reserves_after(shown)):
        fighter = story.fighters[side]
        filled = math.ceil(BAR_CELLS * left / fighter.reserve)
        crown = " 👑" if is_over and story.winner == side else ""
        state = f"{left}/{story.reserve.amount(fighter.reserve)}"
        weapon = f" · {escape(fighter.weapon)}" * is_over
        rows += [
            small(f"{_billing(fighter)}{crown} · {state}{weapon}"),
            SIDES[side] * filled + "⬛" * (BAR_CELLS - filled),
        ]
    return lines(*rows)


def ending(story: Story, reader: int | None = None) -> str:
    """`reader` is the side of the only player, in a fight that has only one."""
    icon = "🤝" if story.winner is None else "🏆" if reader in (None, story.winner) else "💀"
    played = [
        # Translators: says whose character a fighter is.
        say("{character} is {player}.", character=each.name, player=each.player)
        for each in story.fighters
        if each.player
    ]
    return lines(
        f"### {icon} {escape(story.ending)}", small(escape(" ".join(played))) if played else None
    )


def _billing(fighter: Fighter) -> str:
    return bold(fighter.name) + (f" ({escape(fighter.player)})" if fighter.player else "")


def _round(story: Story, told: Round, *, in_full: bool) -> str:
    return lines(
        f"**{story.heading(told.number)}**", *(_line(line, in_full) for line in told.lines)
    )


def _line(line: Line, in_full: bool) -> str:
    damage = ""
    if line.damage is not None:
        damage = f" **{say_count('{count} damage', '{count} damage', line.damage)}** ·"
    text = line.text if in_full else line.short or line.text
    return f"{_ICONS[line.moment]}{damage} {escape(text)}"
