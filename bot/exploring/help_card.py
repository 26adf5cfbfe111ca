"""How to play, and the way to everything that is not on the room panel."""

from collections.abc import Sequence

from bot.exploring import buttons
from bot.exploring.notices import Notice, above
from bot.ui.acts import Act
from bot.ui.cards import Card, Colour, card, row, rule
from bot.ui.controls import button
from bot.ui.markup import escape
from game.exploring import telling
from game.exploring.gear import DUEL_BONUS_CAP
from game.world.model import World

HELP = f"""\
Your backpack is always full, so to take something you leave something. Carrying a thing is \
using it. Stuck? Talk to people.
-# **Explore** `/look` `/go` `/map` `/travel` `/swap` `/inventory` `/examine` `/talk` `/fight`
-# **Challenge** `/duel` `/joust` `/practice` `/leaderboard` `/replay`. \
In a duel your best weapon and armour count for at most \
+{DUEL_BONUS_CAP} each.
-# **Build** `/create` `/review` `/settings`
-# **You** `/profile` `/character` `/restart` `/privacy` `/help` `/quit`"""


def help_card(world: World, notices: Sequence[Notice]) -> Card:
    return card(
        Colour.LAMP,
        *above(notices),
        f"## How to play\n🏁 {escape(telling.goal(world))}",
        HELP,
        rule(),
        row(button("Duel", Act.RIVALS, emoji="⚔️"), button("Create", Act.WORKSHOP, 0, emoji="🔨")),
        row(
            button("Profile", Act.PROFILE),
            button("Character", Act.CHARACTER),
            button("Restart", Act.ASK_RESTART),
        ),
        row(buttons.onward("Look around")),
    )


def goodbye_card(notices: Sequence[Notice]) -> Card:
    return card(
        Colour.QUIET, *above(notices), f"🕯️ {telling.GOODBYE}", row(buttons.onward("Play on"))
    )
