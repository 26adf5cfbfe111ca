"""The rules as players read them: on a tournament's own card, in /help and in /settings."""

from datetime import date

from bot.arena.picking import mode_menu
from bot.core.admin import Admin, Setting, back_to_settings
from bot.features.tournaments import controls
from bot.features.tournaments.store import weekly_leagues
from bot.features.tournaments.store.tournaments import View
from bot.store import servers
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import Option, button, menu
from bot.ui.markup import countdown, small
from game.language.speech import say, say_as, to_say
from game.tournaments.league import POINTS_FOR_A_DRAW, POINTS_FOR_A_WIN
from game.tournaments.model import FEWEST_ENTRANTS, MOST_ENTRANTS, WEEK, Format
from game.tournaments.running import next_week
from game.tournaments.telling import format_name
from game.words import capitalised

SILENCE = to_say("If you are silent, one of your recent plans rides for you.")
PITCHES = {
    Format.LEAGUE: to_say("A round a day for a week, ending with a final."),
    Format.KNOCKOUT: to_say(
        "Lose once, and you are out. A round is ridden once everybody has sealed."
    ),
}
_ICONS = {Format.LEAGUE: "📅", Format.KNOCKOUT: "🥊"}


def summary() -> str:
    return lines(
        *(
            f"{_ICONS[kind]} **{capitalised(format_name(kind))}.** {say(PITCHES[kind])}"
            for kind in Format
        )
    )


def help_text() -> str:
    sealing = say("**Plan** your duel and **Seal** it, whenever you are about.")
    return lines(
        summary(),
        f"🔏 {sealing} {say(SILENCE)}",
        "🔮 " + say("Anybody can predict a duel, and the champion gets a title."),
        small(
            say(
                "Any kind of duel, for {fewest} to {most}.",
                fewest=FEWEST_ENTRANTS,
                most=MOST_ENTRANTS,
            )
        ),
        small(say("`/settings` can open a league each week.")),
    )


def rules_card(view: View) -> Card:
    unsealed = say("If nobody seals anything, nobody is champion. Ratings do not change.")
    staying = (
        say("You stay in from week to week"),
        say("Until you leave, or seal nothing all week."),
    )
    told = lines(
        _league() if view.tournament.is_league else _knockout(),
        _rule("🔏", say("Seal a plan when you like"), f"{say(SILENCE)} {unsealed}"),
        _rule("🔁", *staying) if view.is_weekly else None,
    )
    return card(Colour.QUIET, told, row(controls.back_button(view.id)))


def _rule(icon: str, gist: str, *details: str) -> str:
    return lines(f"{icon} **{gist}**", *map(small, details))


def _league() -> str:
    return lines(
        _rule(
            "📅",
            say("A round a day, then a final"),
            say("The best two players meet last, and if they draw, the table decides."),
        ),
        _rule(
            "🧮",
            say(
                "A win is {win} points, a draw {draw}", win=POINTS_FOR_A_WIN, draw=POINTS_FOR_A_DRAW
            ),
            say(
                "Ties go by points in duels between those level; then the points of the rivals "
                "met; then those of the rivals beaten; then a lot drawn at the start."
            ),
        ),
        _rule(
            "🛡️",
            say("Knights make up the numbers"),
            say("gRUe plays them, and none can be champion."),
            say("A latecomer takes a knight's place, but not his points."),
        ),
    )


def _knockout() -> str:
    return lines(
        _rule(
            "⏩",
            say("It goes as fast as you do"),
            say(
                "A round is ridden once all its players have sealed, or else at the server's hour."
            ),
        ),
        _rule(
            "🌱",
            say("Seeds go by rating"),
            say(
                "Equals draw lots. The top seeds get any byes, and a draw goes to the higher seed."
            ),
            say("A knight rides for a leaver, but never puts a player out."),
        ),
    )


def _any(weekday: int) -> date:
    """A date that falls on that day of the week. The calendar's first was a Monday."""
    return date.fromordinal(1 + weekday)


async def weekly_page(admin: Admin) -> Card:
    weekly = await weekly_leagues.find(admin.transaction, admin.guild_id)
    days = (
        Option(
            # Translators: any day of the week, so choose words that need not agree with it.
            say("Every {day:EEEE}", day=_any(day)),
            controls.weekly_day(day),
            chosen=bool(weekly and weekly.weekday == day),
        )
        for day in range(WEEK)
    )
    state = say("Choose a day, and one will open in this channel each week.")
    if weekly:
        clock = await servers.clock(admin.transaction, admin.guild_id)
        due = max(next_week(weekly.since, weekly.weekday, clock), admin.now)
        # Translators: the next league. {when} is such as "in 5 days".
        state = (
            await _summary(admin)
            + " "
            + say_as("league", "The next is due {when}.", when=countdown(due))
        )
    return admin.page(
        lines(
            f"## 📅 {say('Weekly league')}",
            state,
            small(
                say(
                    # Translators: Time is a page of /settings.
                    "It opens at the hour set under Time, and has a round each day. Members stay "
                    "in until they leave, or seal nothing all week."
                )
            ),
        ),
        row(menu(say("Open one here every…"), days)),
        mode_menu(weekly.mode, controls.weekly_mode) if weekly else None,
        row(
            button(say("Turn it off"), controls.weekly_off()) if weekly else None,
            back_to_settings(),
        ),
    )


async def _summary(admin: Admin) -> str:
    weekly = await weekly_leagues.find(admin.transaction, admin.guild_id)
    if weekly is None:
        return say("The weekly league is **off**.")
    day, channel = _any(weekly.weekday), f"<#{weekly.channel_id}>"
    # Translators: any day of the week, so choose words that need not agree with it.
    return say("A league opens each **{day:EEEE}** in {channel}.", day=day, channel=channel)


SETTING = Setting(45, "📅", to_say("League"), _summary, controls.weekly())
