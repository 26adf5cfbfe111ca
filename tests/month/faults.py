"""Ways to break the bot on purpose, each of which the model must notice."""

from datetime import UTC, datetime, time
from unittest.mock import AsyncMock, patch

from bot.features.tournaments.announcing import TITLES


def _in_winter_time(day, hour, zone):
    return datetime.combine(day, time(hour), UTC).timestamp()


FAULTS = {
    "smaller-k": patch("game.duels.ladder.MOST_POINTS_A_DUEL", 30),
    "fourth-duel-rated": patch("game.duels.ladder.RATED_DUELS_A_DAY", 4),
    "news-told-again": patch("bot.features.news.papers.discard", AsyncMock()),
    "news-on-a-quiet-day": patch("bot.features.news.editions.is_worth_printing", AsyncMock()),
    "wrong-title": patch.dict(TITLES, zip(TITLES, [*TITLES.values()][::-1], strict=True)),
    "three-for-a-win": patch("game.tournaments.league.POINTS_FOR_A_WIN", 3),
    "four-days-count": patch("game.daily.boards.DAYS_COUNTED", 4),
    "downtime-not-given-back": patch("bot.features.duels.downtime._give_back", AsyncMock()),
    "no-summer-time": patch("game.server_time.hour_on", _in_winter_time),
    "ratings-not-halved": patch("bot.features.duels.seasons.carried_over", lambda rating: rating),
    "nobody-drops-off": patch("bot.store.members.DAYS_LISTED", 60),
    "no-title-for-third": patch("game.duels.seasons.PLACES_WITH_A_TITLE", 2),
    "one-tilt-beats-a-knight": patch("game.tilt.matches.WINS_NEEDED", 1),
    "title-not-shown": patch("bot.features.duels.billing.worn_by", AsyncMock(return_value=None)),
    "round-not-posted": patch("bot.features.tournaments.announcing.may_post", lambda *_: False),
    "weaker-stand-ins": patch("game.hunts.weeks.STAND_IN_PERCENT", 70),
    "room-for-two-stories": patch("game.news._MOST_STORIES", 2),
}
