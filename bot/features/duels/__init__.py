"""Duels in a channel: one public message, from the challenge to the result."""

from bot.core.feature import Feature, Help, actions_in
from bot.core.people import Person
from bot.core.visits import Visit
from bot.features.duels import (
    absence,
    analysis,
    answers,
    commands,
    conceding,
    lobby,
    logs,
    matches,
    message,
    moves,
    notices,
    offers,
    open_duels,
    personal,
    picks,
    pings,
    planning,
    practice,
    rematches,
    replays,
    reports,
    season_cards,
    seasons,
    seats,
    standings,
    stored,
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


async def _on_profile(visit: Visit, person: Person) -> str:
    return lines(
        await standings.duel_record(visit, person), await practice.on_profile(visit, person)
    )


FEATURE = Feature(
    commands=commands.COMMANDS,
    actions=actions_in(
        *(answers, conceding, moves, open_duels, picks, pings, season_cards, seats),
        *(analysis, lobby, logs, planning, practice, rematches, replays, standings),
    ),
    jobs=(
        stored.meet_deadline,
        personal.end_rests,
        absence.score_match,
        pings.tend,
        seasons.end_the_month,
    ),
    live_messages=(message.duel_message, seats.duel_seat, replays.playback),
    notices=(notices.awaits, notices.ended, offers.offered),
    listeners=(
        absence.follow_up,
        offers.offer_the_sequel,
        answers.withdraw_the_barred,
        reports.note_duel,
        seasons.end_before_the_news,
        reports.note_leader,
    ),
    titles=(*matches.TITLES.values(), *seasons.TITLES.values()),
    reporters=(reports.results, reports.leaders, seasons.season_ends),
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
