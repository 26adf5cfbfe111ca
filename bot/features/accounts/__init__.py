"""What is not play: a server's settings, and a player's own data."""

from bot.core.feature import Feature, actions_in
from bot.features.accounts import actions, cards, commands, jobs, store

FEATURE = Feature(
    commands=(commands.privacy, commands.settings),
    actions=actions_in(actions),
    notices=(jobs.none_left,),
    listeners=(jobs.forget_the_deleted,),
    settings=(cards.CHANNELS, cards.TIME, cards.PLAYERS),
    help=cards.HELP,
    personal_data=store.PERSONAL_DATA,
)
