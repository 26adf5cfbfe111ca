"""Tournaments in a server: a league over a week, and a knock-out at the group's own pace."""

from bot.core.feature import Feature, Help, actions_in
from bot.features.tournaments import commands, jobs, news, personal, store
from bot.features.tournaments.actions import (
    entering,
    planning,
    predicting,
    settings,
    studying,
    watching,
)
from bot.features.tournaments.cards import public, rules

FEATURE = Feature(
    commands=(commands.command,),
    actions=(
        *actions_in(entering, planning, predicting, settings, studying, watching),
        *planning.EDITOR.actions,
    ),
    jobs=(jobs.meet_deadlines,),
    live_messages=(public.tournament_message, watching.playback, news.round_post),
    notices=(news.your_turn, settings.stopped),
    listeners=(
        news.tell_everybody,
        jobs.follow_the_tournament,
        jobs.follow_the_clock,
        jobs.ride_before_the_news,
        entering.replace_the_barred,
        settings.stop_if_shut_out,
    ),
    titles=tuple(news.TITLES.values()),
    help=Help(6, "🏆 Tournaments", "A league over a week, or a knock-out", lambda _: rules.HELP),
    personal_data=personal.PERSONAL_DATA,
    state_tables=(store.TOURNAMENTS,),
    reporters=(news.tournament_news,),
    waiting=news.waiting,
    honours=news.honours,
    settings=(settings.SETTING,),
)
