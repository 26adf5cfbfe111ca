"""Private cards for finding a fight by tapping: a mode, and a friend or a practice knight."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from discord import ButtonStyle

from bot.core.actions import action
from bot.core.request import Opens, Request
from bot.core.signatures import Numbered
from bot.core.visits import Visit, back, panel_action
from bot.features.duels import challenges
from bot.features.duels.challenges import Terms
from bot.features.duels.replays import own_replays
from bot.features.duels.standings import leaderboard
from bot.ui.cards import Card, Colour, Part, card, lines, row, rule
from bot.ui.controls import Option, Press, button, menu, user_menu
from bot.ui.markup import bold, escape, small
from game.duels.model import Mode
from game.duels.modes import MODES
from game.duels.roster import roster, roster_menu

NumberedMode = Annotated[Mode, Numbered({rules.number: mode for mode, rules in MODES.items()})]


@panel_action("rivals")
async def rivals(visit: Visit, mode: NumberedMode = Mode.COMBAT) -> Card:
    return card(
        Colour.DUEL,
        *visit.news,
        lines("### Whom will you challenge?", f"{mode.rules.icon} {mode.rules.pitch}"),
        _modes(mode, rivals),
        row(user_menu("Challenge a friend…", challenge_friend(mode))),
        row(
            button("Anybody", challenge_anybody(mode), style=ButtonStyle.primary),
            button("A practice knight", knights(False, mode)),
        ),
        rule(),
        row(button("Ladder", leaderboard(0)), button("Replays", own_replays()), back()),
    )


@panel_action("knights")
async def knights(visit: Visit, even: bool, mode: NumberedMode) -> Card:
    options = (
        Option(knight.name, practise(even, mode, number), knight.hint)
        for number, knight in enumerate(roster(), 1)
    )
    return card(
        Colour.DUEL,
        *visit.news,
        lines("### Practice", "Each of these knights has habits. Learn them, and win."),
        lines(*(lines(bold(knight.name), small(escape(knight.fame))) for knight in roster())),
        _modes(mode, partial(knights, even)),
        row(menu("Fight a knight…", options)),
        row(back()),
    )


@action("challenge", Opens.PUBLIC)
async def challenge_friend(request: Request, mode: NumberedMode) -> None:
    await challenges.challenge_person(request, next(iter(request.chosen_people), None), Terms(mode))


@action("challenge-anybody", Opens.PUBLIC)
async def challenge_anybody(request: Request, mode: NumberedMode) -> None:
    await challenges.challenge_person(request, None, Terms(mode))


@action("practise", Opens.PRIVATE)
async def practise(request: Request, even: bool, mode: NumberedMode, knight: int) -> None:
    await challenges.practise(request, roster()[roster_menu().index(knight)], Terms(mode, even))


def _modes(chosen: Mode, choose: Callable[[Mode], Press]) -> Part:
    options = (
        Option(f"{rules.icon} {rules.title}", choose(mode), rules.pitch, mode is chosen)
        for mode, rules in MODES.items()
    )
    return row(menu("Which kind of duel?", options))
