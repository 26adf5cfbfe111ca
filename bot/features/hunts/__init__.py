"""The weekly hunt in Discord: one public message, and private sorties."""

from bot.core.feature import Feature, Help, actions_in
from bot.features.hunts import (
    camp,
    course,
    links,
    message,
    notices,
    personal,
    reading,
    reports,
    sortie,
    stored,
)

HELP = """\
One great beast a week, and everybody here is on the same side. Read its tell, and take the stance \
that beats it. Hits in a row grow, and each beast has a trick.
-# You gain a sortie a day, and they keep until Sunday night.
-# Its parts call for a light, something heavy and something to eat. Bring anything that you have \
found, or borrow. Your backpack stays as it is.
-# End with one more blow, or leave an opening for a friend. Different openings combine.
-# Each part that gives way adds 1 to everybody's hits.
-# Alone, you get a knight. As the week ends, more make up for absences and bad days.
-# Everybody who went out gets the trophy."""

FEATURE = Feature(
    commands=(message.command,),
    actions=actions_in(camp, message, reading, sortie),
    jobs=(course.server_days, course.own_days),
    live_messages=(message.hunt_message,),
    notices=(notices.called, notices.opening_left, notices.opening_used, notices.ended),
    listeners=(course.follow_the_clock, course.make_the_deadline),
    titles=(notices.VICTOR, notices.GIVER, notices.COMBINER, notices.COLLECTOR),
    reporters=(reports.news,),
    honours=reports.honours,
    help=Help(
        7,
        f"{links.ICON} The hunt",
        "One great beast a week, for everybody",
        lambda _: HELP,
        (links.to_this_week(label="Hunt"),),
    ),
    personal_data=personal.PERSONAL_DATA,
    state_tables=(stored.HUNTS,),
    waiting=reports.waiting,
    profile=reports.profile_lines,
)
