"""Duels in a channel: one public message, from the challenge to the result."""

from bot.core.feature import Feature, Help, actions_in
from bot.core.people import Person
from bot.core.visits import Visit
from bot.features.duels import (
    analysis,
    commands,
    conceding,
    lobby,
    logs,
    matches,
    message,
    offers,
    personal,
    planning,
    practice,
    rematches,
    replays,
    standings,
    stored,
)
from bot.ui.cards import lines
from bot.ui.controls import button
from game.duels.modes import MODES
from game.exploring.gear import DUEL_BONUS_CAP

HELP = "\n".join(
    [
        *(f"{mode.icon} **{mode.title}** · {mode.pitch}" for mode in MODES.values()),
        f"-# Your best weapon and armour count for at most +{DUEL_BONUS_CAP} each, and no duel "
        "can cost you a treasure. A server may keep duels to some channels.",
    ]
)


async def _on_profile(visit: Visit, person: Person) -> str:
    return lines(
        await standings.duel_record(visit, person), await practice.on_profile(visit, person)
    )


FEATURE = Feature(
    commands=commands.COMMANDS,
    actions=actions_in(
        analysis, conceding, lobby, logs, message, planning, practice, rematches, replays, standings
    ),
    jobs=(stored.meet_deadline, personal.end_rests),
    live_messages=(message.duel_message, replays.playback),
    notices=(offers.offered,),
    listeners=(offers.offer_the_sequel,),
    titles=tuple(matches.TITLES.values()),
    help=Help(
        2,
        "⚔️ Duels",
        "Challenge a friend, or a knight from history",
        lambda _: HELP,
        (button("Duel", lobby.rivals(), emoji="⚔️"),),
    ),
    personal_data=personal.PERSONAL_DATA,
    state_tables=(stored.DUELS,),
    profile=_on_profile,
)
