"""The weekly hunt in Discord: one public message, and private sorties."""

from bot.core.feature import Feature, actions_in
from bot.features.hunts import actions, commands, jobs, news, store
from bot.features.hunts.cards.party import HELP

FEATURE = Feature(
    commands=(commands.command,),
    actions=actions_in(actions),
    jobs=(jobs.server_days, jobs.own_days),
    live_messages=(jobs.hunt_message,),
    notices=(news.called, news.opening_left, news.opening_used, news.ended),
    listeners=(jobs.make_the_deadline,),
    titles=(news.VICTOR, news.GIVER, news.COMBINER, news.COLLECTOR),
    reporters=(news.report,),
    honours=news.honours,
    help=HELP,
    personal_data=store.PERSONAL_DATA,
    state_tables=(store.HUNTS,),
    waiting=news.waiting,
    profile=news.profile_lines,
)
