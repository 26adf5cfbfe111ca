"""Duels in a channel: one public message, from the challenge to the result."""

from bot.core.feature import Feature, Help, actions_in
from bot.features.duels import (
    analysis,
    commands,
    conceding,
    lobby,
    logs,
    message,
    personal,
    rematches,
    replays,
    standings,
    stored,
)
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

FEATURE = Feature(
    commands=commands.COMMANDS,
    actions=actions_in(analysis, conceding, lobby, logs, message, rematches, replays, standings),
    jobs=(stored.meet_deadline, personal.end_rests),
    live_messages=(message.duel_message, replays.playback),
    help=Help(
        2,
        "⚔️ Duels",
        "Challenge a friend, or a knight from history",
        lambda _: HELP,
        (button("Duel", lobby.rivals(), emoji="⚔️"),),
    ),
    personal_data=personal.PERSONAL_DATA,
    state_tables=(stored.DUELS,),
    profile=standings.duel_record,
)
