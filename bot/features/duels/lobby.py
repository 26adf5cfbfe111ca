"""Private cards for finding a fight by tapping: a mode, and a friend or a practice knight."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from discord import ButtonStyle

from bot.core.actions import action
from bot.core.people import Person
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
from game.errors import Refusal

NumberedMode = Annotated[Mode, Numbered({rules.number: mode for mode, rules in MODES.items()})]


@panel_action("rivals")
async def rivals(visit: Visit, mode: NumberedMode = Mode.COMBAT) -> Card:
    return await choose_rival.step(visit, 0, mode)


@panel_action("rival")
async def choose_rival(visit: Visit, friend: int, mode: NumberedMode) -> Card:
    """A menu only chooses, and a button posts: Discord sends nothing for the same choice twice."""
    for chosen in visit.request.chosen_people:
        try:
            challenges.require_human(chosen)
            friend = chosen.id
        except Refusal as refusal:
            visit.news.refused(str(refusal))
    challenge = button("Challenge", challenge_chosen(mode, friend), style=ButtonStyle.primary)
    return card(
        Colour.DUEL,
        *visit.news,
        lines("### Whom will you challenge?", f"{mode.rules.icon} {mode.rules.pitch}"),
        _modes(mode, partial(choose_rival, friend)),
        row(user_menu("Choose a friend…", choose_rival(0, mode))),
        f"Your rival: <@{friend}>" if friend else None,
        row(
            challenge if friend else None,
            button(
                "Anybody",
                challenge_anybody(mode),
                style=ButtonStyle.secondary if friend else ButtonStyle.primary,
            ),
            button("A practice knight", knights(False, mode)),
        ),
        rule(),
        row(button("Ladder", leaderboard(0)), button("Replays", own_replays()), back()),
    )


@panel_action("knights")
async def knights(visit: Visit, even: bool, mode: NumberedMode, knight: int = 0) -> Card:
    options = (
        Option(each.name, knights(even, mode, number), each.hint, number == knight)
        for number, each in enumerate(roster(), 1)
    )
    chosen = roster()[roster_menu().index(knight)] if knight else None
    fight = button("Fight!", practise(even, mode, knight), emoji="⚔️", style=ButtonStyle.primary)
    return card(
        Colour.DUEL,
        *visit.news,
        lines("### Practice", "Each of these knights has habits. Learn them, and win."),
        lines(*(lines(bold(each.name), small(escape(each.fame))) for each in roster())),
        _modes(mode, partial(choose_practice_mode, even, knight)),
        row(menu("Choose a knight…", options)),
        small(escape(chosen.hint)) if chosen else None,
        row(fight if chosen else None, back()),
    )


@panel_action("practice-mode")
async def choose_practice_mode(visit: Visit, even: bool, knight: int, mode: NumberedMode) -> Card:
    return await knights.step(visit, even, mode, knight)


@action("challenge", Opens.PUBLIC)
async def challenge_friend(request: Request, mode: NumberedMode) -> None:
    """For the menu of friends on older lobbies."""
    await challenges.challenge(request, next(iter(request.chosen_people), None), Terms(mode))


@action("challenge-chosen", Opens.PUBLIC)
async def challenge_chosen(request: Request, mode: NumberedMode, friend: int) -> None:
    rival = await challenges.afresh(request, Person(friend, "Your rival"))
    await challenges.challenge(request, rival, Terms(mode))


@action("challenge-anybody", Opens.PUBLIC)
async def challenge_anybody(request: Request, mode: NumberedMode) -> None:
    await challenges.challenge(request, None, Terms(mode))


@action("practise", Opens.PRIVATE)
async def practise(request: Request, even: bool, mode: NumberedMode, knight: int) -> None:
    await challenges.practise(request, roster()[roster_menu().index(knight)], Terms(mode, even))


def _modes(chosen: Mode, choose: Callable[[Mode], Press]) -> Part:
    options = (
        Option(f"{rules.icon} {rules.title}", choose(mode), rules.pitch, mode is chosen)
        for mode, rules in MODES.items()
    )
    return row(menu("Which kind of duel?", options))
