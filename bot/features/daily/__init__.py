"""The daily puzzle in Discord: one private card, with a save of its own."""

from bot.core.damage import OwnRecord
from bot.core.feature import Feature, actions_in
from bot.features.daily import actions, commands, jobs, news
from bot.features.daily.cards.reading import HELP
from bot.features.daily.store import runs

FEATURE = Feature(
    commands=(commands.command,),
    actions=actions_in(actions),
    jobs=(jobs.end_rests,),
    listeners=(jobs.keep_the_day,),
    reporters=(news.puzzles,),
    waiting=news.waiting,
    boards=(news.BOARD,),
    titles=(news.AT_PAR, news.SUNDAY_AT_PAR),
    help=HELP,
    personal_data=runs.PERSONAL_DATA,
    own_records=(OwnRecord(3, runs.RUNS, "run of this puzzle", actions.open_today),),
    profile=news.profile_lines,
)
