"""The daily puzzle's controls. Most begin with a day, and those of a run add its stamp."""

from discord import ButtonStyle

from bot.ui.cards import Component
from bot.ui.controls import Control, Press, button
from game.daily.boards import Span
from game.daily.calendar import FIRST_DAY
from game.daily.dungeon import Direction
from game.language.speech import say

_EVE = FIRST_DAY.toordinal() - 1

today = Control[[]]("daily")
join = Control[[]]("daily-join")
join_from = Control[[int]](join.name)
puzzle = Control[[int]]("daily-open")
latest_run = Control[[int]]("daily-show")
first_run = Control[[int]]("daily-result")

go = Control[[int, int, Direction]]("daily-go")
swap = Control[[int, int, int, int]]("daily-swap")
hint = Control[[int, int]]("daily-hint")
ask_give_up = Control[[int, int]]("daily-ask-give-up")
give_up = Control[[int, int]]("daily-give-up")
play_again = Control[[int, int]]("daily-again")

rules = Control[[int]]("daily-rules")
rules_page = Control[[int, int]](rules.name)
solution = Control[[int, bool]]("daily-solution")
solution_page = Control[[int, bool, int]](solution.name)
step = Control[[int, int, bool]]("daily-step")
share = Control[[int]]("daily-share")
board = Control[[int]]("daily-board")
board_of = Control[[int, Span, int]](board.name)
archive = Control[[int]]("daily-archive")
archive_page = Control[[int, int]](archive.name)


def day_of(number: int) -> int:
    """The date's ordinal. A puzzle's own number may be negative, which no control can hold."""
    return _EVE + number


def number_of(day: int) -> int:
    return day - _EVE


def back_to(number: int, *, first: bool = False) -> Component:
    return button(say("Back"), (first_run if first else latest_run)(day_of(number)))


def to_today(press: Press, label: str = "") -> Component:
    return button(label or say("Today's puzzle"), press, emoji="🧩", style=ButtonStyle.primary)
