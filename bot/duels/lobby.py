"""Private cards for finding a fight by tapping: a mode, and a friend or a practice knight."""

from discord import ButtonStyle

from bot.duels.billing import BILLINGS, MODES
from bot.exploring import buttons
from bot.exploring.notices import above
from bot.exploring.visit import Visit
from bot.ui.acts import Act
from bot.ui.cards import Card, Colour, Part, card, lines, row, rule
from bot.ui.controls import button, menu, option, user_menu
from bot.ui.markup import bold, escape, small
from game.duels.roster import roster


async def rivals(visit: Visit, mode: int = 0) -> Card:
    billing = BILLINGS[MODES[mode]]
    return card(
        Colour.DUEL,
        *above(visit.notices),
        lines("### Whom will you challenge?", f"{billing.icon} {billing.pitch}"),
        _modes(mode, Act.RIVALS),
        row(user_menu("Challenge a friend…", Act.CHALLENGE, mode)),
        row(
            button("Anybody", Act.CHALLENGE_ANYBODY, mode, style=ButtonStyle.primary),
            button("A practice knight", Act.KNIGHTS, 0, mode),
        ),
        rule(),
        row(button("Ladder", Act.LADDER, 0), button("Replays", Act.REPLAYS), buttons.back()),
    )


async def knights(visit: Visit, even: int, mode: int) -> Card:
    options = (option(n, knight.name, knight.hint) for n, knight in enumerate(roster(), 1))
    return card(
        Colour.DUEL,
        *above(visit.notices),
        lines("### Practice", "Each of these knights has habits. Learn them, and win."),
        lines(*(lines(bold(knight.name), small(escape(knight.fame))) for knight in roster())),
        _modes(mode, Act.KNIGHTS, even),
        row(menu("Fight a knight…", options, Act.PRACTISE, even, mode)),
        row(buttons.back()),
    )


def _modes(chosen: int, act: Act, *numbers: int) -> Part:
    options = [
        option(number, f"{billing.icon} {billing.title}", billing.pitch, chosen=number == chosen)
        for number, billing in enumerate(BILLINGS.values())
    ]
    return row(menu("Which kind of duel?", options, act, *numbers))
