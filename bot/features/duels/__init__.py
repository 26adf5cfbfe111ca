"""Duels in a channel: one public message, from the challenge to the result."""

from bot.core.feature import Feature, Help, actions_in
from bot.core.people import User
from bot.core.visits import Visit
from bot.features.duels import (
    commands,
    jobs,
    message,
    news,
    notices,
    pings,
    planning,
    season_cards,
    seasons,
    seats,
    standings,
)
from bot.features.duels.actions import (
    answers,
    challenges,
    lobby,
    logs,
    moves,
    open_duels,
    picks,
    practice,
    replays,
)
from bot.features.duels.store import matches, personal, stored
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
    commands=commands.COMMANDS,
    actions=actions_in(
        *(answers, challenges, lobby, logs, moves, open_duels, picks, practice, replays),
        *(pings, planning, season_cards, seats, standings),
    ),
    jobs=(
        stored.meet_deadline,
        personal.end_rests,
        jobs.score_match,
        pings.tend,
        seasons.end_the_month,
    ),
    live_messages=(message.duel_message, seats.duel_seat, replays.playback),
    notices=(notices.awaits, notices.ended, practice.offered),
    listeners=(
        jobs.follow_up,
        practice.offer_the_sequel,
        answers.withdraw_the_barred,
        news.note_duel,
        seasons.end_before_the_news,
        news.note_leader,
    ),
    titles=(*matches.TITLES.values(), *seasons.TITLES.values()),
    reporters=(news.results, news.leaders, seasons.season_ends),
    boards=(standings.BOARD,),
    waiting=open_duels.waiting,
    honours=season_cards.honours,
    settings=(season_cards.SETTING,),
    help=Help(
        2,
        "⚔️ Duels",
        "Challenge a friend, or a knight from history",
        lambda _: HELP,
        (button("Duel", lobby.rivals()),),
    ),
    personal_data=personal.PERSONAL_DATA,
    state_tables=(stored.DUELS,),
    profile=_on_profile,
)
