"""Who plays, where they live, and when they are about."""

from dataclasses import dataclass
from datetime import date, timedelta
from zoneinfo import ZoneInfo

from tests.month.model.clock import DAY, HOUR, MINUTE, at

FIRST_DAY, DAYS = date(2027, 3, 8), 32
"""Clocks change in New York on 14 March, in London on the 28th and in Sydney on 4 April."""
UPGRADE = at(FIRST_DAY, 7)
LAST_MOMENT = at(FIRST_DAY + timedelta(DAYS), 0) - 20 * MINUTE
SILENCE = at(FIRST_DAY + timedelta(1), 0), at(FIRST_DAY + timedelta(2), 10)
"""Nobody plays, so Wednesday should have no news."""
KNOCKOUT = at(FIRST_DAY + timedelta(2), 20)
"""It comes before the first league, since those then leave no evening free."""
NEWS_OFF = at(FIRST_DAY + timedelta(DAYS - 2), 17)
"""So that the last morning's round of the league has a post of its own."""
LEAGUE_DAY = "Thursday"
SECONDS_DOWN = 3 * DAY
ABSENTEES = 3

LONDON, NEW_YORK, SYDNEY = map(ZoneInfo, ("Europe/London", "America/New_York", "Australia/Sydney"))


@dataclass(frozen=True)
class Friend:
    name: str
    zone: ZoneInfo
    turns_up: float
    """On this share of evenings."""
    puzzles: float = 0.1
    """The chance of doing the puzzle, once there."""
    hunts: bool = False
    practises: bool = False
    takes_pings: bool = True
    is_named_in_the_news: bool = True


FRIENDS = (
    Friend("Alice", LONDON, 0.9, puzzles=0.8),
    Friend("Bob", LONDON, 0.8, hunts=True),
    Friend("Carol", NEW_YORK, 0.8, puzzles=0.4, practises=True),
    Friend("Dev", LONDON, 0.7, hunts=True),
    Friend("Esme", LONDON, 0.5, takes_pings=False),
    Friend("Femi", NEW_YORK, 0.8, hunts=True),
    Friend("Gus", NEW_YORK, 0.5),
    Friend("Hana", SYDNEY, 0.8, puzzles=0.4, is_named_in_the_news=False),
    Friend("Ivo", SYDNEY, 0.7, hunts=True),
    Friend("Jun", SYDNEY, 0.5),
)
PASSER_BY = Friend("Kit", LONDON, 0)
"""Duels on the first day and never comes back, so drops off the boards before the last."""


def evenings(dice):
    """Each visit, as its time and its friend. A few friends are away for a week."""
    leaves = {each: dice.randrange(3, DAYS - 9) for each in dice.sample(FRIENDS, ABSENTEES)}
    for friend in FRIENDS:
        for number in range(DAYS):
            is_away = friend in leaves and 0 <= number - leaves[friend] < 7
            dusk = at(FIRST_DAY + timedelta(number), 18, friend.zone)
            moment = dusk + dice.randrange(5 * HOUR)
            is_quiet = SILENCE[0] - HOUR <= moment < SILENCE[1]
            if dice.random() < friend.turns_up and not (is_away or is_quiet):
                yield moment, friend


def outage(dice):
    """When the bot goes down. It may be off for the change of clocks, or the end of the month."""
    return at(FIRST_DAY + timedelta(dice.randrange(5, DAYS - 7)), dice.randrange(13, 17))
