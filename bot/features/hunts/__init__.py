"""The weekly hunt in Discord: one public message, and private sorties."""

from bot.core.feature import Feature, Help, actions_in
from bot.features.hunts import actions, commands, jobs, news, store
from bot.features.hunts.cards import links

HELP = """\
One great beast a week, and everybody here is on the same side. Read its tell, and take the stance \
that beats it. The damage adds up all week, and everybody who went out gets the trophy.
★☆☆ One hunter can drive it off.
★★☆ Your usual party can rout it.
★★★ It takes nearly everybody to flatten it.
-# You gain a sortie a day, and they keep until the week ends.
-# Bring anything that you have found, or borrow. Your backpack stays as it is.
-# End with one more blow, or leave an opening for a friend. If it is still there another day, you \
use it yourself."""

FEATURE = Feature(
    commands=(commands.command,),
    actions=actions_in(actions, commands),
    jobs=(jobs.server_days, jobs.own_days),
    live_messages=(commands.hunt_message,),
    notices=(news.called, news.opening_left, news.opening_used, news.ended),
    listeners=(jobs.make_the_deadline,),
    titles=(news.VICTOR, news.GIVER, news.COMBINER, news.COLLECTOR),
    reporters=(news.report,),
    honours=news.honours,
    help=Help(
        7,
        f"{links.ICON} The hunt",
        "One great beast a week, for everybody",
        lambda _: HELP,
        (links.to_this_week(label="Hunt"),),
    ),
    personal_data=store.PERSONAL_DATA,
    state_tables=(store.HUNTS,),
    waiting=news.waiting,
    profile=news.profile_lines,
)
