"""Tournaments in a server: a league over a week, or a knock-out in an evening."""

from bot.core.feature import Feature, Help, actions_in
from bot.features.tournaments import (
    announcing,
    calling,
    entering,
    message,
    notices,
    ordering,
    personal,
    predicting,
    resuming,
    rules,
    seats,
    stored,
    studying,
    watching,
    weekly,
)

FEATURE = Feature(
    commands=(entering.command,),
    actions=(
        *actions_in(entering, ordering, predicting, rules, seats, studying, watching, weekly),
        *ordering.EDITOR.actions,
    ),
    jobs=(stored.meet_deadline, calling.call_riders, weekly.open_weekly),
    live_messages=(
        message.tournament_message,
        seats.seat,
        watching.playback,
        announcing.round_post,
    ),
    notices=(notices.your_turn, weekly.stopped),
    listeners=(
        announcing.tell_everybody,
        announcing.fight_before_the_news,
        entering.replace_the_barred,
        entering.follow_the_hour,
        weekly.follow_the_hour,
        weekly.stop_if_shut_out,
    ),
    titles=tuple(announcing.TITLES.values()),
    help=Help(
        6, "🏆 Tournaments", "A league over a week, or a knock-out now", lambda _: rules.HELP
    ),
    personal_data=personal.PERSONAL_DATA,
    state_tables=(stored.TOURNAMENTS,),
    reporters=(announcing.tournament_news,),
    waiting=notices.waiting,
    honours=announcing.honours,
    settings=(weekly.SETTING,),
    on_start=resuming.on_start,
)
