"""Duels in a channel: one public message, from the challenge to the result."""

from bot.core.feature import Feature, Help
from bot.core.people import User
from bot.core.visits import Visit
from bot.features.duels import (
    season_cards,
    standings,
)
from bot.features.duels.actions import (
    lobby,
    open_duels,
    practice,
)
from bot.ui.cards import lines
from bot.ui.controls import button
from game.duels.modes import CHOOSABLE
from game.exploring.gear import DUEL_BONUS_CAP

HELP = "\n".join(
    [
        *(f"{m.rules.icon} **{m.rules.title}** · {m.rules.pitch}" for m in CHOOSABLE),
        "🌙 **No need to be online together.** A challenge waits two days, each pick may take a "
        "day, and silence concedes. You are pinged once, when your move has waited ten minutes. "
        "`/duels` lists them all, and turns pings off.",
        f"-# Your best weapon and armour count for at most +{DUEL_BONUS_CAP} each, and no duel "
        "can cost you a treasure. A server may keep duels to some channels.",
    ]
)


async def _on_profile(visit: Visit, person: User) -> str:
    return lines(
        await standings.duel_record(visit, person), await practice.on_profile(visit, person)
    )


FEATURE = Feature(
    order=30,
    waiting=open_duels.waiting,
    honours=season_cards.honours,
    help=Help(
        2,
        "⚔️ Duels",
        "Challenge a friend, or a knight from history",
        lambda _: HELP,
        (button("Duel", lobby.rivals()),),
    ),
    profile=_on_profile,
)
