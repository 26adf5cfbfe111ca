"""Private cards for finding a fight by tapping: a mode, and whom to challenge."""

from functools import partial

from discord import ButtonStyle

from bot.arena.modes import NumberedMode, mode_menu
from bot.core.actions import action
from bot.core.boards import show_board
from bot.core.naming import name_of
from bot.core.people import User
from bot.core.request import Opens, Request
from bot.core.visits import Visit, back, panel_action
from bot.features.duels.actions import challenges
from bot.features.duels.actions.challenges import Terms
from bot.features.duels.actions.open_duels import listing_button
from bot.features.duels.actions.practice import knights
from bot.features.duels.actions.replays import own_replays
from bot.features.duels.standings import BOARD
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.controls import button, user_menu
from bot.ui.markup import bold, mention, small
from game.duels.modes import CHOOSABLE, Mode, or_successor
from game.errors import Refusal


@panel_action("rivals")
async def rivals(visit: Visit, mode: NumberedMode = Mode.COMBAT) -> Card:
    return await choose_rival.step(visit, 0, mode)


@panel_action("rival")
async def choose_rival(visit: Visit, friend: int, mode: NumberedMode) -> Card:
    """A menu only chooses, and a button posts: Discord sends nothing for the same choice twice."""
    mode = or_successor(mode)
    for chosen in visit.request.chosen_people:
        try:
            challenges.require_human(chosen)
            friend = chosen.id
        except Refusal as refusal:
            visit.status.refused(str(refusal))
    name = await name_of(visit.request, visit.transaction, friend)
    challenge = button("Challenge", challenge_chosen(mode, friend), style=ButtonStyle.primary)
    return card(
        Colour.DUEL,
        *visit.status,
        lines(
            "### Whom will you challenge?", *(_purpose(each, each is mode) for each in CHOOSABLE)
        ),
        mode_menu(mode, partial(choose_rival, friend)),
        row(user_menu("Choose a friend…", choose_rival(0, mode))),
        f"Your rival: {mention(friend, name)}" if friend else None,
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
        row(
            listing_button(),
            button("Ladder", show_board(BOARD.number)),
            button("Replays", own_replays()),
            back(),
        ),
    )


@action("challenge-chosen", Opens.PUBLIC)
async def challenge_chosen(request: Request, mode: NumberedMode, friend: int) -> None:
    rival = await challenges.afresh(request.app, request.guild_id, User(friend, "Your rival"))
    await challenges.challenge(request, rival, Terms(mode))


@action("challenge-anybody", Opens.PUBLIC)
async def challenge_anybody(request: Request, mode: NumberedMode) -> None:
    await challenges.challenge(request, None, Terms(mode))


def _purpose(mode: Mode, is_chosen: bool) -> str:
    line = f"{mode.rules.icon} {bold(mode.rules.title)} · {mode.rules.pitch}"
    return line if is_chosen else small(line)
