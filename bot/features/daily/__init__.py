"""The daily puzzle in Discord: one private card, with a save of its own."""

from bot.core.damage import OwnRecord
from bot.core.feature import Feature, Help, actions_in
from bot.features.daily import (
    archive,
    command,
    days,
    personal,
    playing,
    reading,
    reports,
    runs,
    sharing,
    standings,
    titles,
)
from bot.ui.controls import button

HELP = """\
One small dungeon a day, the same for everybody. Bring one treasure to one room in as few moves \
as you can.
-# Your first run is ranked if you finish before its board closes, next day at the server's hour.
-# Any other run is unranked, and still earns a ⭐ at par.
-# The week counts your best five days. The streak is the whole server's: one finisher keeps it.
-# It never touches your adventure."""

FEATURE = Feature(
    commands=(command.command,),
    actions=actions_in(archive, playing, reading, sharing, standings),
    jobs=(personal.end_rests,),
    listeners=(titles.award, days.keep_the_day),
    reporters=(reports.puzzles,),
    waiting=reports.waiting,
    boards=(reports.BOARD,),
    titles=(titles.AT_PAR, titles.SUNDAY_AT_PAR),
    help=Help(
        5,
        "🧩 The daily puzzle",
        "Five minutes, and the argument afterwards",
        lambda _: HELP,
        (button("Puzzle", playing.open_today()),),
    ),
    personal_data=personal.PERSONAL_DATA,
    own_records=(OwnRecord(3, runs.RUNS, "run of this puzzle", playing.open_today),),
    profile=standings.profile_lines,
)
